import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { isBeyondPip } from "./causes";
import { findInstaller, INSTALL_PYTHON, type Installer, type MayFetchUv, newUvInstaller } from "./installers";
import { type Job, orAdvise } from "./job";
import { type Command, runLogged, succeeds, withArgs } from "./programs";

const PREFIX = "env-";

/** The private Python environment of one wheel. It is named by the wheel's hash, so an update gets a new one. */
export class Environment {
  readonly python: Command;
  private readonly finished: string;

  private constructor(
    private readonly storage: string,
    private readonly wheel: string,
    private readonly folder: string,
  ) {
    const program = join(folder, process.platform === "win32" ? "Scripts/python.exe" : "bin/python");
    this.python = { program, args: ["-I"], cwd: storage };
    this.finished = join(folder, "finished");
  }

  static async of(wheel: string, storage: string): Promise<Environment> {
    const hash = createHash("sha256").update(await readFile(wheel));
    return new Environment(storage, wheel, join(storage, PREFIX + hash.digest("hex").slice(0, 12)));
  }

  /** False too when the Python that it was made from has been removed. */
  async isReady(signal: AbortSignal): Promise<boolean> {
    return existsSync(this.finished) && hasWordfit(this.python, signal);
  }

  async install(job: Job, mayFetchUv: MayFetchUv): Promise<void> {
    const unlock = await this.waitForOtherWindows(job);
    try {
      if (await this.isReady(job.signal)) return;
      const installer = await findInstaller(this.storage, job, mayFetchUv);
      try {
        await this.fill(installer, job);
      } catch (error) {
        if (installer.name === "uv" || !isBeyondPip(error) || !(await mayFetchUv("network"))) throw error;
        await this.fill(await newUvInstaller(this.storage, job, "Try again."), job);
      }
      await writeFile(this.finished, "");
      // Windows keeps files that another window still uses. The next update removes them.
      await this.removeOthers().catch((error) => job.log(`${String(error)}\n`));
    } finally {
      await unlock().catch((error) => job.log(`${String(error)}\n`));
    }
  }

  private async fill(installer: Installer, job: Job): Promise<void> {
    await rm(this.folder, { recursive: true, force: true });
    job.step("Preparing Python (step 1 of 2)…");
    const creating = runLogged(installer.create(this.folder), job);
    await orAdvise("Wordfit could not get Python.", `Try again, or ${INSTALL_PYTHON}`, creating);
    job.step("Downloading its parts (step 2 of 2). This can take a few minutes…");
    const installing = runLogged(installer.install(this.python.program, this.wheel), job);
    await orAdvise("Wordfit could not download its parts.", "Try again when that is mended.", installing);
  }

  private async waitForOtherWindows(job: Job): Promise<() => Promise<void>> {
    const lockfilePath = join(this.storage, "setup.lock");
    for (;;) {
      try {
        return await lock(this.storage, { lockfilePath, onCompromised: (error) => job.log(`${error.message}\n`) });
      } catch (error) {
        if ((error as NodeJS.ErrnoException).code !== "ELOCKED") throw error;
      }
      job.step("Waiting for another VS Code window…");
      await sleep(1000, undefined, { signal: job.signal });
    }
  }

  private async removeOthers(): Promise<void> {
    for (const name of await readdir(this.storage)) {
      if (name.startsWith(PREFIX) && name !== basename(this.folder)) {
        await rm(join(this.storage, name), { recursive: true, force: true });
      }
    }
  }
}

export function hasWordfit(python: Command, signal: AbortSignal): Promise<boolean> {
  const test = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('wordfit'))";
  return succeeds(withArgs(python, "-c", test), signal);
}
