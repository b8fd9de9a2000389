/** Files may be dropped anywhere. One file opens in the editor; more are a class. */
import { checkClass } from "./class/classCheck";
import { dropped } from "./files";
import { tellProblem } from "./messages";
import { goTo, place } from "./navigation";
import { openFile } from "./write/documents";

export function watchDrops(): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    dropped(event.dataTransfer!)
      .then((files) => {
        if (files.length === 1 && place.value !== "class") return openFile(files[0]!.file);
        goTo("class");
        return checkClass(files);
      })
      .catch(tellProblem);
  });
}
