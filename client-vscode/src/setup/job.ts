/** A slow piece of work, as the code that does it sees it. */
export interface Job {
  signal: AbortSignal;
  step(message: string): void;
  log(text: string): void;
}

/** A failure whose message tells the user what to do. */
export class Problem extends Error {}

/** Turns a failure of `work` into a Problem with this advice. */
export async function orAdvise<T>(advice: string, work: Promise<T>): Promise<T> {
  try {
    return await work;
  } catch (cause) {
    throw cause instanceof Problem ? cause : new Problem(advice, { cause });
  }
}
