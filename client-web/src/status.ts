/** What the server allows, and whether the learner sees hints or answers. */
import { computed, effect, signal } from "@preact/signals";
import type { Status } from "./answers";
import { ask, serverIsGone } from "./api";
import { all, put } from "./storage/store";

const POLL_MILLISECONDS = 1000;

export const status = signal<Status | null>(null);

const chosenHints = computed(() => all("setting").some(({ id, value }) => id === "hints" && value));
export const hints = computed(() => chosenHints.value || (status.value?.hints ?? false));
export const setHints = (value: boolean) => put({ version: 1, type: "setting", id: "hints", value });

export function watchStatus(): void {
  const refresh = () => ask<Status>("status").then((fresh) => (status.value = fresh), noticedElsewhere);
  const isChanging = computed(() => serverIsGone.value || Boolean(status.value?.full_engine?.progress));
  effect(() => {
    void refresh();
    if (!isChanging.value) return;
    const timer = setInterval(() => void refresh(), POLL_MILLISECONDS);
    return () => clearInterval(timer);
  });
}

/** A banner shows that the server has gone. */
function noticedElsewhere(): void {}
