import { type Diagnostic, languages, Selection, type TextDocument, TextEditorRevealType, window } from "vscode";

export function findingsIn({ uri }: TextDocument): Diagnostic[] {
  return languages.getDiagnostics(uri).filter(({ source }) => source === "wordfit");
}

/** A list of our own, because the Problems panel leaves out whatever has the severity "hint". */
export async function listFindings(): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) return;
  const choices = findingsIn(editor.document)
    .sort((a, b) => a.range.start.compareTo(b.range.start))
    .map(({ message, range }) => ({ label: message, description: `line ${range.start.line + 1}`, range }));
  const options = { title: "Words to look at", placeHolder: "Choose one to go there" };
  const chosen = await window.showQuickPick(choices, options);
  if (!chosen) return;
  editor.selection = new Selection(chosen.range.start, chosen.range.end);
  editor.revealRange(chosen.range, TextEditorRevealType.InCenterIfOutsideViewport);
}
