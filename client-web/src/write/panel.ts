import { signal } from "@preact/signals";
import type { Mark } from "../editor/marks";
export const tab = signal<"advice" | "dictionary">("advice");
export const isRaised = signal(false);
export function lookUpAtCursor(focus: string) { void focus; }
export function lookUpMark(mark: Mark) { void mark; }
