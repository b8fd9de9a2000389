/** Which draft is in the editor. Every change is stored at once, and shows in other tabs that have the draft open. */
import { Transaction } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { computed } from "@preact/signals";
import { ignoredPlaces, setIgnoredPlaces } from "../editor/ignoring";
import { showText } from "../editor/setup";
import { difference } from "../editor/steps";
import { draftId, view } from "../editor/view";
import { stem } from "../files";
import { tell } from "../messages";
import { type Draft, newId, now } from "../storage/records";
import { all, attempt, current, put, remove } from "../storage/store";

const THIS_TABS_DRAFT = "wordfit/open-draft";
const LONGEST_TITLE = 60;

export const drafts = computed(() => all("draft").sort((one, other) => other.saved.localeCompare(one.saved)));

/** The stored draft that the editor's text comes from. An empty text has none. */
let base: Draft | undefined;
let file: string | null = null;

export function titleOf(draft: Pick<Draft, "file" | "text">): string {
  return draft.file ? stem(draft.file) : (/\S.*/.exec(draft.text)?.[0].slice(0, LONGEST_TITLE).trim() ?? "My text");
}

export const openedFile = () => file;
export const openTitle = () => titleOf({ file, text: view.state.doc.sliceString(0, 1000) });

export function openDraft(draft: Draft): void {
  base = draft;
  file = draft.file;
  setId(draft.id);
  showText(draft.text, draft.ignored, saving);
}

/** The draft before it stays among "My texts". */
export function newDraft(text = "", fromFile: string | null = null): void {
  base = undefined;
  file = fromFile;
  setId(newId());
  showText(text, [], saving);
  save();
}

/** Returns the way to bring it back. */
export function deleteDraft(draft: Draft): () => void {
  remove(draft);
  if (draft.id === draftId.value) newDraft();
  return () => {
    const restored = { ...draft, id: newId() }; // another tab may have taken the old one up again
    put(restored);
    openDraft(restored);
  };
}

export function startDrafts(): void {
  const id = attempt(() => sessionStorage.getItem(THIS_TABS_DRAFT));
  const draft = drafts.value.find((each) => !id || each.id === id);
  if (draft) openDraft(draft);
  else newDraft();
  drafts.subscribe(() => queueMicrotask(followOtherTab));
}

const saving = EditorView.updateListener.of(({ docChanged, startState, state, transactions }) => {
  const isOwn = !transactions.some((each) => each.annotation(Transaction.remote));
  if (isOwn && (docChanged || startState.field(ignoredPlaces) !== state.field(ignoredPlaces))) save();
});

function save(): void {
  const stored = current({ type: "draft", id: draftId.value });
  if (stored && stored !== base) {
    setId(newId());
    tell({ text: "This text was also changed in another tab. You can find both in “My texts”." });
  }
  const text = view.state.doc.toString();
  const ignored = view.state.field(ignoredPlaces);
  const draft: Draft = { ...base, version: 1, type: "draft", id: draftId.value, saved: now(), file, text, ignored };
  base = text ? draft : undefined;
  if (text) put(draft);
  else remove(draft);
}

function followOtherTab(): void {
  const stored = current({ type: "draft", id: draftId.value }) as Draft | "unreadable" | undefined;
  if (stored === base || stored === "unreadable" || view.composing) return;
  base = stored;
  view.dispatch({
    changes: difference(view.state.doc, stored?.text ?? ""),
    effects: setIgnoredPlaces.of(stored?.ignored ?? []),
    annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
  });
}

function setId(id: string): void {
  draftId.value = id;
  attempt(() => sessionStorage.setItem(THIS_TABS_DRAFT, id));
}
