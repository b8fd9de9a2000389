import {
  Disposable,
  languages,
  Range,
  Selection,
  type TextEditor,
  TextEditorSelectionChangeKind,
  Uri,
  ViewColumn,
  type Webview,
  type WebviewPanel,
  window,
} from "vscode";
import type { TextEdit } from "vscode-languageclient";
import { PROSE } from "./prose";
import type { Server } from "./server";

const WORD = /\p{L}+(?:['’]\p{L}+)?/u;
const NO_ANSWER = "The dictionary did not answer. Click Wordfit at the bottom of the window, and choose Restart.";

/** What webview/dictionary.ts sends. */
type Request =
  | { type: "ready" | "leave" }
  | { type: "lookUp"; word: string }
  | { type: "preview" | "insert"; id: number; choice: unknown };

/** The server's answer about a chosen phrase. The view reads the rest of it. */
interface Effect {
  edits?: TextEdit[];
  problem?: string | null;
}

/** The dictionary's page beside the essay. The server makes the entries, and decides where a partner goes. */
export class Dictionary implements Disposable {
  private panel?: WebviewPanel;
  private lastEssay?: TextEditor;
  private shown: { word: string } = { word: "" };
  private hasAnswers = false;
  private readonly watcher: Disposable;

  constructor(
    private readonly server: Server,
    private readonly folder: Uri,
  ) {
    this.watcher = Disposable.from(
      window.onDidChangeActiveTextEditor(() => this.noteEssay()),
      window.onDidChangeTextEditorSelection(({ textEditor, kind }) => {
        // Our own edit moves the cursor too, but with no kind or as a command.
        const byUser = kind === TextEditorSelectionChangeKind.Keyboard || kind === TextEditorSelectionChangeKind.Mouse;
        if (byUser && textEditor === this.lastEssay) this.post({ type: "moved" });
      }),
      server.onPreferencesChanged(() => this.followHints()),
    );
  }

  /** Looks up the selection, or the word at the cursor. With neither, the page asks for a word. */
  async open(): Promise<void> {
    this.noteEssay();
    const { essay } = this;
    const selection = essay?.selection;
    const range = selection?.isEmpty ? essay?.document.getWordRangeAtPosition(selection.start, WORD) : selection;
    (this.panel ??= this.createPanel()).reveal();
    if (!essay || !range) return this.show({ word: "" });
    const selected = essay.document.getText(range);
    const start = essay.document.positionAt(essay.document.offsetAt(range.start) + Math.max(0, selected.search(WORD)));
    await this.lookUp(selected.trim(), place(essay, new Range(start, start)));
  }

  dispose(): void {
    this.watcher.dispose();
    this.panel?.dispose();
  }

  private noteEssay(): void {
    const editor = window.activeTextEditor;
    if (!editor || !languages.match(PROSE, editor.document) || editor === this.lastEssay) return;
    this.lastEssay = editor;
    void this.followHints();
  }

  /** An entry that is open gains or loses its common mistakes. */
  private async followHints(): Promise<void> {
    const { shown, lastEssay } = this;
    if (!this.panel || !("entries" in shown)) return;
    const changed = (await this.server.showsAnswers(lastEssay?.document.uri)) !== this.hasAnswers;
    if (changed && this.shown === shown) await this.lookUp(shown.word, null);
  }

  /** Only one that is on screen, so that no word goes where the user cannot see it. */
  private get essay(): TextEditor | undefined {
    return window.visibleTextEditors.find((editor) => editor === this.lastEssay);
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel("wordfit.dictionary", "Wordfit dictionary", ViewColumn.Beside, {
      enableScripts: true,
      enableFindWidget: true,
      localResourceRoots: [this.folder],
    });
    panel.webview.html = page(panel.webview, this.folder);
    panel.webview.onDidReceiveMessage((request: Request) => this.answer(request));
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private async answer(request: Request): Promise<void> {
    if (request.type === "ready") this.show(this.shown);
    else if (request.type === "lookUp") await this.lookUp(request.word, null);
    else if ("choice" in request) {
      const effect = await (request.type === "insert" ? this.insert(request.choice) : this.effectOf(request.choice));
      this.post({ type: "effect", id: request.id, effect });
    } else await this.returnToEssay();
  }

  private post(message: object): void {
    void this.panel?.webview.postMessage(message);
  }

  private show(shown: { word: string; [field: string]: unknown }): void {
    this.shown = shown;
    this.post({ type: "show", shown });
  }

  private async lookUp(word: string, where: object | null): Promise<void> {
    const waiting = { word, waiting: true };
    this.show(waiting);
    const essay = this.lastEssay;
    // The essay's settings hold for a word from the search box too.
    const anywhere = essay ? place(essay, new Range(0, 0, 0, 0)) : null;
    this.hasAnswers = await this.server.showsAnswers(essay?.document.uri);
    const found = await this.server.ask<object>("wordfit.entries", word, where ?? anywhere);
    if (this.shown === waiting) this.show({ word, ...(found ?? { problem: NO_ANSWER }) });
  }

  private async effectOf(choice: unknown): Promise<Effect> {
    const { essay } = this;
    if (!essay) return { problem: "Click in your essay first, where the words should go." };
    const effect = await this.server.ask<Effect>("wordfit.editsForPartner", choice, place(essay, essay.selection));
    return effect ?? { problem: NO_ANSWER };
  }

  private async insert(choice: unknown): Promise<Effect> {
    const { essay } = this;
    const version = essay?.document.version;
    const effect = await this.effectOf(choice);
    if (!essay || !effect.edits?.length) return effect;
    const { document, selection } = essay;
    const edits = effect.edits.map(({ range: { start, end }, newText }) => ({
      range: new Range(start.line, start.character, end.line, end.character),
      newText,
    }));
    const done =
      document.version === version &&
      (await essay.edit((builder) => edits.forEach(({ range, newText }) => builder.replace(range, newText))));
    if (!done) return { problem: "Your essay has just changed, or cannot be edited. Try again." };
    // A selection left on the new words would be typed over.
    const cursor = selection.isEmpty ? essay.selection.active : essay.selection.end;
    essay.selection = new Selection(cursor, cursor);
    essay.revealRange(essay.selection);
    await this.returnToEssay();
    return effect;
  }

  private async returnToEssay(): Promise<void> {
    const { essay } = this;
    if (essay) await window.showTextDocument(essay.document, essay.viewColumn);
  }
}

function place({ document }: TextEditor, { start, end }: Range): object {
  const [from, to] = [start, end].map(({ line, character }) => ({ line, character }));
  return { uri: document.uri.toString(), range: { start: from, end: to } };
}

/** Holds no text of the user's. The script adds that, as text. */
function page(webview: Webview, folder: Uri): string {
  const address = (name: string) => webview.asWebviewUri(Uri.joinPath(folder, name)).toString();
  return `<!DOCTYPE html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
    content="default-src 'none'; style-src ${webview.cspSource}; script-src ${webview.cspSource}">
  <link rel="stylesheet" href="${address("dictionary.css")}">
</head>
<body>
  <main></main>
  <script src="${address("dictionary.js")}"></script>
</body>
</html>`;
}
