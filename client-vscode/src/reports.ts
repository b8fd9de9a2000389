import { stat } from "node:fs/promises";
import { basename, join, parse } from "node:path";
import { commands, env, type OutputChannel, Uri, window } from "vscode";
import { asText, LIMITS, showFailure, withCancelButton } from "./notices";
import { openFile } from "./opening";
import { problemIn, showProblem } from "./problems";
import type { ReportTab } from "./reportTab";
import type { Server } from "./server";
import { checkingArguments, modelArguments } from "./settings";
import { run, withArgs } from "./setup/programs";

const WORD_FILES = { "Word files": ["docx"] };
const [CLEAN, FOUND] = [0, 1]; // exit codes of `wordfit check`

type Outcome = "clean" | "marked" | undefined;

export async function checkWordFile(server: Server, log: OutputChannel, chosen?: Uri): Promise<void> {
  const title = "Choose a Word file to check";
  const essay = chosen ?? (await window.showOpenDialog({ title, filters: WORD_FILES }))?.[0];
  if (!essay) return;
  const { dir, name } = parse(essay.fsPath);
  const copy = await window.showSaveDialog({
    title: "Save the copy with Wordfit's comments",
    defaultUri: Uri.file(join(dir, `${name} (Wordfit).docx`)),
    filters: WORD_FILES,
  });
  if (!copy) return;
  const outcome = await writeReport(server, log, "docx", essay, copy);
  if (outcome === "marked") void offerToOpen(server, copy);
  if (outcome === "clean") void window.showInformationMessage(`Nothing found. ${LIMITS}`);
}

export async function reportOnFolder(server: Server, log: OutputChannel, tab: ReportTab, chosen?: Uri): Promise<void> {
  const title = "Choose a folder of essays";
  const folder = chosen ?? (await window.showOpenDialog({ title, canSelectFiles: false, canSelectFolders: true }))?.[0];
  if (!folder) return;
  const report = await window.showSaveDialog({
    title: "Save the report",
    defaultUri: Uri.joinPath(folder, "Wordfit report.html"),
    filters: { "Web pages": ["html"] },
  });
  if (!report || !(await server.running())) return;
  const hasAnswers = await server.showsAnswers(folder);
  if (await writeReport(server, log, "html", folder, report)) await tab.show({ file: report, folder, hasAnswers });
}

/** Undefined if nothing was written. The user has been told of anything that went wrong. */
async function writeReport(
  server: Server,
  log: OutputChannel,
  format: "docx" | "html",
  input: Uri,
  output: Uri,
): Promise<Outcome> {
  const session = await server.running();
  if (!session) return undefined;
  const options = [`--format=${format}`, `--output=${output.fsPath}`, ...checkingArguments(input), ...modelArguments()];
  const command = withArgs(session.command, "--name-remedies", "check", ...options, input.fsPath);
  const name = basename(input.fsPath);
  const cancel = new AbortController();
  const before = await changeTime(output);
  let said = "";
  const code = await withCancelButton(
    `Wordfit is checking ${asText(name)}…`,
    () => cancel.abort(),
    () => run(command, cancel.signal, (text) => (said += text)).catch((error) => void (said += String(error))),
  );
  log.append(said);
  if (cancel.signal.aborted) return undefined;

  if ((await changeTime(output)) === before) {
    const problem = problemIn(said);
    const message = [output, input].reduce(
      (text, { fsPath }) => text.replace(fsPath, () => basename(fsPath)),
      problem.message,
    );
    const retry = format === "docx" ? "wordfit.checkWordFile" : "wordfit.reportOnFolder";
    void showProblem({ ...problem, message }, { title: "Try again", command: retry, args: [input] });
    return undefined;
  }
  if (code !== CLEAN && code !== FOUND) {
    void showFailure("Wordfit could not check everything. The log says what it left out.");
  }
  return code === CLEAN ? "clean" : "marked";
}

async function changeTime(file: Uri): Promise<number | undefined> {
  return (await stat(file.fsPath).catch(() => undefined))?.mtimeMs;
}

async function offerToOpen(server: Server, copy: Uri): Promise<void> {
  // A file on a remote machine cannot be opened by a program on this one.
  const buttons = env.remoteName ? [] : ["Open", "Show in folder"];
  const message = `Wordfit saved its comments in "${asText(basename(copy.fsPath))}". Your own file has not changed.`;
  const chosen = await window.showInformationMessage(message, ...buttons);
  if (chosen === "Show in folder") await commands.executeCommand("revealFileInOS", copy);
  const session = chosen === "Open" ? await server.running() : undefined;
  if (session) await openFile(copy, session.command);
}
