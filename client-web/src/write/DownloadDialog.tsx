import { view } from "../editor/view";
import { isWordFile } from "../files";
import { tell, tellProblem } from "../messages";
import { Dialog } from "../parts/Dialog";
import { downloadOriginalWithComments, downloadText, downloadWithComments, originalOfDraft } from "./documents";
import { openedFile } from "./drafts";

export function DownloadDialog({ close }: { close: () => void }) {
  const original = originalOfDraft();
  const isUnchanged = original?.text === view.state.doc.toString();

  function choice(title: string, about: string, download: () => Promise<void> | void) {
    async function choose() {
      close();
      tell({ text: "Making your file…" });
      await download();
      tell({ text: "Your file is ready. Look in your downloads.", tone: "good" });
    }
    return (
      <li>
        <button class="choice" onClick={() => void choose().catch(tellProblem)}>
          <b>{title}</b>
          <span class="soft">{about}</span>
        </button>
      </li>
    );
  }

  return (
    <Dialog title="Download" onClose={close}>
      <ul class="list">
        {original &&
          choice(
            "Your Word file with comments",
            `A copy of ${original.file.name}, with its pictures and styles.` +
              (isUnchanged ? "" : " It does not have the changes that you made here."),
            () => downloadOriginalWithComments(original),
          )}
        {!isUnchanged &&
          choice("New Word file with comments", "The text on this page, with Wordfit’s advice.", downloadWithComments)}
        {choice("Text only", "The text on this page, as a .txt file.", downloadText)}
      </ul>
      {!original && isWordFile(openedFile() ?? "") && (
        <p class="soft">For a copy with your pictures and styles, open {openedFile()} again.</p>
      )}
    </Dialog>
  );
}
