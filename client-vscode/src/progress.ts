import type { Middleware, ProgressToken, WorkDoneProgressReport } from "vscode-languageclient";
import { withCancelButton } from "./notices";

interface Bar {
  report(update: Pick<WorkDoneProgressReport, "message" | "percentage">): void;
  end(): void;
}

/** Shows the server's cancellable work in a notification. The library would hide its Cancel button in the status bar. */
export function visibleProgress(cancel: (token: ProgressToken) => void) {
  const bars = new Map<ProgressToken, Bar | undefined>();

  const handle: Middleware["handleWorkDoneProgress"] = (token, update, next) => {
    if (update.kind === "begin" && update.cancellable) bars.set(token, openBar(update.title, () => cancel(token)));
    const bar = bars.get(token);
    if (update.kind === "end") {
      bar?.end();
      bars.delete(token);
      next(token, update);
    } else if (bar) {
      bar.report(update);
    } else {
      next(token, update);
    }
  };
  return { handle, hasOpenBar: () => bars.size > 0, endAll: () => bars.forEach((bar) => bar?.end()) };
}

function openBar(title: string, cancel: () => void): Bar | undefined {
  let bar: Bar | undefined; // VS Code starts the work at once, so this is set before the return
  let shown = 0;
  void withCancelButton(
    title,
    cancel,
    (progress) =>
      new Promise<void>((end) => {
        bar = {
          end,
          report: ({ message = "", percentage = 0 }) => {
            const increment = Math.max(0, percentage - shown);
            shown += increment;
            progress.report({ message: percentage ? `${message}: ${shown}%` : message, increment });
          },
        };
      }),
  );
  return bar;
}
