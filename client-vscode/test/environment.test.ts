import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import which from "which";
import { Environment } from "../src/setup/environment";
import { newFolder, newJob } from "./helpers";

vi.setConfig({ testTimeout: 300_000 });

const PYTHON = which.sync(process.platform === "win32" ? "python" : "python3");
const WRITE_WHEEL = `
import sys, zipfile
with zipfile.ZipFile(sys.argv[1], "w") as wheel:
    wheel.writestr("wordfit/__init__.py", f"print({sys.argv[2]!r})")
    wheel.writestr("wordfit-1.dist-info/METADATA", "Metadata-Version: 2.1\\nName: wordfit\\nVersion: 1\\n" + sys.argv[3])
    wheel.writestr("wordfit-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
    wheel.writestr("wordfit-1.dist-info/RECORD", "")
`;
const refuse = () => Promise.resolve(false);
const isReady = (environment: Environment) => environment.isReady(newJob().signal);

/** A wheel whose package prints `greeting` when it is imported. */
function wheelSaying(greeting: string, metadata = ""): string {
  const wheel = join(newFolder(), "wordfit-1-py3-none-any.whl");
  execFileSync(PYTHON, ["-c", WRITE_WHEEL, wheel, greeting, metadata]);
  return wheel;
}

function greetingOf({ python }: Environment): string {
  return execFileSync(python.program, [...python.args, "-c", "import wordfit"], { encoding: "utf8" }).trim();
}

function takeUvOffPath(): void {
  const python = execFileSync(PYTHON, ["-c", "import sys; print(sys._base_executable)"], { encoding: "utf8" }).trim();
  const folders = [dirname(python), ...(process.env.PATH ?? "").split(delimiter)];
  vi.stubEnv("PATH", folders.filter((path) => !which.sync("uv", { path, nothrow: true })).join(delimiter));
}

test("a Python alone is enough, without uv", async () => {
  const environment = await Environment.of(wheelSaying("hello"), newFolder());
  takeUvOffPath();
  await environment.install(newJob(), refuse);
  expect(greetingOf(environment)).toBe("hello");
  expect(existsSync(which.sync("pip", { path: dirname(environment.python.program) }))).toBe(true);
});

test("behind a SOCKS proxy, which pip cannot use, uv is offered", async () => {
  const environment = await Environment.of(wheelSaying("hello", "Requires-Dist: absent"), newFolder());
  takeUvOffPath();
  vi.stubEnv("PIP_INDEX_URL", "http://127.0.0.1:1/simple");
  const proxies = { http_proxy: "socks5h://127.0.0.1:1", https_proxy: "socks5h://127.0.0.1:1", no_proxy: "none" };
  const ask = vi.fn(refuse);
  await expect(environment.install({ ...newJob(), proxies }, ask)).rejects.toThrow(/cannot use your SOCKS proxy/);
  expect(ask).toHaveBeenCalledExactlyOnceWith("network");
});

test("with neither uv nor Python, a refusal says what to install", async () => {
  const environment = await Environment.of(wheelSaying("hello"), newFolder());
  vi.stubEnv("PATH", newFolder());
  await expect(environment.install(newJob(), refuse)).rejects.toThrow(/install Python \(3\.11/);
});

describe("an environment", () => {
  test("is replaced when the wheel changes, even under the same version", async () => {
    const storage = newFolder();
    const old = await Environment.of(wheelSaying("old"), storage);
    await old.install(newJob(), refuse);
    const updated = await Environment.of(wheelSaying("new"), storage);
    expect([await isReady(old), await isReady(updated)]).toEqual([true, false]);
    await updated.install(newJob(), refuse);
    expect(greetingOf(updated)).toBe("new");
    expect(readdirSync(storage)).toHaveLength(1);
  });

  test("is unfinished after a cancel, and finished after a retry", async () => {
    const environment = await Environment.of(wheelSaying("hello"), newFolder());
    const cancel = new AbortController();
    const cancelAtInstall = (text: string) => text.includes("pip install") && setImmediate(() => cancel.abort());
    await expect(environment.install({ ...newJob(cancel.signal), log: cancelAtInstall }, refuse)).rejects.toThrow();
    expect(await isReady(environment)).toBe(false);
    await environment.install(newJob(), refuse);
    expect(await isReady(environment)).toBe(true);
  });

  test("is made once when two windows start together", async () => {
    const [wheel, storage, jobs] = [wheelSaying("hello"), newFolder(), [newJob(), newJob()]];
    await Promise.all(jobs.map(async (job) => (await Environment.of(wheel, storage)).install(job, refuse)));
    expect(jobs.flatMap((job) => job.steps).filter((step) => step.includes("step 1"))).toHaveLength(1);
    expect(greetingOf(await Environment.of(wheel, storage))).toBe("hello");
  });

  test("is made again when its Python has gone", async () => {
    const environment = await Environment.of(wheelSaying("hello"), newFolder());
    await environment.install(newJob(), refuse);
    rmSync(environment.python.program);
    await environment.install(newJob(), refuse);
    expect(greetingOf(environment)).toBe("hello");
  });

  test("that cannot be installed shows the cause", async () => {
    const wheel = wheelSaying("hello");
    writeFileSync(wheel, "damaged");
    const environment = await Environment.of(wheel, newFolder());
    await expect(environment.install(newJob(), refuse)).rejects.toThrow(/could not download its parts. The cause: .*(invalid|zip)/i);
    expect(await isReady(environment)).toBe(false);
  });
});
