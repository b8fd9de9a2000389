import which from "which";
import { type Command, run, withArgs } from "./programs";

// The versions of Python 3 for which all the server's dependencies have wheels: learners have no compiler.
export const [OLDEST, OLDEST_ON_WINDOWS_ARM, NEWEST] = [11, 12, 15];

/** What a Python says of itself. */
export interface Python {
  executable: string;
  home: string;
  version: [number, number];
  implementation: string;
  platform: string;
  is64Bit: boolean;
  isFreeThreaded: boolean;
  /** Debian's Python can lack ensurepip, and then makes no environment. */
  hasPip: boolean;
}

const DESCRIBE = `
import importlib.util, json, sys, sysconfig
print(json.dumps({
    "executable": sys.executable,
    "home": sys.base_prefix,
    "version": sys.version_info[:2],
    "implementation": sys.implementation.name,
    "platform": sysconfig.get_platform(),
    "is64Bit": sys.maxsize > 2**32,
    "isFreeThreaded": bool(sysconfig.get_config_var("Py_GIL_DISABLED")),
    "hasPip": bool(importlib.util.find_spec("ensurepip")),
}))`;

export function isSuitable({ version: [major, minor], platform, ...python }: Python): boolean {
  const oldest = platform === "win-arm64" ? OLDEST_ON_WINDOWS_ARM : OLDEST;
  const hasWheels =
    major === 3 &&
    minor >= oldest &&
    minor <= NEWEST &&
    python.implementation === "cpython" &&
    python.is64Bit &&
    !python.isFreeThreaded &&
    !/^(mingw|msys|cygwin)/.test(platform);
  // Windows redirects what the Store's Python writes under AppData, so VS Code would not see the environment.
  return hasWheels && !/\\WindowsApps\\/i.test(python.home);
}

/** The newest suitable Python on PATH or known to Windows's launcher. */
export async function findPython(cwd: string, signal: AbortSignal, needsPip: boolean): Promise<Python | undefined> {
  const versions = Array.from({ length: NEWEST - OLDEST + 1 }, (_, older) => `3.${NEWEST - older}`);
  const candidates =
    process.platform === "win32"
      ? [...versions.map((version) => ["py", `-${version}`]), ["python"]]
      : [...versions.map((version) => [`python${version}`]), ["python3"], ["python"]];
  for (const [name = "", ...args] of candidates) {
    for (const program of (await which(name, { all: true, nothrow: true })) ?? []) {
      // Apple's is too old, and opens a dialog about developer tools.
      if (process.platform === "darwin" && program === "/usr/bin/python3") continue;
      const python = await describe({ program, args, cwd }, signal);
      if (python && isSuitable(python) && (python.hasPip || !needsPip)) return python;
    }
  }
  return undefined;
}

async function describe(command: Command, signal: AbortSignal): Promise<Python | undefined> {
  let output = "";
  // Windows's install manager would download each version that it is asked for.
  const env = { PYTHON_MANAGER_AUTOMATIC_INSTALL: "false" };
  const code = await run({ ...withArgs(command, "-I", "-c", DESCRIBE), env }, signal, (text) => (output += text)).catch(
    () => null,
  );
  signal.throwIfAborted();
  const description = code === 0 && /^\{"executable".*\}/m.exec(output);
  return description ? (JSON.parse(description[0]) as Python) : undefined;
}
