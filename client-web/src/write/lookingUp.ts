/** Joins the shared dictionary view to the editor. */
import type { Text } from "@codemirror/state";
import { computed, signal } from "@preact/signals";
import { type Choice, DictionaryView, type Effect, type Shown } from "../../../client-shared/dictionary";
import type { Edit, Fix } from "../answers";
import { ask } from "../api";
import { asChanges, type Mark } from "../editor/marks";
import { change } from "../editor/steps";
import { doc, editorState, view } from "../editor/view";
import { problemOf } from "../messages";
import { hints } from "../status";
import { isRaised, tab } from "./panel";

const LONGEST_PHRASE = 60;

export const dictionaryElement = document.createElement("div");
const dictionary = new DictionaryView(
  dictionaryElement,
  { lookUp: (word) => void lookUp(word), preview: effectOf, insert },
  2,
);

const offered = signal<{ word: string; fixes: Fix[]; doc: Text } | null>(null);
/** Their edits hold only for the text that they were found in. */
export const betterWords = computed(() => (offered.value?.doc === doc.value ? offered.value : null));

let latest: Shown = { word: "" };

/** With no word at the cursor, the dictionary asks for one. */
export function lookUpAtCursor(focus: "take focus" | "keep focus"): void {
  const { state } = view;
  const { main } = state.selection;
  const range = main.empty ? state.wordAt(main.head) : main;
  const selected = range && range.to - range.from <= LONGEST_PHRASE ? state.sliceDoc(range.from, range.to) : "";
  const [word, start] = [selected.trim(), (range?.from ?? 0) + Math.max(0, selected.search(/\S/))];
  if (!word && focus === "keep focus") return;
  void lookUp(word, start, true);
  tab.value = "dictionary";
  if (focus === "take focus") raise();
}

/** The cursor goes to the marked word, so that a click on a phrase replaces it. */
export function lookUpMark({ start, end }: Mark, word: string): void {
  view.dispatch({ selection: { anchor: start, head: end } });
  void lookUp(word, start);
  tab.value = "dictionary";
  raise();
}

export function takeBetterWord({ phrase, edits }: Fix): void {
  if (betterWords.value) write(edits, `Changed to “${phrase}”.`);
}

export function watchDictionary(): void {
  computed(() => editorState.value.selection).subscribe(() => dictionary.forgetPreview());
  hints.subscribe(() => void lookUp(latest.word)); // an entry gains or loses its common mistakes
}

function raise(): void {
  isRaised.value = true;
  requestAnimationFrame(() => {
    view.dispatch({ scrollIntoView: true }); // a phone's drawer may have covered the word
    dictionary.focus();
  });
}

function placeIn(text: Text, start: number, end = start) {
  return { text: text.toString(), start, end, hints: hints.value };
}

/** Both answers are shown at once, so that nothing moves under the pointer. */
async function lookUp(word: string, start = view.state.selection.main.from, standsThere = false): Promise<void> {
  const [{ doc }, waiting] = [view.state, (latest = { word, waiting: Boolean(word) })];
  offered.value = null;
  dictionary.show(waiting); // being short, it also scrolls the panel back to the top
  if (!word) return;
  const [found, fixes] = await Promise.all([
    ask<Partial<Shown>>("look-up", { word, ...placeIn(doc, start) }).catch((error) => ({ problem: problemOf(error) })),
    standsThere ? ask<Fix[]>("better-words", placeIn(doc, start, start + word.length)).catch(() => []) : [],
  ]);
  if (latest !== waiting) return;
  if (fixes.length) offered.value = { word, fixes, doc };
  dictionary.show({ word, ...found });
}

function effectOf(choice: Choice): Promise<Effect & { edits?: Edit[] }> {
  const { from, to } = view.state.selection.main;
  const request = { ...choice, ...placeIn(view.state.doc, from, to) };
  return ask<Effect>("insertion", request).catch((error) => ({ problem: problemOf(error) }));
}

async function insert(choice: Choice): Promise<Effect> {
  const { doc } = view.state;
  const effect = await effectOf(choice);
  if (view.state.doc !== doc) return { problem: "Your text has just changed. Try again." };
  if (effect.edits?.length) write(effect.edits, `Put “${choice.phrase}” in your text.`);
  return effect;
}

/** It counts as typing, so it may be the learner's own fix of a marked word. */
function write(edits: Edit[], text: string): void {
  change({ changes: asChanges(edits), userEvent: "input.dictionary" }, { text });
}
