/** Puts the editor's parts together for one draft. */
import { history, historyKeymap, insertNewline, standardKeymap } from "@codemirror/commands";
import { EditorState, type Extension } from "@codemirror/state";
import { EditorView, keymap, placeholder, tooltips } from "@codemirror/view";
import { computed } from "@preact/signals";
import { serverIsGone } from "../api";
import { hints, status } from "../status";
import type { IgnoredPlace } from "../storage/records";
import { all } from "../storage/store";
import { lookUpAtCursor } from "../write/lookingUp";
import { attempts } from "./attempts";
import { cards, closeCard, goToCard, goToNextCard, markAt } from "./card";
import { checkAgain, checking } from "./checking";
import { ignoredNames, ignoredPlaces, ignoring, setIgnoredNames } from "./ignoring";
import { allMarks, setMarks } from "./marks";
import { remembering } from "./remembering";
import { withdrawUndo } from "./steps";
import { editorState, publishing, styleNonce, view } from "./view";

const MARGIN = 8;

const namesAsJson = computed(() => JSON.stringify(all("ignore").map(({ id }) => id))); // equal lists wake nobody
const names = computed(() => new Set(JSON.parse(namesAsJson.value) as string[]));

function helpAtCursor(): boolean {
  const mark = markAt(view.state, view.state.selection.main.head);
  if (mark) goToCard(mark);
  else lookUpAtCursor("take focus");
  return true;
}

const extensions = [
  styleNonce,
  history(),
  allMarks,
  ignoring,
  cards,
  checking,
  attempts,
  publishing,
  remembering,
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({
    "aria-label": "Your text",
    "aria-describedby": "keys",
    tabindex: "0",
    autocapitalize: "sentences",
  }),
  placeholder("Write or paste your English text here."),
  tooltips({
    tooltipSpace() {
      const { left, right } = view.dom.getBoundingClientRect();
      return { top: MARGIN, left: left + MARGIN, right: right - MARGIN, bottom: innerHeight - MARGIN };
    },
  }),
  keymap.of([
    { key: "Alt-Enter", run: helpAtCursor },
    { key: "Escape", run: closeCard },
    { key: "Enter", run: insertNewline, shift: insertNewline },
    ...historyKeymap,
    ...standardKeymap,
  ]),
  EditorView.domEventHandlers({
    dblclick: ({ target }) => void ((target as Element).closest(".mark") ?? lookUpAtCursor("keep focus")),
    drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length), // the page opens it as a new text
  }),
  EditorView.updateListener.of(({ docChanged, transactions }) => {
    if (docChanged || transactions.some((each) => each.isUserEvent("undo"))) withdrawUndo();
  }),
];

export function showText(text: string, ignored: IgnoredPlace[], more: Extension): void {
  const fields = [ignoredPlaces.init(() => ignored), ignoredNames.init(() => names.peek())];
  view.setState(EditorState.create({ doc: text, extensions: [fields, extensions, more] }));
  view.scrollDOM.scrollTop = 0;
  editorState.value = view.state;
  withdrawUndo();
}

export function watchPage(): void {
  const lacksFullEngine = computed(() => Boolean(status.value?.full_engine));
  names.subscribe((value) => view.dispatch({ effects: setIgnoredNames.of(value) }));
  hints.subscribe(() => {
    view.dispatch({ effects: setMarks.of([]) }); // they may hold the answers
    checkAgain();
  });
  serverIsGone.subscribe((gone) => gone || checkAgain());
  lacksFullEngine.subscribe(checkAgain);
  addEventListener("keydown", (event) => {
    if (event.key === "F8" && view.dom.offsetParent && goToNextCard(event.shiftKey ? -1 : 1)) event.preventDefault();
  });
  addEventListener("pointerdown", ({ target }) => view.dom.contains(target as Node) || closeCard());
}
