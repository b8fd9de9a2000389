import {
  Disposable,
  languages,
  Range,
  Selection,
  type TextEditor,
  Uri,
  ViewColumn,
  type Webview,
  type WebviewPanel,
  window,
} from "vscode";
import type { TextEdit } from "vscode-languageclient";
import { PROSE } from "./prose";
import type { Server } from "./server";

const WORD = /\p{L}+/u;

/** What the page in media/dictionary sends. */
type Request =
  | { type: "ready" | "leave" }
  | { type: "lookUp"; word: string }
  | { type: "insert"; partner: unknown; entry: unknown };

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
    else if (request.type === "insert") await this.insert(request.partner, request.entry);
    else await this.returnToEssay();
  }

  private show(state: { word: string; [field: string]: unknown }): void {
    this.shown = state;
    void this.panel?.webview.postMessage(state);
  }

  private async lookUp(word: string, where: object | null): Promise<void> {
    const waiting = { word, waiting: true };
    this.show(waiting);
    const essay = this.lastEssay;
    // The essay's settings hold for a word from the search box too.
    const anywhere = essay ? place(essay, new Range(0, 0, 0, 0)) : null;
    this.hasAnswers = await this.server.showsAnswers(essay?.document.uri);
    const found = await this.server.ask<object>("wordfit.entries", word, where ?? anywhere);
    const problem = "The dictionary did not answer. Click Wordfit at the bottom of the window, and choose Restart.";
    if (this.shown === waiting) this.show({ word, ...(found ?? { problem }) });
  }

  private async insert(partner: unknown, entry: unknown): Promise<void> {
    const { essay } = this;
    if (!essay) return void window.showInformationMessage("Click in your essay first, where the word should go.");
    const { document, selection } = essay;
    const { version } = document;
    const found = await this.server.ask<TextEdit[]>("wordfit.editsForPartner", partner, entry, place(essay, selection));
    const edits = (found ?? []).map(({ range: { start, end }, newText }) => ({
      range: new Range(start.line, start.character, end.line, end.character),
      newText,
    }));
    if (!edits[0] || document.version !== version) return;
    const following = document.getText().length - document.offsetAt(edits[0].range.end);
    const done = await essay.edit((builder) => edits.forEach(({ range, newText }) => builder.replace(range, newText)));
    if (!done) return;
    // A selection left on the new word would make the next click replace more than the user chose.
    const cursor = document.positionAt(document.getText().length - following);
    essay.selection = new Selection(cursor, cursor);
    essay.revealRange(essay.selection);
    await this.returnToEssay();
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
  <link rel="stylesheet" href="${address("page.css")}">
</head>
<body>
  <form role="search">
    <input aria-label="Word to look up" placeholder="Type a noun, an adjective or a verb" spellcheck="false" required>
    <button>Look up</button>
  </form>
  <p role="status"></p>
  <main></main>
  <script src="${address("page.js")}"></script>
</body>
</html>`;
}
