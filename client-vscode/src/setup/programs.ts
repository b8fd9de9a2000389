import { spawn } from "node:child_process";
import type { Job } from "./job";

export interface Command {
  program: string;
  args: string[];
  /** Never the user's folder: Python, pyenv and uv all obey files that they find there. */
  cwd: string;
  /** Added to our own environment. */
  env?: Record<string, string>;
}

export function withArgs(command: Command, ...args: string[]): Command {
  return { ...command, args: [...command.args, ...args] };
}

/** Runs a program without a shell, and gives its exit code. A cancelled program has ended when this rejects. */
export function run(
  { program, args, cwd, env }: Command,
  signal: AbortSignal,
  onOutput: (text: string) => void,
): Promise<number | null> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const child = spawn(program, args, {
      cwd,
      env: { ...process.env, ...env },
      signal,
      stdio: ["ignore", "pipe", "pipe"],
      windowsHide: true,
    });
    let failure: Error | undefined;
    child.stdout.setEncoding("utf8").on("data", onOutput);
    child.stderr.setEncoding("utf8").on("data", onOutput);
    child.on("error", (error) => (failure = error));
    child.on("close", (code) => (failure ? reject(failure) : resolve(code)));
  });
}

/** Runs a program that must succeed, with its output in the log. */
export async function runLogged(command: Command, job: Job): Promise<void> {
  job.log(`> ${[command.program, ...command.args].join(" ")}\n`);
  let output = "";
  const code = await run({ ...command, env: { ...job.proxies, ...command.env } }, job.signal, (text) => {
    job.log(text);
    output += text;
  });
  if (code !== 0) throw new Error(`${command.program} ended with code ${code}.\n${output}`);
}

export async function succeeds(command: Command, signal: AbortSignal): Promise<boolean> {
  const code = await run(command, signal, () => {}).catch(() => null);
  signal.throwIfAborted();
  return code === 0;
}
