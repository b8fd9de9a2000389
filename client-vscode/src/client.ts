import { type OutputChannel, Uri } from "vscode";
import {
  CloseAction,
  DidChangeTextDocumentNotification,
  ErrorAction,
  LanguageClient,
  RevealOutputChannelOn,
  WorkDoneProgressCancelNotification,
} from "vscode-languageclient/node";
import { visibleProgress } from "./progress";
import { chosenSettings } from "./settings";
import type { Command } from "./setup/programs";

const LANGUAGES = ["plaintext", "markdown", "latex", "tex", "html", "restructuredtext", "org", "typst", "git-commit"];
export const PROSE = [
  ...["file", "untitled"].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
  { scheme: "vscode-notebook-cell", language: "markdown" },
];

/** The connection to one server process. */
export class Client extends LanguageClient {
  constructor({ program, args, cwd }: Command, log: OutputChannel, onCrash: () => void) {
    const progress = visibleProgress(
      (token) => void this.sendNotification(WorkDoneProgressCancelNotification.type, { token }),
    );
    super(
      "wordfit",
      "Wordfit",
      { command: program, args, options: { cwd } },
      {
        documentSelector: PROSE,
        outputChannel: log,
        revealOutputChannelOn: RevealOutputChannelOn.Never,
        initializationOptions: { statusNotifications: true },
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
    this.onDidChangeState(() => this.isRunning() || progress.endAll());
  }

  /** Only logs. The library's own notifications are written for programmers. */
  override error(message: string, data?: unknown): void {
    super.error(message, data, false);
  }
}
