/** What the user does with a mark. Each is one step of the editor's Undo history. */
import { isolateHistory, undo } from "@codemirror/commands";
import type { ChangeSpec, Text, TransactionSpec } from "@codemirror/state";
import type { Finding, Fix } from "../answers";
import { message, type Message, tell } from "../messages";
import { type Mistake, now } from "../storage/records";
import { ignorePlace, shownMarks } from "./ignoring";
import { changesFor, type Mark } from "./marks";
import { remember } from "./remembering";
import { draftId, hasMouse, view } from "./view";

export function applyFix(mark: Mark, fix: Fix): void {
  if (!view.state.facet(shownMarks).includes(mark)) return;
  const effects = remember.of(mistakeOf(mark.finding, fix));
  change({ changes: changesFor(mark, fix.edits), effects }, { text: `Changed to “${fix.phrase}”.` });
}

export function ignoreHere({ start, end, finding }: Mark): void {
  step({ effects: ignorePlace.of({ start, end, name: finding.name }) }, { text: `Ignored “${finding.phrase}” here.` });
}

export function ignoreAlways({ finding }: Mark): void {
  const effects = remember.of({ version: 1, type: "ignore", id: finding.name, words: finding.phrase });
  step({ effects }, { text: `Wordfit will not mark “${finding.phrase}” again.` });
}

/** The cursor goes after the new words. */
export function change(spec: TransactionSpec, told: Message): void {
  let anchor = view.state.selection.main.head;
  view.state.changes(spec.changes).iterChangedRanges((_from, _to, _newFrom, newTo) => (anchor = newTo));
  step({ ...spec, selection: { anchor } }, told);
}

/** The same fix, made again after an Undo, has the same id and so counts once. */
export function mistakeOf({ start, rule, phrase, reason }: Finding, fix: Fix): Mistake {
  const id = `${draftId.value}-${start}-${rule}`;
  return { version: 1, type: "mistake", id, saved: now(), rule, wrong: phrase, right: fix.phrase, reason };
}

/** The one stretch that differs, so that the cursor and the marks around it stay. */
export function difference(doc: Text, text: string): ChangeSpec {
  const old = doc.toString();
  let [from, to, newTo] = [0, old.length, text.length];
  while (from < Math.min(to, newTo) && old[from] === text[from]) from++;
  while (from < Math.min(to, newTo) && old[to - 1] === text[newTo - 1]) [to, newTo] = [to - 1, newTo - 1];
  return { from, to, insert: text.slice(from, newTo) };
}

export function undoLast(): void {
  undo(view);
  view.focus();
}

/** After any other step, the message's Undo would take back that one. */
export function withdrawUndo(): void {
  if (message.value?.undo === undoLast) message.value = null;
}

function step(spec: TransactionSpec, told: Message): void {
  view.dispatch({ ...spec, annotations: isolateHistory.of("full"), scrollIntoView: true });
  if (hasMouse()) view.focus();
  tell({ ...told, undo: undoLast });
}
