import { redo, redoDepth, undoDepth } from "@codemirror/commands";
import { computed, useSignal } from "@preact/signals";
import { undoLast } from "../editor/steps";
import { doc, editorState, view } from "../editor/view";
import { FileButton } from "../parts/controls";
import { Icon } from "../parts/Icon";
import { openFile } from "./documents";
import { DownloadDialog } from "./DownloadDialog";
import { lookUpAtCursor } from "./lookingUp";
import { MyTexts } from "./MyTexts";

const canUndo = computed(() => undoDepth(editorState.value) > 0);
const canRedo = computed(() => redoDepth(editorState.value) > 0);
const hasText = computed(() => doc.value.length > 0);

export function Toolbar() {
  const dialog = useSignal<"texts" | "download" | null>(null);
  const close = () => (dialog.value = null);
  return (
    <div class="toolbar">
      <button class="quiet" onClick={() => (dialog.value = "texts")}>
        <Icon name="texts" />
        <span>My texts</span>
      </button>
      <FileButton class="quiet" accept=".docx,.txt" onFiles={([file]) => void openFile(file!)}>
        <Icon name="open" />
        <span>Open</span>
      </FileButton>
      <button class="quiet" disabled={!hasText.value} onClick={() => (dialog.value = "download")}>
        <Icon name="download" />
        <span>Download</span>
      </button>
      <button class="quiet" title="Look up the word at the cursor" onClick={() => lookUpAtCursor("take focus")}>
        <Icon name="search" />
        <span>Look up</span>
      </button>
      <button class="quiet step" title="Undo" disabled={!canUndo.value} onClick={undoLast}>
        <Icon name="undo" />
        <span>Undo</span>
      </button>
      <button class="quiet step" title="Redo" disabled={!canRedo.value} onClick={() => redo(view) && view.focus()}>
        <Icon name="redo" />
        <span>Redo</span>
      </button>
      {dialog.value === "texts" && <MyTexts close={close} />}
      {dialog.value === "download" && <DownloadDialog close={close} />}
    </div>
  );
}
