/**
 * The records in localStorage. Each has a key of its own, so two tabs never write over each other's lists.
 * One that cannot be written stays in memory and is tried again. One that is not understood is never touched.
 */
import { batch, computed, signal } from "@preact/signals";
import { newId, parsed, type RecordOf, type Stored, understood } from "./records";

const PREFIX = "wordfit/";

interface Slot {
  /** What localStorage held when this tab last looked. */
  json: string | null;
  record?: Stored;
  unsaved?: true;
}

const slots = new Map<string, Slot>();
const changes = signal(0);
const everySlot = computed(() => (void changes.value, [...slots.values()]));

export const hasUnsaved = computed(() => everySlot.value.some((slot) => slot.unsaved));
export const hasUnreadable = computed(() => everySlot.value.some(isUnreadable));

type Address = Pick<Stored, "type" | "id">;
const keyOf = ({ type, id }: Address) => `${PREFIX}${type}/${id}`;

export function all<T extends Stored["type"]>(type: T): RecordOf<T>[] {
  return everySlot.value.flatMap(({ record }) => (record?.type === type ? [record as RecordOf<T>] : []));
}

/** With those that are not understood, as they are. */
export function everything(): unknown[] {
  refreshAll();
  return everySlot.value.map(({ record, json }) => record ?? parsed(json ?? ""));
}

/** What is stored at this moment, even if the news has not reached this tab. */
export function current(address: Address): Stored | "unreadable" | undefined {
  const slot = refresh(keyOf(address));
  return slot && isUnreadable(slot) ? "unreadable" : slot?.record;
}

export function put(record: Stored): void {
  if (current(record) === "unreadable") return;
  slots.set(keyOf(record), { json: slots.get(keyOf(record))?.json ?? null, record, unsaved: true });
  writeUnsaved();
}

export function remove(address: Address): void {
  if (current(address) === "unreadable") return;
  slots.delete(keyOf(address));
  attempt(() => localStorage.removeItem(keyOf(address)));
  writeUnsaved();
}

export function removeEverything(): void {
  storedKeys().forEach((key) => localStorage.removeItem(key));
}

export function forgetUnsaved(): void {
  slots.forEach((slot, key) => slot.unsaved && slots.delete(key));
  changes.value++;
}

export function watchStorage(): void {
  refreshAll();
  addEventListener("storage", ({ key }) => (key === null ? refreshAll() : key.startsWith(PREFIX) && refresh(key)));
  addEventListener("focus", refreshAll); // a frozen tab misses events
  addEventListener("beforeunload", (event) => hasUnsaved.value && event.preventDefault());
}

function writeUnsaved(): void {
  batch(() => {
    for (const [key, slot] of slots) {
      if (!slot.unsaved || refresh(key) !== slot) continue;
      const json = JSON.stringify(slot.record);
      attempt(() => {
        localStorage.setItem(key, json);
        slots.set(key, { json, record: slot.record });
      });
    }
    changes.value++;
  });
}

function refreshAll(): void {
  batch(() => new Set([...slots.keys(), ...storedKeys()]).forEach(refresh));
}

function refresh(key: string): Slot | undefined {
  const slot = slots.get(key);
  const json = attempt(() => localStorage.getItem(key)) ?? null;
  if (json === (slot?.json ?? null)) return slot;
  if (slot?.unsaved && slot.record?.type === "draft") {
    const record = { ...slot.record, id: newId() };
    slots.set(keyOf(record), { json: null, record, unsaved: true });
  }
  if (json === null) slots.delete(key);
  else slots.set(key, { json, record: understood(parsed(json)) });
  changes.value++;
  return slots.get(key);
}

function isUnreadable(slot: Slot): boolean {
  return !slot.record;
}

function storedKeys(): string[] {
  return attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
}

/** Storage may be full, or forbidden altogether. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
