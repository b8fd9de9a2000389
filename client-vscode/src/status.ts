import { commands, Disposable, languages, StatusBarAlignment, ThemeColor, window } from "vscode";
import { PROSE } from "./client";
import { LIMITS } from "./notices";

export interface Status {
  state: "loading" | "light" | "full" | "failed" | "cancelled";
  message?: string;
}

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
  private readonly item = window.createStatusBarItem("status", StatusBarAlignment.Right, 101);
  private readonly owned = Disposable.from(
    this.item,
    window.onDidChangeActiveTextEditor(() => this.draw()),
    languages.onDidChangeDiagnostics(() => this.draw()),
    commands.registerCommand("wordfit.showMenu", () => this.showMenu()),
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

  dispose(): void {
    this.owned.dispose();
  }

  private get about(): string {
    // A tooltip cannot show the links that a notification can.
    return this.status.message?.replace(/\[(.*?)\]\(.*?\)/g, "$1") ?? LOOKS[this.status.state].about;
  }

  private get working(): boolean {
    return this.status.state === "light" || this.status.state === "full";
  }

  /** Undefined where Wordfit is not checking. */
  private get findings(): number | undefined {
    const document = window.activeTextEditor?.document;
    if (!this.working || !document || !languages.match(PROSE, document)) return undefined;
    return languages.getDiagnostics(document.uri).filter(({ source }) => source === "wordfit").length;
  }

  private draw(): void {
    const { state } = this.status;
    const { findings } = this;
    const count = findings === undefined ? "" : `: ${findings} ${findings === 1 ? "word" : "words"} to look at`;
    const caution = findings === 0 ? `\n${LIMITS}` : "";
    this.item.text = LOOKS[state].text + count;
    this.item.tooltip = this.about + caution;
    this.item.backgroundColor = state === "failed" ? new ThemeColor("statusBarItem.errorBackground") : undefined;
  }

  private async showMenu(): Promise<void> {
    const stopped = !this.working && this.status.state !== "loading";
    const choices = [
      { when: stopped, label: "Try again", command: "wordfit.restart" },
      { when: !!this.findings, label: "List the words to look at", command: "workbench.actions.view.problems" },
      { when: this.status.state === "light", label: "Download the full engine", command: "wordfit.downloadFullEngine" },
      { when: this.working, label: "Look up word", command: "wordfit.lookUp" },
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
