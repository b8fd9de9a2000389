import { existsSync } from "node:fs";
import which from "which";
import { type Job, orAdvise, Problem } from "./job";
import type { Command } from "./programs";
import { findPython, NEWEST, OLDEST, OLDEST_ON_WINDOWS_ARM, type Python } from "./python";
import { fetchedUv, fetchUv } from "./uv";

export const INSTALL_PYTHON =
  `install Python (3.${OLDEST} to 3.${NEWEST}, 64-bit) from [python.org](https://www.python.org/downloads/) ` +
  "and open VS Code again.";

/** Asks the user. uv is wanted for lack of a Python, or for a network that pip cannot use. */
export type MayFetchUv = (reason: "python" | "network") => Promise<boolean>;

export interface Installer {
  name: "uv" | "pip";
  create(environment: string): Command;
  install(python: string, wheel: string): Command;
}

/** uv if there is one, or else a suitable Python, or else uv fetched with the user's consent. */
export async function findInstaller(storage: string, job: Job, mayFetchUv: MayFetchUv): Promise<Installer> {
  const uv = existsSync(fetchedUv(storage)) ? fetchedUv(storage) : await which("uv", { nothrow: true });
  if (uv) return uvInstaller(uv, storage, job);
  const python = await findPython(storage, job.signal, true);
  if (python) return pipInstaller(python, storage);
  if (!(await mayFetchUv("python"))) {
    throw new Problem(`Wordfit needs Python. Try again to download it, or ${INSTALL_PYTHON}`);
  }
  return newUvInstaller(storage, job, `Try again, or ${INSTALL_PYTHON}`);
}

export async function newUvInstaller(storage: string, job: Job, advice: string): Promise<Installer> {
  job.step("Downloading uv…");
  return uvInstaller(await orAdvise("Wordfit could not download uv.", advice, fetchUv(storage, job)), storage, job);
}

async function uvInstaller(program: string, cwd: string, job: Job): Promise<Installer> {
  // Left to itself, uv would take a 32-bit Python or the Store's.
  const found = await findPython(cwd, job.signal, false);
  const python = found
    ? ["--python", found.executable]
    : ["--python-preference", "only-managed", "--python", `cpython>=3.${OLDEST_ON_WINDOWS_ARM},<3.${NEWEST + 1}`];
  // A school's own certificate is in the system's store, and not among uv's. Older releases know only the second name.
  const env = { UV_SYSTEM_CERTS: "true", UV_NATIVE_TLS: "true" };
  return {
    name: "uv",
    create: (environment) => ({ program, args: ["venv", "--no-project", ...python, environment], cwd, env }),
    install: (python, wheel) => ({
      program,
      // Unlike pip, uv would leave the compiling to the first start.
      args: ["pip", "install", "--python", python, "--compile-bytecode", "--only-binary", ":all:", wheel],
      cwd,
      env,
    }),
  };
}

function pipInstaller({ executable }: Python, cwd: string): Installer {
  return {
    name: "pip",
    create: (environment) => ({ program: executable, args: ["-I", "-m", "venv", environment], cwd }),
    install: (python, wheel) => ({
      program: python,
      args: ["-I", "-m", "pip", "install", "--no-input", "--only-binary", ":all:", wheel],
      cwd,
    }),
  };
}
