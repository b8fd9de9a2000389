import { signal } from "@preact/signals";

export const PLACES = { write: "Write", mistakes: "My mistakes", class: "My class", data: "My data" };
export type Place = keyof typeof PLACES;

function placeInAddress(): Place {
  const name = location.hash.slice(1);
  return Object.hasOwn(PLACES, name) ? (name as Place) : "write";
}

export const place = signal(placeInAddress());
addEventListener("hashchange", () => (place.value = placeInAddress()));

export function goTo(next: Place): void {
  place.value = location.hash = next;
}
