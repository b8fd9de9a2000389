import { commands, type Progress, ProgressLocation, window } from "vscode";

export const LIMITS = "Wordfit checks word choice only, and does not find every error.";

/** VS Code makes "[text](command:…)" in a notification a live link, and a file's name can hold one. */
export function asText(text: string): string {
  return text.replaceAll("](", "] (");
}

export interface Button {
  title: string;
  command: string;
  args?: unknown[];
}

/** Runs the command of the notification's button, if one is pressed. */
export async function pressed(notification: Thenable<Button | undefined>): Promise<void> {
  const button = await notification;
  if (button) await commands.executeCommand(button.command, ...(button.args ?? []));
}

/** Says what went wrong, with these buttons and one for the log. */
export function showFailure(message: string, ...buttons: Button[]): Promise<void> {
  return pressed(window.showErrorMessage(message, ...buttons, { title: "Show the log", command: "wordfit.showLog" }));
}

/** Shows progress, with a Cancel button, until `work` ends. */
export async function withCancelButton<T>(
  title: string,
  cancel: () => void,
  work: (progress: Progress<{ message?: string; increment?: number }>) => Promise<T>,
): Promise<T> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, (progress, token) => {
    token.onCancellationRequested(cancel);
    return work(progress);
  });
}
