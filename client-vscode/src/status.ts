import { commands, Disposable, languages, StatusBarAlignment, ThemeColor, window, workspace } from "vscode";
import { findingsIn, listFindings } from "./findings";
import { LIMITS } from "./notices";
import { PROSE } from "./prose";

export interface Status {
  state: "loading" | "light" | "full" | "failed" | "cancelled";
  message?: string;
}

export interface DocumentStatus {
  uri: string;
  state: "checking" | "checked" | "unchecked";
  message?: string | null;
}

const NOT_PROSE = "Wordfit does not read this kind of file.";
const LOOKS = {
  loading: { text: "$(loading~spin) Wordfit: loading", about: "Wordfit is getting ready." },
  light: { text: "$(book) Wordfit (light)", about: "The light engine is on. The full engine finds more." },
  full: { text: "$(book) Wordfit (full)", about: "The full engine is on." },
  failed: { text: "$(error) Wordfit: failed", about: "Wordfit is not checking your writing." },
  cancelled: { text: "$(circle-slash) Wordfit: not set up", about: "You cancelled the set-up. You can try again." },
};

/** The status bar's item: the server's state and the number of findings. A click opens a menu. */
export class StatusItem implements Disposable {
  private status: Status = { state: "loading" };
  private readonly documents = new Map<string, DocumentStatus>();
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right, 101);
  private readonly owned = Disposable.from(
    this.item,
    window.onDidChangeActiveTextEditor(() => this.draw()),
    languages.onDidChangeDiagnostics(() => this.draw()),
    workspace.onDidCloseTextDocument(({ uri }) => this.documents.delete(uri.toString())),
    workspace.onDidOpenTextDocument(() => this.draw()), // as it does when a document's language changes
    commands.registerCommand("wordfit.showMenu", () => this.showMenu()),
    commands.registerCommand("wordfit.listFindings", listFindings),
  );

  constructor() {
    this.item.name = "Wordfit";
    this.item.command = "wordfit.showMenu";
    this.item.show();
  }

  show(status: Status): void {
    this.status = status;
    this.draw();
  }

  showDocument(status: DocumentStatus): void {
    this.documents.set(status.uri, status);
    this.draw();
  }

  /** For a new server, which knows no document yet. */
  reset(): void {
    this.documents.clear();
    this.show({ state: "loading" });
  }

  dispose(): void {
    this.owned.dispose();
  }

  private get about(): string {
    // A tooltip cannot show the links that a notification can.
    const engine = this.status.message?.replace(/\[(.*?)\]\(.*?\)/g, "$1") ?? LOOKS[this.status.state].about;
    return this.document?.message ?? engine;
  }

  private get working(): boolean {
    return this.status.state === "light" || this.status.state === "full";
  }

  /** Of the document in front, while an engine is working. */
  private get document(): DocumentStatus | undefined {
    const document = window.activeTextEditor?.document;
    if (!this.working || !document) return undefined;
    const uri = document.uri.toString();
    if (languages.match(PROSE, document)) return this.documents.get(uri) ?? { uri, state: "checking" };
    return document.uri.scheme === "output" ? undefined : { uri, state: "unchecked", message: NOT_PROSE };
  }

  private get findings(): number {
    const document = window.activeTextEditor?.document;
    return this.working && document ? findingsIn(document).length : 0;
  }

  private draw(): void {
    const { state } = this.status;
    const { document, findings } = this;
    const outcomes = {
      checking: "checking…",
      checked: `${findings} ${findings === 1 ? "word" : "words"} to look at`,
      unchecked: "not checked",
    };
    const caution = document?.state === "checked" && !findings ? `\n${LIMITS}` : "";
    this.item.text = LOOKS[state].text + (document ? `: ${outcomes[document.state]}` : "");
    this.item.tooltip = this.about + caution;
    this.item.backgroundColor = state === "failed" ? new ThemeColor("statusBarItem.errorBackground") : undefined;
  }

  private async showMenu(): Promise<void> {
    const stopped = !this.working && this.status.state !== "loading";
    const choices = [
      { when: stopped, label: "Try again", command: "wordfit.restart" },
      { when: !!this.findings, label: "List the words to look at", command: "wordfit.listFindings" },
      { when: this.status.state === "light", label: "Download the full engine", command: "wordfit.downloadFullEngine" },
      { when: this.working, label: "Look up word", command: "wordfit.lookUp" },
      { when: this.working, label: "Ignored words", command: "wordfit.showIgnoredWords" },
      { label: "Check a Word file…", command: "wordfit.checkWordFile" },
      { label: "Report on a folder…", command: "wordfit.reportOnFolder" },
      { label: "Settings", command: "workbench.action.openSettings", args: ["@ext:wordfit.wordfit"] },
      { label: "Get started", command: "wordfit.openWalkthrough" },
      { when: !stopped, label: "Restart", command: "wordfit.restart" },
      { label: "Show the log", command: "wordfit.showLog" },
    ].filter(({ when = true }) => when);
    const chosen = await window.showQuickPick(choices, { title: "Wordfit", placeHolder: this.about });
    if (chosen) await commands.executeCommand(chosen.command, ...(chosen.args ?? []));
  }
}
