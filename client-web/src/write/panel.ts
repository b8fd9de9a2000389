/** What the side panel shows. */
import { signal } from "@preact/signals";

export const tab = signal<"advice" | "dictionary">("advice");
/** On a phone, the panel is a drawer. */
export const isRaised = signal(false);
