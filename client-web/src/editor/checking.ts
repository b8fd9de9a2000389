/** Keeps the marks up to date. One request is under way at a time, so fast typing needs no delay. */
import { ChangeSet } from "@codemirror/state";
import { ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { signal } from "@preact/signals";
import { ServerGone, stagesOfCheck } from "../api";
import { problemOf } from "../messages";
import { hints } from "../status";
import { markOf, moved, setMarks } from "./marks";
import { endOfComposition, view } from "./view";

/** "unchecked": the server has gone. */
export const progress = signal<"checking" | "done" | "unchecked">("checking");
export const checkProblem = signal<string | null>(null);

const NOTHING = [{ findings: [], complete: true, problem: null }];
const SLOW_MILLISECONDS = 400;

class Checking {
  private sinceRequest?: ChangeSet;
  private stop = new AbortController();
  private running = false;
  private wanted = false;

  constructor() {
    this.restart();
  }

  update({ docChanged, changes }: ViewUpdate): void {
    if (!docChanged) return;
    this.sinceRequest = this.sinceRequest?.compose(changes);
    void this.run();
  }

  restart(): void {
    this.stop.abort();
    this.stop = new AbortController();
    progress.value = "checking";
    void this.run();
  }

  destroy(): void {
    this.wanted = false;
    this.stop.abort();
  }

  private async run(): Promise<void> {
    this.wanted = true;
    if (this.running) return;
    this.running = true;
    await Promise.resolve(); // until the editor's update is over
    while (this.wanted) await this.checkOnce(this.stop.signal);
    this.running = false;
  }

  private async checkOnce(stopped: AbortSignal): Promise<void> {
    await endOfComposition();
    if (stopped.aborted) return;
    const text = view.state.doc.toString();
    const request = { text, near: view.state.selection.main.head, hints: hints.value };
    const slow = setTimeout(() => (progress.value = "checking"), SLOW_MILLISECONDS);
    this.wanted = false;
    this.sinceRequest = ChangeSet.empty(text.length);
    try {
      for await (const { findings, complete, problem } of text.trim() ? stagesOfCheck(request, stopped) : NOTHING) {
        await endOfComposition();
        if (stopped.aborted) return;
        const marks = findings.map((finding) => markOf(finding, text));
        view.dispatch({ effects: setMarks.of(moved(marks, this.sinceRequest, view.state.doc)) });
        progress.value = complete ? "done" : "checking";
        checkProblem.value = problem;
        if (this.wanted) return;
      }
    } catch (error) {
      if (stopped.aborted) return;
      progress.value = "unchecked";
      checkProblem.value = error instanceof ServerGone ? null : problemOf(error);
    } finally {
      clearTimeout(slow);
    }
  }
}

export const checking = ViewPlugin.fromClass(Checking);

export function checkAgain(): void {
  view.plugin(checking)?.restart();
}
