// Hosts the shared view in a webview, and passes its requests to src/dictionary.ts.
import { type Choice, DictionaryView, type Effect, type Shown } from "../../client-shared/dictionary";

declare function acquireVsCodeApi(): { postMessage(message: object): void };

type Message = { type: "show"; shown: Shown } | { type: "effect"; id: number; effect: Effect } | { type: "moved" };

const vscode = acquireVsCodeApi();
const waiting = new Map<number, (effect: Effect) => void>();
let lastId = 0;

function ask(type: "preview" | "insert", choice: Choice): Promise<Effect> {
  const id = ++lastId;
  vscode.postMessage({ type, id, choice });
  return new Promise<Effect>((resolve) => waiting.set(id, resolve)).finally(() => waiting.delete(id));
}

const view = new DictionaryView(document.querySelector("main")!, {
  lookUp: (word) => vscode.postMessage({ type: "lookUp", word }),
  preview: (choice) => ask("preview", choice),
  insert: (choice) => ask("insert", choice),
});

window.addEventListener("message", ({ data }: MessageEvent<Message>) => {
  if (data.type === "effect") return waiting.get(data.id)?.(data.effect);
  if (data.type === "moved") return view.forgetPreview();
  view.show(data.shown);
  window.scrollTo(0, 0);
  if (document.hasFocus()) view.focus();
});
window.addEventListener("keydown", ({ key }) => key === "Escape" && vscode.postMessage({ type: "leave" }));
window.addEventListener("focus", () => document.activeElement === document.body && view.focus());
vscode.postMessage({ type: "ready" });
