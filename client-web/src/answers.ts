/** What the server's routes answer. Offsets count UTF-16 units, as JavaScript's do. */

export type Kind = "word" | "preposition" | "form" | "countability" | "adverb" | "phrase";

export interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface Example {
  text: string;
  credit: string;
}

export interface Fix {
  phrase: string;
  edits: Edit[];
}

export interface Finding {
  start: number;
  end: number;
  kind: Kind;
  /** The fault among its nearest words. */
  phrase: string;
  /** The same wherever these words are used in this way. */
  name: string;
  rule: string;
  /** The word to look up, if any. */
  topic: string | null;
  reason: string | null;
  example: Example | null;
  fixes: Fix[];
}

export interface Checked {
  findings: Finding[];
  complete: boolean;
  /** From 0 to 1. */
  done: number;
  /** Why the findings may not be all. */
  problem: string | null;
}

/** A right attempt's finding has only the fix that the learner found. */
export type Verdict = { verdict: "right"; finding: Finding } | { verdict: "almost" | "marked" | "unsure" };

export interface Question {
  before: string;
  after: string;
  choices: string[];
  answer: string;
  credit: string;
}

export interface Status {
  visitor: boolean;
  hints: boolean;
  /** Null where there is nothing to download, or this visitor may not. */
  full_engine: {
    megabytes: number;
    declined: boolean;
    progress: { what: string; done: number; total: number } | null;
    problem: string | null;
  } | null;
}

export interface Source {
  text: string;
  format: string;
}
