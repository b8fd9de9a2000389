/** Stores a record as part of a step in the editor, so that Undo takes it back too. */
import { invertedEffects } from "@codemirror/commands";
import { StateEffect } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { Stored } from "../storage/records";
import { put, remove } from "../storage/store";

export const remember = StateEffect.define<Stored>();
export const forget = StateEffect.define<Stored>();

export const remembering = [
  invertedEffects.of(({ effects }) => [
    ...effects.filter((effect) => effect.is(remember)).map(({ value }) => forget.of(value)),
    ...effects.filter((effect) => effect.is(forget)).map(({ value }) => remember.of(value)),
  ]),
  EditorView.updateListener.of(({ transactions }) => {
    for (const effect of transactions.flatMap(({ effects }) => effects)) {
      if (effect.is(remember)) put(effect.value);
      if (effect.is(forget)) remove(effect.value);
    }
  }),
];
