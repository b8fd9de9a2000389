import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import { type Disposable, env, type Uri, ViewColumn, type WebviewPanel, window } from "vscode";
import { pressed } from "./notices";
import { openFile, openServedPage } from "./opening";
import type { Server } from "./server";

interface Report {
  file: Uri;
  folder: Uri;
  hasAnswers: boolean;
}

/** The one tab that shows a folder's report. */
export class ReportTab implements Disposable {
  private panel?: WebviewPanel;
  private report?: Report;
  private readonly watcher: Disposable;

  constructor(private readonly server: Server) {
    this.watcher = server.onPreferencesChanged(() => this.closeIfHintsCameOn());
  }

  async show(report: Report): Promise<void> {
    const html = await readFile(report.file.fsPath, "utf8");
    const panel = (this.panel ??= this.createPanel());
    this.report = report;
    panel.title = basename(report.file.fsPath);
    panel.webview.html = html;
    panel.reveal();
    await this.closeIfHintsCameOn();
  }

  /** A tab cannot print. */
  async openInBrowser(): Promise<void> {
    const { panel, report } = this;
    if (!panel || !report) return;
    if (env.remoteName) return openServedPage(panel.webview.html);
    const session = await this.server.running();
    if (session) await openFile(report.file, session.command);
  }

  dispose(): void {
    this.watcher.dispose();
    this.panel?.dispose();
  }

  private createPanel(): WebviewPanel {
    const panel = window.createWebviewPanel("wordfit.report", "Wordfit report", ViewColumn.Active, {
      enableScripts: true,
      enableFindWidget: true,
      retainContextWhenHidden: true, // its scroll position, and the advice that is open
      localResourceRoots: [],
    });
    // No file outside the workspace is watched.
    panel.onDidChangeViewState(() => panel.visible && this.closeIfHintsCameOn());
    panel.onDidDispose(() => (this.panel = this.report = undefined));
    return panel;
  }

  private async closeIfHintsCameOn(): Promise<void> {
    const { report } = this;
    if (!report?.hasAnswers || (await this.server.showsAnswers(report.folder)) || this.report !== report) return;
    this.panel?.dispose();
    const again = { title: "Make it again", command: "wordfit.reportOnFolder", args: [report.folder] };
    void pressed(window.showInformationMessage("Hints are on, so Wordfit closed the report with the answers.", again));
  }
}
