import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, onTestFinished, vi } from "vitest";
import type { Job } from "../src/setup/job";

afterEach(() => void vi.unstubAllEnvs());

export function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "wordfit é $HOME "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function newJob(signal = new AbortController().signal): Job & { steps: string[] } {
  const steps: string[] = [];
  return { signal, proxies: {}, steps, step: (message) => steps.push(message), log: () => {} };
}
