/** Files in and out of the editor. */
import { askForFile, readFile, Refusal, sendFile } from "../api";
import { ignoredNames, ignoredPlaces } from "../editor/ignoring";
import { draftId, view } from "../editor/view";
import { copyName, isWordFile, saveAs, stem } from "../files";
import { problemOf, tell } from "../messages";
import { goTo } from "../navigation";
import { hints } from "../status";
import { drafts, newDraft, openDraft, openTitle } from "./drafts";
import sampleFile from "./sample.txt";

const sample = sampleFile.trimEnd();

export interface Original {
  file: File;
  text: string;
}

/** Word files by draft. They are too large to store, so they last until a reload. */
const originals = new Map<string, Original>();

export const originalOfDraft = () => originals.get(draftId.value);

export function openSample(): void {
  const unchanged = drafts.value.find(({ text }) => text === sample);
  if (unchanged) openDraft(unchanged);
  else newDraft(sample);
}

export async function openFile(file: File): Promise<void> {
  try {
    tell({ text: `Opening “${file.name}”…` });
    const { text } = await readFile(file, "edit");
    if (!text.trim()) throw new Refusal("This file is empty.");
    const hadText = view.state.doc.length > 0;
    newDraft(text, file.name);
    if (isWordFile(file.name)) originals.set(draftId.value, { file, text: view.state.doc.toString() });
    goTo("write");
    tell({ text: `Opened “${file.name}”.${hadText ? " Your other text is in “My texts”." : ""}` });
  } catch (error) {
    tell({ text: `${file.name}: ${problemOf(error)}`, tone: "bad" });
  }
}

export function downloadText(): void {
  saveAs(`${openTitle()}.txt`, new Blob([view.state.doc.toString()], { type: "text/plain" }));
}

export async function downloadWithComments(): Promise<void> {
  const text = view.state.doc.toString();
  saveAs(copyName(openTitle()), await askForFile("text-with-comments", { text, ...choices(text) }));
}

export async function downloadOriginalWithComments({ file, text }: Original): Promise<void> {
  saveAs(copyName(stem(file.name)), await sendFile("file-with-comments", choices(text), file));
}

function choices(text: string) {
  const { state } = view;
  const places = text === state.doc.toString() ? state.field(ignoredPlaces) : [];
  return { hints: hints.value, ignored_names: [...state.field(ignoredNames)], ignored_places: places };
}
