/** Checks a class's files one by one, then asks for the report. Nothing of it is stored. */
import { signal } from "@preact/signals";
import type { Source } from "../answers";
import { askForFile, readFile, Refusal, ServerGone, stagesOfCheck } from "../api";
import type { Handed } from "../files";
import { problemOf } from "../messages";

export interface Essay extends Handed {
  found?: number;
  problem?: string;
}

export interface ClassCheck {
  essays: Essay[];
  hints: boolean;
  /** In files, with a share of the one that is being checked. */
  done: number;
  report?: { content: Blob; address: string };
  problem?: string;
}

// Systems and Word leave these beside people's files.
const NOT_WORK = /(^|\/)(\.|~\$|__MACOSX\/|(thumbs\.db|desktop\.ini)$)/i;

export const classCheck = signal<ClassCheck | null>(null);
export const hidesAnswers = signal(false);

let running = new AbortController();

export function clearClass(): void {
  running.abort();
  if (classCheck.value?.report) URL.revokeObjectURL(classCheck.value.report.address);
  classCheck.value = null;
}

export async function checkClass(files: Handed[]): Promise<void> {
  clearClass();
  const { signal: stopped } = (running = new AbortController());
  const essays: Essay[] = files.filter(({ path }) => !NOT_WORK.test(path)).map(({ path, file }) => ({ path, file }));
  essays.sort((one, other) => one.path.localeCompare(other.path, undefined, { numeric: true }));
  const hints = hidesAnswers.value;
  const show = (done: number, more?: Partial<ClassCheck>) =>
    stopped.aborted || (classCheck.value = { essays, hints, done, ...more });
  const sources: (Source & { path: string })[] = [];
  try {
    if (!essays.length) throw new Refusal("There are no files to check.");
    for (const [number, essay] of essays.entries()) {
      show(number);
      try {
        const source = await readFile(essay.file, "report", stopped);
        for await (const { findings, done, complete, problem } of stagesOfCheck({ ...source, hints }, stopped)) {
          if (complete) Object.assign(essay, problem && !findings.length ? { problem } : { found: findings.length });
          show(number + done);
        }
        if (!essay.problem) sources.push({ ...source, path: essay.path });
      } catch (error) {
        if (stopped.aborted || error instanceof ServerGone) throw error;
        essay.problem = problemOf(error);
      }
    }
    show(essays.length);
    const failures = essays.flatMap(({ path, problem }) => (problem ? { path, problem } : []));
    const page = await askForFile("report", { essays: sources, failures, hints }, stopped);
    const content = new Blob([page], { type: "text/html" });
    show(essays.length, { report: { content, address: URL.createObjectURL(content) } });
  } catch (error) {
    if (!stopped.aborted) show(0, { problem: problemOf(error) });
  }
}
