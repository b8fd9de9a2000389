import type { Command } from "./setup/programs";

/**
 * `env.openExternal` percent-encodes a path, and Windows does not decode letters such as é. Python's `os.startfile`
 * hands the name to the system as it is, with no shell to misread it.
 */
export function windowsOpener(python: Command, path: string): Command {
  return { ...python, args: ["-I", "-c", "import os, sys; os.startfile(sys.argv[1])", path] };
}
