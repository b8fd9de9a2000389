import { createHash } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Job } from "./job";
import { download } from "./network";
import { runLogged } from "./programs";

const RELEASE = "https://github.com/astral-sh/uv/releases/download/0.14.0";
const PROCESSORS: Record<string, string> = { x64: "x86_64", arm64: "aarch64" };
const SYSTEMS: Record<string, string> = {
  linux: "unknown-linux-gnu.tar.gz",
  darwin: "apple-darwin.tar.gz",
  win32: "pc-windows-msvc.zip",
};
const WINDOWS = process.platform === "win32";

export function fetchedUv(storage: string): string {
  return join(storage, WINDOWS ? "uv.exe" : "uv");
}

export function archiveName(): string {
  const [processor, system] = [PROCESSORS[process.arch], SYSTEMS[process.platform]];
  if (!processor || !system) throw new Error(`No uv is known for ${process.platform} on ${process.arch}.`);
  return `uv-${processor}-${system}`;
}

/** Downloads uv, checks it against its published SHA-256, and gives its path. */
export async function fetchUv(storage: string, job: Job): Promise<string> {
  // uv's own installer takes a mirror from the same variable.
  const url = `${process.env.UV_DOWNLOAD_URL || RELEASE}/${archiveName()}`;
  const [checksum] = (await download(`${url}.sha256`, job.signal)).toString().split(/\s/);
  const archive = await download(url, job.signal);
  if (createHash("sha256").update(archive).digest("hex") !== checksum) {
    throw new Error(`${archiveName()} does not match its checksum.`);
  }

  const folder = join(storage, "unpacking");
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "archive"), archive);
    // Windows's own tar reads zip files, unlike Git's. Only the zip has no folder around the program.
    const [program, strip] = WINDOWS ? [join(process.env.SystemRoot ?? "", "System32", "tar.exe"), 0] : ["tar", 1];
    await runLogged({ program, args: ["-xf", "archive", `--strip-components=${strip}`], cwd: folder }, job);
    await rename(join(folder, basename(fetchedUv(storage))), fetchedUv(storage));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return fetchedUv(storage);
}
