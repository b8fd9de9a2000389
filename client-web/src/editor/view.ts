/** The one editor, and its state for the rest of the page to watch. */
import { EditorView } from "@codemirror/view";
import { computed, signal } from "@preact/signals";
import { pause } from "../api";
import { shownMarks } from "./ignoring";

/** The content security policy lets CodeMirror add its styles only with this. */
export const styleNonce = EditorView.cspNonce.of(document.querySelector<HTMLElement>("meta[name=styles]")?.nonce ?? "");

export const view = new EditorView({ extensions: styleNonce });
export const editorState = signal(view.state);
export const marks = computed(() => editorState.value.facet(shownMarks));
export const doc = computed(() => editorState.value.doc);
export const draftId = signal("");

export const publishing = EditorView.updateListener.of(() => (editorState.value = view.state));

/** Without one, focus in the editor raises a keyboard on the screen. */
export const hasMouse = () => matchMedia("(pointer: fine)").matches;

/** Redrawing the line under an input method would break off its word. */
export async function endOfComposition(): Promise<void> {
  while (view.composing) await pause(50);
}
