import { inspect } from "node:util";
import { EventEmitter, type ExtensionContext, type OutputChannel, type Uri } from "vscode";
import { ExecuteCommandRequest } from "vscode-languageclient";
import { Client } from "./client";
import { wordfitCommand } from "./installation";
import { showFailure } from "./notices";
import { type ServerProblem, showProblem, TRY_AGAIN } from "./problems";
import { modelArguments } from "./settings";
import { Problem } from "./setup/job";
import { type Command, withArgs } from "./setup/programs";
import type { DocumentStatus, Status, StatusItem } from "./status";

const MOST_CRASHES = 3;
const CRASH_MEMORY_MS = 10 * 60_000;

interface Session {
  command: Command;
  client: Client;
}

/** Keeps one server running: installs it, starts it, and starts it again after a crash. */
export class Server {
  private session: Promise<Session | undefined> = Promise.resolve(undefined);
  private cancel = new AbortController();
  private crashes: number[] = [];
  private readonly preferences = new EventEmitter<void>();
  readonly onPreferencesChanged = this.preferences.event;

  constructor(
    private readonly context: ExtensionContext,
    private readonly log: OutputChannel,
    private readonly status: StatusItem,
  ) {}

  restart(): Promise<Session | undefined> {
    this.crashes = [];
    return this.replaceSession();
  }

  /** Waits for a start that is under way, or tries again after a failed one. Undefined if the user was told why not. */
  async running(): Promise<Session | undefined> {
    return this.cancel.signal.aborted ? this.restart() : this.session;
  }

  /** Runs one of the server's commands. Undefined if the server failed or was stopped; the log says why. */
  async ask<T>(command: string, ...args: unknown[]): Promise<T | undefined> {
    return execute<T>(await this.running(), command, args);
  }

  /** False if hints are on for the file or folder. This starts no server that has stopped. */
  async showsAnswers(resource?: Uri): Promise<boolean> {
    return (await execute<boolean>(await this.session, "wordfit.showsAnswers", [resource?.toString() ?? null])) ?? true;
  }

  async downloadFullEngine(): Promise<void> {
    await this.ask("wordfit.setUpFullEngine");
  }

  async stop(): Promise<void> {
    this.cancel.abort();
    const client = (await this.session)?.client;
    // A server that does not answer is killed by the library, which also logs it.
    if (client?.isRunning()) await client.stop().catch(() => {});
  }

  private replaceSession(): Promise<Session | undefined> {
    const before = this.session;
    const stopped = this.stop();
    const cancel = (this.cancel = new AbortController());
    return (this.session = stopped.then(async () => {
      const session = await this.start(cancel);
      if (session && (await before)?.client.isDownloading()) void this.downloadFullEngine();
      return session;
    }));
  }

  private async start(cancel: AbortController): Promise<Session | undefined> {
    this.status.reset();
    try {
      const command = await wordfitCommand(this.context, this.log, cancel);
      cancel.signal.throwIfAborted();
      const client = new Client(withArgs(command, "serve", ...modelArguments()), this.log, () => this.crashed(cancel));
      client.onNotification("wordfit/status", (status: Status) => this.status.show(status));
      client.onNotification("wordfit/documentStatus", (status: DocumentStatus) => this.status.showDocument(status));
      client.onNotification("wordfit/problem", (problem: ServerProblem) => void showProblem(problem));
      client.onNotification("wordfit/preferencesChanged", () => this.preferences.fire());
      await client.start().catch(() => this.crashed(cancel));
      return client.isRunning() ? { command, client } : undefined;
    } catch (error) {
      if (cancel.signal.aborted) {
        this.status.show({ state: "cancelled" });
      } else {
        this.log.appendLine(inspect(error));
        this.fail(error instanceof Problem ? error.message : "Wordfit could not start. The log says why.");
      }
      return undefined;
    }
  }

  private crashed(cancel: AbortController): void {
    if (cancel.signal.aborted) return;
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < CRASH_MEMORY_MS), Date.now()];
    if (this.crashes.length > MOST_CRASHES) {
      this.fail("Wordfit keeps crashing, so it has stopped checking. The log may say why.");
    } else {
      void this.replaceSession();
    }
  }

  private fail(message: string): void {
    this.cancel.abort();
    this.status.show({ state: "failed", message });
    void showFailure(message, TRY_AGAIN);
  }
}

async function execute<T>(session: Session | undefined, command: string, args: unknown[]): Promise<T | undefined> {
  const answer = session?.client.sendRequest(ExecuteCommandRequest.type, { command, arguments: args });
  return (await answer?.catch((error) => session?.client.error(`${command} did not finish.`, error))) as T | undefined;
}
