import { mkdir, readdir } from "node:fs/promises";
import { join } from "node:path";
import { type ExtensionContext, type OutputChannel, window, workspace } from "vscode";
import { withCancelButton } from "./notices";
import { pathSetting } from "./settings";
import { Environment, hasWordfit } from "./setup/environment";
import { Problem } from "./setup/job";
import { proxyVariables } from "./setup/network";
import { type Command, withArgs } from "./setup/programs";

const UV_QUESTIONS = {
  python: [
    "Download Python for Wordfit?",
    "Wordfit needs a free program called Python. It can download Python for you, with a tool called uv.",
  ],
  network: [
    "Download uv for Wordfit?",
    "Your Python cannot download through this network's proxy or certificate. A free tool called uv can.",
  ],
} as const;

/** The command that runs Wordfit. The first call installs it; the Cancel button aborts `cancel`. */
export async function wordfitCommand(
  context: ExtensionContext,
  log: OutputChannel,
  cancel: AbortController,
): Promise<Command> {
  const storage = context.globalStorageUri.fsPath;
  await mkdir(storage, { recursive: true });
  const program = pathSetting("python");
  const python = program
    ? await chosenPython({ program, args: [], cwd: storage }, cancel.signal)
    : await privatePython(await Environment.of(await carriedWheel(context), storage), log, cancel);
  return { ...withArgs(python, "-X", "utf8", "-m", "wordfit"), env: proxies() };
}

function proxies(): Record<string, string> {
  return proxyVariables(workspace.getConfiguration("http").get<string>("proxy")?.trim() ?? "");
}

async function chosenPython(python: Command, signal: AbortSignal): Promise<Command> {
  if (await hasWordfit(python, signal)) return python;
  throw new Problem(
    'The setting "wordfit.python" does not name a Python that has Wordfit. Empty it, and Wordfit installs itself.',
  );
}

async function privatePython(environment: Environment, log: OutputChannel, cancel: AbortController): Promise<Command> {
  const { signal } = cancel;
  if (!(await environment.isReady(signal))) {
    await withCancelButton(
      "Setting up Wordfit",
      () => cancel.abort(),
      (progress) =>
        environment.install(
          { signal, proxies: proxies(), step: (message) => progress.report({ message }), log: (text) => log.append(text) },
          mayFetchUv,
        ),
    );
  }
  return environment.python;
}

async function carriedWheel(context: ExtensionContext): Promise<string> {
  const folder = context.asAbsolutePath("dist");
  const wheel = (await readdir(folder)).find((name) => name.endsWith(".whl"));
  if (!wheel) throw new Problem("A part of the Wordfit extension is missing. Install the extension again.");
  return join(folder, wheel);
}

async function mayFetchUv(reason: keyof typeof UV_QUESTIONS): Promise<boolean> {
  const [question, why] = UV_QUESTIONS[reason];
  const detail = `${why} You do not need an administrator's password.`;
  // Modal, because a notification would slide away and leave the set-up waiting.
  return !!(await window.showInformationMessage(question, { modal: true, detail }, "Download"));
}
