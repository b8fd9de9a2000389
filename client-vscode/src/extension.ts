import { readFile } from "node:fs/promises";
import { commands, type ExtensionContext, Uri, window, workspace } from "vscode";
import { findBetterWord } from "./betterWord";
import { Dictionary } from "./dictionary";
import { showIgnoredWords } from "./ignoring";
import { checkWordFile, reportOnFolder } from "./reports";
import { ReportTab } from "./reportTab";
import { Server } from "./server";
import { needsRestart } from "./settings";
import { StatusItem } from "./status";

let stopServer: (() => Promise<void>) | undefined;

export function activate(context: ExtensionContext): void {
  const log = window.createOutputChannel("Wordfit");
  const status = new StatusItem();
  const server = new Server(context, log, status);
  const dictionary = new Dictionary(server, Uri.joinPath(context.extensionUri, "dist", "webview"));
  const reportTab = new ReportTab(server);
  stopServer = () => server.stop();

  const handlers = {
    restart: () => void server.restart(),
    showLog: () => log.show(),
    findBetterWord: () => findBetterWord(server),
    lookUp: () => dictionary.open(),
    checkWordFile: (essay?: Uri) => checkWordFile(server, log, essay),
    reportOnFolder: (folder?: Uri) => reportOnFolder(server, log, reportTab, folder),
    openReportInBrowser: () => reportTab.openInBrowser(),
    showIgnoredWords: () => showIgnoredWords(server),
    downloadFullEngine: () => server.downloadFullEngine(),
    openWalkthrough: async () => {
      const open = () => commands.executeCommand("workbench.action.openWalkthrough", `${context.extension.id}#start`);
      // VS Code reads extensions' walkthroughs only when it first opens one, and meanwhile shows its own.
      await open();
      await open();
    },
    openSample: async () => {
      const content = await readFile(context.asAbsolutePath("media/sample-essay.txt"), "utf8");
      // Markdown, because VS Code wraps its lines, and the walkthrough leaves it half a window.
      await window.showTextDocument(await workspace.openTextDocument({ language: "markdown", content }));
    },
  };
  context.subscriptions.push(
    log,
    status,
    dictionary,
    reportTab,
    ...Object.entries(handlers).map(([name, handler]) => commands.registerCommand(`wordfit.${name}`, handler)),
    workspace.onDidChangeConfiguration((change) => needsRestart(change) && server.restart()),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await stopServer?.();
}
