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
  return { handle, endAll: () => bars.forEach((bar) => bar?.end()) };
}

function openBar(title: string, cancel: () => void): Bar | undefined {
  let bar: Bar | undefined; // VS Code starts the work at once, so this is set before the return
  void withCancelButton(
    title,
    cancel,
    (progress) =>
      new Promise<void>((end) => {
        bar = {
          end,
          // A number, because VS Code's bar cannot go back when the next file starts.
          report: ({ message = "", percentage }) =>
            progress.report({ message: percentage ? `${message}: ${percentage}%` : message }),
        };
      }),
  );
  return bar;
}
