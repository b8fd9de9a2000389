/** The underlines, and when and where the card of one is open. */
import { type EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, showTooltip, type TooltipView } from "@codemirror/view";
import { computed } from "@preact/signals";
import { render } from "preact";
import { KIND_NAMES } from "../kinds";
import { announcement } from "../messages";
import { Card } from "../write/Card";
import { shownMarks } from "./ignoring";
import type { Mark } from "./marks";
import { editorState, hasMouse, marks, view } from "./view";

const setCard = StateEffect.define<number | null>();

/** Where the mark with the open card starts. */
const cardStart = StateField.define<number | null>({
  create: () => null,
  update(start, { effects, docChanged, selection, startState }) {
    for (const effect of effects) if (effect.is(setCard)) return effect.value;
    const stays = !docChanged && (!selection || markAt(startState, selection.main.head)?.start === start);
    return stays && startState.facet(shownMarks).some((mark) => mark.start === start) ? start : null;
  },
});

function markWithCard(state: EditorState): Mark | undefined {
  return state.facet(shownMarks).find(({ start }) => start === state.field(cardStart));
}

export const openMark = computed(() => (marks.value.length ? markWithCard(editorState.value) : undefined));

export function markAt(state: EditorState, offset: number): Mark | undefined {
  return state.facet(shownMarks).findLast(({ start, end }) => start <= offset && offset <= end);
}

/** For the keyboard and the side list: the card also takes the focus. */
export function goToCard({ start, end }: Mark): void {
  const effects = [setCard.of(start), EditorView.scrollIntoView(start, { yMargin: 80 })];
  view.dispatch({ selection: { anchor: end }, effects });
  view.requestMeasure({
    read: () => view.dom.querySelector<HTMLElement>(".card [data-first]"),
    write: (first) => requestAnimationFrame(() => first?.focus({ preventScroll: true })),
  });
}

export function goToNextCard(direction: 1 | -1): boolean {
  const marks = view.state.facet(shownMarks);
  const { head } = view.state.selection.main;
  const from = markWithCard(view.state)?.start ?? head - direction;
  const next = direction > 0 ? marks.find(({ start }) => start > from) : marks.findLast(({ start }) => start < from);
  const mark = next ?? marks.at(direction > 0 ? 0 : -1);
  if (mark) goToCard(mark);
  return true;
}

export function closeCard(): boolean {
  const wasOpen = view.state.field(cardStart) !== null;
  if (wasOpen) view.dispatch({ effects: setCard.of(null) });
  return wasOpen;
}

function OpenCard() {
  const mark = openMark.value;
  const close = () => closeCard() && view.focus();
  return mark ? <Card key={mark.start} mark={mark} close={close} /> : null;
}

function createCard(): TooltipView {
  const dom = document.createElement("div");
  render(<OpenCard />, dom);
  const resizes = new ResizeObserver(() => view.requestMeasure());
  resizes.observe(dom);
  return {
    dom,
    offset: { x: -16, y: 8 },
    destroy() {
      resizes.disconnect();
      render(null, dom);
    },
  };
}

export const cards = [
  cardStart,
  EditorView.decorations.compute([shownMarks, cardStart], (state) =>
    Decoration.set(
      state.facet(shownMarks).map(({ start, end, finding }) => {
        const classes = `mark ${finding.kind}${start === state.field(cardStart) ? " open" : ""}`;
        return Decoration.mark({ class: classes }).range(start, end);
      }),
      true,
    ),
  ),
  showTooltip.compute([shownMarks, cardStart], (state) => {
    const mark = markWithCard(state);
    return mark ? { pos: mark.start, create: createCard } : null;
  }),
  EditorView.domEventHandlers({
    // A phone's keyboard would cover the card. A second tap puts the cursor in the word.
    mousedown: ({ target }) => !view.hasFocus && !hasMouse() && Boolean((target as Element).closest(".mark:not(.open)")),
    click({ target }) {
      const underlined = (target as Element).closest(".mark");
      const mark = underlined && markAt(view.state, view.posAtDOM(underlined));
      if (mark && !view.composing) view.dispatch({ effects: setCard.of(mark.start) });
    },
  }),
  // A screen reader does not read underlines.
  EditorView.updateListener.of(({ startState, state, selectionSet, docChanged }) => {
    if (!selectionSet || docChanged || markWithCard(state)) return;
    const [left, entered] = [startState, state].map((each) => markAt(each, each.selection.main.head)?.finding);
    if (entered === left) return;
    announcement.value = entered ? `${KIND_NAMES[entered.kind]}: ${entered.phrase}. Press Alt and Enter for help.` : "";
  }),
];
