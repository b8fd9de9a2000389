import { commands, type Progress, ProgressLocation, window } from "vscode";

export const LIMITS = "Wordfit checks word choice only, and does not find every error.";

/** VS Code makes "[text](command:…)" in a notification a live link, and a file's name can hold one. */
export function asText(text: string): string {
  return text.replaceAll("](", "] (");
}

/** Says what went wrong, with a button for the log and perhaps one to try again. */
export async function showFailure(message: string, retryCommand?: string): Promise<void> {
  const buttons = [
    ...(retryCommand ? [{ title: "Try again", command: retryCommand }] : []),
    { title: "Show the log", command: "wordfit.showLog" },
  ];
  const chosen = await window.showErrorMessage(message, ...buttons);
  if (chosen) await commands.executeCommand(chosen.command);
}

/** Shows progress, with a Cancel button, until `work` ends. */
export async function withCancelButton<T>(
  title: string,
  cancel: () => void,
  work: (progress: Progress<{ message?: string }>) => Promise<T>,
): Promise<T> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) => {
    token.onCancellationRequested(cancel);
    return work(progress);
  });
}
