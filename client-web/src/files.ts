/** Files that the user drops on the page, and files that the page gives back. */

export function saveAs(name: string, content: Blob): void {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export const stem = (name: string) => name.replace(/\.\w+$/, "");
export const isWordFile = (name: string) => /\.docx$/i.test(name);
export const copyName = (name: string) => `${name} (Wordfit).docx`;

export interface Handed {
  /** With its folders, if a folder was dropped. */
  path: string;
  file: File;
}

export const handed = (files: File[]): Handed[] =>
  files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));

export async function dropped(transfer: DataTransfer): Promise<Handed[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return handed([...transfer.files]);
  return (await Promise.all(entries.map(filesIn))).flat();
}

async function filesIn(entry: FileSystemEntry): Promise<Handed[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Handed[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (!batch.length) return found;
    found.push(...(await Promise.all(batch.map(filesIn))).flat());
  }
}
