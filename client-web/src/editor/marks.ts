/** The findings in the editor. Each lasts only as long as its words do. */
import { type ChangeDesc, type ChangeSpec, StateEffect, StateField, type Text } from "@codemirror/state";
import type { Edit, Finding } from "../answers";

export interface Span {
  start: number;
  end: number;
}

/** The span is that of the underlined words. */
export interface Mark extends Span {
  /** In the offsets of the text that was checked. */
  finding: Finding;
  /** All the words that the advice rests on or changes. */
  reach: Span;
  words: string;
}

const CHARACTERS_AROUND = 300;
const WORD_BEFORE = /[\p{L}'’]+ $/u;
const SENTENCE_START = /[^.!?\n\s][^.!?\n]*$/;
const SENTENCE_END = /^[^.!?\n]*/;
const IN_A_WORD = /[\p{sc=Latin}\p{N}-]/u;

export const setMarks = StateEffect.define<Mark[]>();

export const allMarks = StateField.define<Mark[]>({
  create: () => [],
  update(marks, { effects, docChanged, changes, newDoc }) {
    for (const effect of effects) if (effect.is(setMarks)) return effect.value;
    return docChanged ? moved(marks, changes, newDoc) : marks;
  },
});

export function markOf(finding: Finding, text: string): Mark {
  const spans = [phraseOrSentence(finding, text), ...finding.fixes.flatMap((fix) => fix.edits)];
  const reach = { start: Math.min(...spans.map((it) => it.start)), end: Math.max(...spans.map((it) => it.end)) };
  return { start: finding.start, end: finding.end, finding, reach, words: text.slice(reach.start, reach.end) };
}

/** The marks whose words came through the changes whole. */
export function moved(marks: Mark[], changes: ChangeDesc, doc: Text): Mark[] {
  return marks.flatMap((mark) => {
    const shift = changes.mapPos(mark.reach.start, 1) - mark.reach.start;
    const reach = shifted(mark.reach, shift);
    if (changes.touchesRange(mark.reach.start, mark.reach.end) && !standsAt(mark.words, reach, doc)) return [];
    return shift ? { ...shifted(mark, shift), reach } : mark;
  });
}

export function changesFor(mark: Mark, edits: Edit[]): ChangeSpec {
  return asChanges(edits.map((edit) => shifted(edit, mark.start - mark.finding.start)));
}

export function asChanges(edits: Edit[]): ChangeSpec {
  return edits.map(({ start, end, text }) => ({ from: start, to: end, insert: text }));
}

function shifted<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}

function standsAt(words: string, { start, end }: Span, doc: Text): boolean {
  const neighbours = doc.sliceString(Math.max(0, start - 1), start) + doc.sliceString(end, end + 1);
  return doc.sliceString(start, end) === words && !IN_A_WORD.test(neighbours);
}

/** With the word before the phrase, which may be an article that has to change too. */
function phraseOrSentence({ start, end, phrase }: Finding, text: string): Span {
  const before = (offset: number) => text.slice(Math.max(0, offset - CHARACTERS_AROUND), offset);
  const from = Math.max(0, end - phrase.length);
  const found = phrase.includes(" ") ? text.slice(from, start + phrase.length).indexOf(phrase) : -1;
  if (found >= 0) {
    const at = from + found;
    return { start: at - (WORD_BEFORE.exec(before(at))?.[0].length ?? 0), end: at + phrase.length };
  }
  const rest = SENTENCE_END.exec(text.slice(end, end + CHARACTERS_AROUND))?.[0].trimEnd() ?? "";
  return { start: start - (SENTENCE_START.exec(before(start))?.[0].length ?? 0), end: end + rest.length };
}
