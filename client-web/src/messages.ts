/** What the page tells the user in passing. */
import { signal } from "@preact/signals";
import { Refusal } from "./api";

export interface Message {
  text: string;
  tone?: "good" | "bad";
  undo?: () => void;
  /** For an Undo that nothing else offers. */
  stays?: true;
}

const SECONDS_SHOWN = 8;

export const message = signal<Message | null>(null);
/** For screen readers only. */
export const announcement = signal("");

/** Bad news stays until it is closed. */
export function tell(told: Message): void {
  message.value = told;
  if (told.tone === "bad" || told.stays) return;
  setTimeout(() => message.value === told && (message.value = null), 1000 * SECONDS_SHOWN);
}

export function problemOf(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return "Something went wrong. Please try again.";
}

export function tellProblem(error: unknown): void {
  tell({ text: problemOf(error), tone: "bad" });
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
