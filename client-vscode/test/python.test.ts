import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { findInstaller } from "../src/setup/installers";
import { isSuitable, type Python } from "../src/setup/python";
import { newFolder, newJob } from "./helpers";

const FROM_PYTHON_ORG: Python = {
  executable: "C:\\Users\\Zoë\\AppData\\Local\\Programs\\Python\\Python313\\python.exe",
  home: "C:\\Users\\Zoë\\AppData\\Local\\Programs\\Python\\Python313",
  version: [3, 13],
  implementation: "cpython",
  platform: "win-amd64",
  is64Bit: true,
  isFreeThreaded: false,
  hasPip: true,
};
const THIRTY_TWO_BIT = { platform: "win32", is64Bit: false };
const STORE = { home: "C:\\Program Files\\WindowsApps\\PythonSoftwareFoundation.Python.3.13_3.13.2032.0_x64__qbz5n2kfra8p0" };

test.each<[string, Partial<Python>, boolean]>([
  ["python.org's", {}, true],
  ["Arm's", { platform: "win-arm64" }, true],
  ["Arm's 3.11", { platform: "win-arm64", version: [3, 11] }, false],
  ["a 32-bit one", THIRTY_TWO_BIT, false],
  ["the Store's", STORE, false],
  ["MSYS2's", { platform: "mingw_x86_64_ucrt_gnu" }, false],
  ["a free-threaded one", { isFreeThreaded: true }, false],
  ["PyPy", { implementation: "pypy" }, false],
  ["an old one", { version: [3, 10] }, false],
])("whether a Python is suitable: %s", (_, differences, suitable) => {
  expect(isSuitable({ ...FROM_PYTHON_ORG, ...differences })).toBe(suitable);
});

/** Leaves on PATH only these programs, each of which describes itself as that Python. */
function putOnPath(programs: Record<string, Partial<Python>>): void {
  const folder = newFolder();
  for (const [name, differences] of Object.entries(programs)) {
    const description = JSON.stringify({ ...FROM_PYTHON_ORG, executable: name, ...differences });
    writeFileSync(join(folder, name), `#!/bin/sh\nprintf '%s\\n' '${description}'`, { mode: 0o755 });
  }
  vi.stubEnv("PATH", folder);
}

const creation = async () => (await findInstaller(newFolder(), newJob(), () => Promise.resolve(false))).create("env");

test.skipIf(process.platform === "win32")("neither pip nor uv is given a Python that cannot work", async () => {
  const unsuitable = { "python3.14": THIRTY_TWO_BIT, "python3.13": STORE };
  putOnPath({ ...unsuitable, "python3.12": {} });
  expect((await creation()).program).toBe("python3.12");
  putOnPath({ ...unsuitable, "python3.12": { hasPip: false }, uv: {} });
  expect((await creation()).args).toContain("python3.12");
  putOnPath({ ...unsuitable, uv: {} });
  expect((await creation()).args).toContain("only-managed");
  putOnPath(unsuitable);
  await expect(creation()).rejects.toThrow(/needs Python.*64-bit/);
});
