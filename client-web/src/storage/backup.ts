/** All the user's data: saved to a file, brought back from one, or erased. */
import * as v from "valibot";
import { Refusal } from "../api";
import { saveAs } from "../files";
import { newId, now, parsed, type Stored, understood } from "./records";
import { all, attempt, current, everything, forgetUnsaved, put, removeEverything } from "./store";

const backup = v.object({ format: v.literal("wordfit-data"), records: v.array(v.unknown()) });
const erasing = new BroadcastChannel("wordfit-erase");
erasing.onmessage = forgetAndReload;

export function exportData(): void {
  const json = JSON.stringify({ format: "wordfit-data", records: everything() }, null, 1);
  saveAs(`Wordfit data ${now().slice(0, 10)}.json`, new Blob([json], { type: "application/json" }));
}

/** Adds to what is here, and replaces nothing. Returns how many records were not understood. */
export async function importData(file: File): Promise<number> {
  const content = parsed(await file.text());
  if (!v.is(backup, content)) throw new Refusal('This is not a Wordfit data file. Its name ends with ".json".');
  const records = content.records.map(understood);
  records.forEach((record) => record && add(record));
  return records.filter((record) => !record).length;
}

function add(record: Stored): void {
  if (!current(record)) put(record);
  else if (record.type === "draft" && !all("draft").some(({ text }) => text === record.text)) {
    put({ ...record, id: newId() });
  }
}

export function eraseData(): void {
  removeEverything();
  erasing.postMessage(null);
  forgetAndReload();
}

/** Every tab has text in memory. A frozen one may hear of this late, so it leaves what is stored by then. */
function forgetAndReload(): void {
  forgetUnsaved();
  attempt(() => sessionStorage.clear());
  history.replaceState(null, "", "#write");
  location.reload();
}
