import { draftId, view } from "../editor/view";
import { tell } from "../messages";
import { Dialog } from "../parts/Dialog";
import { Icon, IconButton } from "../parts/Icon";
import type { Draft } from "../storage/records";
import { deleteDraft, drafts, newDraft, openDraft, titleOf } from "./drafts";

const when = new Intl.DateTimeFormat("en-GB", { dateStyle: "long", timeStyle: "short" });

export function MyTexts({ close }: { close: () => void }) {
  function open(draft?: Draft) {
    if (!draft) newDraft();
    else if (draft.id !== draftId.value) openDraft(draft);
    close();
    requestAnimationFrame(() => view.focus());
  }
  function remove(draft: Draft) {
    const undo = deleteDraft(draft);
    close();
    tell({ text: `Deleted “${titleOf(draft)}”.`, undo, stays: true });
  }
  return (
    <Dialog title="My texts" onClose={close}>
      <p class="soft">Wordfit saves your texts in this browser while you write.</p>
      <ul class="list">
        {drafts.value.map((draft) => (
          <li key={draft.id}>
            <button class="choice" aria-current={draft.id === draftId.value} onClick={() => open(draft)}>
              <b>{titleOf(draft)}</b>
              <span class="soft">{when.format(new Date(draft.saved))}</span>
            </button>
            <IconButton name="bin" label={`Delete ${titleOf(draft)}`} onClick={() => remove(draft)} />
          </li>
        ))}
      </ul>
      <button class="primary" onClick={() => open()}>
        <Icon name="plus" />
        New text
      </button>
    </Dialog>
  );
}
