import type { Kind } from "./answers";

/** Each kind has its own underline too, in styles/marks.css. */
export const KIND_NAMES: Record<Kind, string> = {
  word: "Word choice",
  preposition: "Preposition",
  form: "Word form",
  countability: "One or many",
  adverb: "Adverb",
  phrase: "Fixed phrase",
};
