import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { findInstaller } from "../src/setup/installers";
import { archiveName, fetchUv } from "../src/setup/uv";
import { newFolder, newJob } from "./helpers";

/** Serves a release laid out as uv's are, and gives its files for the test to spoil. */
async function serveRelease(): Promise<Map<string, Buffer>> {
  const [folder, name] = [newFolder(), archiveName().replace(".tar.gz", "")];
  mkdirSync(join(folder, name));
  writeFileSync(join(folder, name, "uv"), "#!/bin/sh\necho unpacked", { mode: 0o755 });
  const archive = execFileSync("tar", ["-czf", "-", name], { cwd: folder });
  const checksum = `${createHash("sha256").update(archive).digest("hex")} *${archiveName()}\n`;
  const files = new Map([
    [`/${archiveName()}`, archive],
    [`/${archiveName()}.sha256`, Buffer.from(checksum)],
  ]);
  const server = createServer(({ url = "" }, response) => {
    if (url.startsWith("/release/")) response.writeHead(302, { location: url.replace("/release", "") }).end();
    else response.writeHead(files.has(url) ? 200 : 404).end(files.get(url));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  vi.stubEnv("UV_DOWNLOAD_URL", `http://127.0.0.1:${(server.address() as AddressInfo).port}/release`);
  return files;
}

describe.skipIf(process.platform === "win32")("fetching uv", () => {
  test("gives a program that runs, and that the next set-up finds", async () => {
    await serveRelease();
    const storage = newFolder();
    const uv = await fetchUv(storage, newJob());
    expect(execFileSync(uv, { encoding: "utf8" })).toBe("unpacked\n");
    expect(readdirSync(storage)).toEqual(["uv"]);
    const installer = await findInstaller(storage, newJob(), () => Promise.resolve(false));
    expect(installer.create("environment").program).toBe(uv);
    expect(installer.install("python", "wheel").env).toMatchObject({ UV_SYSTEM_CERTS: "true" });
  });

  test("keeps nothing of a download that does not match its checksum", async () => {
    (await serveRelease()).set(`/${archiveName()}`, Buffer.from("damaged"));
    const storage = newFolder();
    await expect(fetchUv(storage, newJob())).rejects.toThrow(/checksum/);
    expect(readdirSync(storage)).toEqual([]);
  });

  test("says what to install when the download fails", async () => {
    (await serveRelease()).clear();
    vi.stubEnv("PATH", newFolder());
    const installer = findInstaller(newFolder(), newJob(), () => Promise.resolve(true));
    await expect(installer).rejects.toThrow(/could not download uv.*HTTP 404.*install Python/);
  });
});
