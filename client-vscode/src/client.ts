import { type OutputChannel, Uri } from "vscode";
import {
  CloseAction,
  DidChangeTextDocumentNotification,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  WorkDoneProgressCancelNotification,
} from "vscode-languageclient/node";
import { type Ignored, offerUndo } from "./ignoring";
import { visibleProgress } from "./progress";
import { PROSE } from "./prose";
import { chosenSettings } from "./settings";
import type { Command } from "./setup/programs";

/** The connection to one server process. */
export class Client extends LanguageClient {
  /** Still true after a stop that cut the download short. */
  readonly isDownloading: () => boolean;

  constructor({ program, args, cwd, env }: Command, log: OutputChannel, onCrash: () => void) {
    const progress = visibleProgress(
      (token) => void this.sendNotification(WorkDoneProgressCancelNotification.type, { token }),
    );
    super(
      "wordfit",
      "Wordfit",
      { command: program, args, options: { cwd, env: { ...process.env, ...env } } },
      {
        documentSelector: PROSE,
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationOptions: { statusNotifications: true, problemNotifications: true },
        initializationFailedHandler: () => false,
        errorHandler: {
          error: () => ({ action: ErrorAction.Continue, handled: true }),
          closed: () => {
            setImmediate(onCrash); // once the library has tidied up
            return { action: CloseAction.DoNotRestart, message: "The server stopped.", handled: true };
          },
        },
        middleware: {
          handleWorkDoneProgress: progress.handle,
          executeCommand: async (command, args, next) => {
            const result: unknown = await next(command, args);
            if (command.startsWith("wordfit.ignoreFor") && result) void offerUndo(result as Ignored);
            return result;
          },
          // The library would hold each change back for 250 ms, and the server does its own waiting.
          didChange: ({ document }) =>
            this.sendNotification(
              DidChangeTextDocumentNotification.type,
              this.code2ProtocolConverter.asChangeTextDocumentParams(document),
            ),
          workspace: {
            configuration: ({ items }) =>
              items.map(({ scopeUri }) => chosenSettings(scopeUri ? Uri.parse(scopeUri) : undefined)),
          },
        },
      },
    );
    this.isDownloading = progress.hasOpenBar;
    this.onDidChangeState(() => this.isRunning() || progress.endAll());
  }

  /** Only logs. The library's own notifications are written for programmers. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
