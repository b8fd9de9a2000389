import { causeOf } from "./causes";

/** A slow piece of work, as the code that does it sees it. */
export interface Job {
  signal: AbortSignal;
  /** For each program that downloads. */
  proxies: Record<string, string>;
  step(message: string): void;
  log(text: string): void;
}

/** A failure whose message tells the user what to do. */
export class Problem extends Error {}

/** Turns a failure of `work` into a Problem that says what failed, why, and what to do. */
export async function orAdvise<T>(what: string, advice: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw cause instanceof Problem ? cause : new Problem(`${what} ${causeOf(cause)} ${advice}`, { cause });
  }
}
