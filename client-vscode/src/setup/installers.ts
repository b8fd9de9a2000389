import { existsSync } from "node:fs";
import which from "which";
import { type Job, orAdvise, Problem } from "./job";
import { type Command, succeeds } from "./programs";
import { fetchedUv, fetchUv } from "./uv";

// The versions of Python 3 for which all the server's dependencies have wheels: learners have no compiler.
const [OLDEST, NEWEST] = [11, 15];

export const INSTALL_PYTHON =
  `install Python (3.${OLDEST} to 3.${NEWEST}) from [python.org](https://www.python.org/downloads/) ` +
  "and open VS Code again.";

export interface Installer {
  create(environment: string): Command;
  install(python: string, wheel: string): Command;
}

/** uv if there is one, or else a suitable Python, or else uv fetched with the user's consent. */
export async function findInstaller(storage: string, job: Job, mayFetchUv: () => Promise<boolean>): Promise<Installer> {
  const uv = existsSync(fetchedUv(storage)) ? fetchedUv(storage) : await which("uv", { nothrow: true });
  if (uv) return uvInstaller(uv, storage);
  const python = await findPython(storage, job.signal);
  if (python) return pipInstaller(python);
  if (!(await mayFetchUv())) throw new Problem(`Wordfit needs Python. Try again to download it, or ${INSTALL_PYTHON}`);
  job.step("Downloading uv…");
  const advice = `Wordfit could not download uv. Check your internet connection, or ${INSTALL_PYTHON}`;
  return uvInstaller(await orAdvise(advice, fetchUv(storage, job)), storage);
}

function uvInstaller(program: string, cwd: string): Installer {
  const versions = `>=3.${OLDEST},<3.${NEWEST + 1}`;
  return {
    create: (environment) => ({ program, args: ["venv", "--no-project", "--python", versions, environment], cwd }),
    install: (python, wheel) => ({
      program,
      // Unlike pip, uv would leave the compiling to the first start.
      args: ["pip", "install", "--python", python, "--compile-bytecode", "--only-binary", ":all:", wheel],
      cwd,
    }),
  };
}

function pipInstaller({ program, args, cwd }: Command): Installer {
  return {
    create: (environment) => ({ program, args: [...args, "-I", "-m", "venv", environment], cwd }),
    install: (python, wheel) => ({
      program: python,
      args: ["-I", "-m", "pip", "install", "--no-input", "--only-binary", ":all:", wheel],
      cwd,
    }),
  };
}

async function findPython(cwd: string, signal: AbortSignal): Promise<Command | undefined> {
  const versions = Array.from({ length: NEWEST - OLDEST + 1 }, (_, older) => `3.${NEWEST - older}`);
  const candidates =
    process.platform === "win32"
      ? [...versions.map((version) => ["py", `-${version}`]), ["python"]]
      : [...versions.map((version) => [`python${version}`]), ["python3"], ["python"]];
  // Debian's Python can lack ensurepip, and then makes no environment.
  const suitable = `import ensurepip, sys; sys.exit(not (3, ${OLDEST}) <= sys.version_info[:2] <= (3, ${NEWEST}))`;
  for (const [name = "", ...args] of candidates) {
    for (const program of (await which(name, { all: true, nothrow: true })) ?? []) {
      // Apple's is too old, and opens a dialog about developer tools.
      if (process.platform === "darwin" && program === "/usr/bin/python3") continue;
      if (await succeeds({ program, args: [...args, "-I", "-c", suitable], cwd }, signal)) return { program, args, cwd };
    }
  }
  return undefined;
}
