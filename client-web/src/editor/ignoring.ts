/** Which marks the user does not want to see: in one place of this draft, or wherever the words occur. */
import { invertedEffects } from "@codemirror/commands";
import { type ChangeDesc, Facet, StateEffect, StateField } from "@codemirror/state";
import type { IgnoredPlace } from "../storage/records";
import { allMarks, type Mark } from "./marks";

function mapped(place: IgnoredPlace, changes: ChangeDesc): IgnoredPlace | undefined {
  const [start, end] = [changes.mapPos(place.start, 1), changes.mapPos(place.end, -1)];
  return start < end ? { ...place, start, end } : undefined;
}

export const ignorePlace = StateEffect.define<IgnoredPlace>({ map: mapped });
export const showPlace = StateEffect.define<IgnoredPlace>({ map: mapped });
export const setIgnoredPlaces = StateEffect.define<IgnoredPlace[]>();
export const setIgnoredNames = StateEffect.define<ReadonlySet<string>>();

export const ignoredPlaces = StateField.define<IgnoredPlace[]>({
  create: () => [],
  update(places, { effects, docChanged, changes }) {
    if (docChanged && places.length) places = places.flatMap((place) => mapped(place, changes) ?? []);
    for (const effect of effects) {
      if (effect.is(ignorePlace)) places = [...places, effect.value];
      if (effect.is(showPlace)) places = places.filter(({ start }) => start !== effect.value.start);
      if (effect.is(setIgnoredPlaces)) places = effect.value;
    }
    return places;
  },
});

export const ignoredNames = StateField.define<ReadonlySet<string>>({
  create: () => new Set(),
  update: (names, { effects }) => effects.find((effect) => effect.is(setIgnoredNames))?.value ?? names,
});

export const shownMarks = Facet.define<Mark[], Mark[]>({ combine: ([marks]) => marks ?? [] });

export const ignoring = [
  shownMarks.compute([allMarks, ignoredPlaces, ignoredNames], (state) => {
    const names = state.field(ignoredNames);
    const places = new Map(state.field(ignoredPlaces).map(({ start, name }) => [start, name]));
    return state.field(allMarks).filter(({ start, finding: { name } }) => !names.has(name) && places.get(start) !== name);
  }),
  invertedEffects.of(({ effects, startState, changes }) => [
    ...effects.filter((effect) => effect.is(ignorePlace)).map(({ value }) => showPlace.of(value)),
    ...effects.filter((effect) => effect.is(showPlace)).map(({ value }) => ignorePlace.of(value)),
    // Words that come back through Undo are still ignored.
    ...startState.field(ignoredPlaces).flatMap((place) => (mapped(place, changes) ? [] : ignorePlace.of(place))),
  ]),
];
