import { useSignal } from "@preact/signals";
import { counted, tell, tellProblem } from "../messages";
import { FileButton } from "../parts/controls";
import { Dialog } from "../parts/Dialog";
import { FullEngine } from "../parts/FullEngine";
import { eraseData, exportData, importData } from "../storage/backup";
import { all, hasUnsaved, remove } from "../storage/store";

async function bringBack(file: File): Promise<void> {
  const left = await importData(file);
  if (left) tell({ text: `${counted(left, "item")} could not be read. Keep the file for a newer Wordfit.`, tone: "bad" });
  else if (!hasUnsaved.value) tell({ text: "Your data is back. Your texts are in “My texts”.", tone: "good" });
}

export function MyData() {
  return (
    <div class="page">
      <h1>My data</h1>
      <p class="lead">Your texts, mistakes and ignored words are saved only in this browser.</p>
      <section class="box">
        <h2>Take it with you</h2>
        <p>
          You have {counted(all("draft").length, "text")} and {counted(all("mistake").length, "fixed mistake")}. Save
          everything in one file, and bring it back on any computer.
        </p>
        <div class="row">
          <button class="primary" onClick={exportData}>
            Save in a file
          </button>
          <FileButton accept=".json" onFiles={([file]) => void bringBack(file!).catch(tellProblem)}>
            Bring back from a file
          </FileButton>
        </div>
      </section>
      <IgnoredWords />
      <Erase />
      <FullEngine stay />
    </div>
  );
}

function IgnoredWords() {
  const ignored = all("ignore").sort((one, other) => one.words.localeCompare(other.words));
  return (
    <section class="box">
      <h2>Words that you always ignore</h2>
      {!ignored.length && <p class="soft">There are none.</p>}
      <ul class="list">
        {ignored.map((record) => (
          <li key={record.id}>
            <p>{record.words}</p>
            <button class="quiet" aria-label={`Mark again: ${record.words}`} onClick={() => remove(record)}>
              Mark again
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Erase() {
  const isAsking = useSignal(false);
  const close = () => (isAsking.value = false);
  return (
    <section class="box">
      <h2>Do other people use this computer?</h2>
      <p>They can read your texts. Erase your data before you leave.</p>
      <div class="row">
        <button onClick={() => (isAsking.value = true)}>Erase my data…</button>
      </div>
      {isAsking.value && (
        <Dialog title="Erase all your data?" onClose={close}>
          <p>This removes your texts, mistakes and ignored words from this browser. You cannot undo it.</p>
          <div class="row">
            <button class="danger" onClick={eraseData}>
              Erase everything
            </button>
            <button onClick={exportData}>Save in a file first</button>
          </div>
        </Dialog>
      )}
    </section>
  );
}
