import { serverIsGone } from "../api";
import { announcement, message } from "../messages";
import { status } from "../status";
import { exportData } from "../storage/backup";
import { hasUnreadable, hasUnsaved } from "../storage/store";
import { Icon, IconButton } from "./Icon";

/** What stays true for a while, above every part of the page. */
export function Banners() {
  return (
    <div role="alert">
      {status.value?.visitor && (
        <p class="banner">Your text goes to another computer ({location.hostname}) to be checked. It is not saved there.</p>
      )}
      {serverIsGone.value && (
        <p class="banner bad">
          Wordfit has stopped, so it cannot check now. You can go on writing: your text stays here.{" "}
          {status.value?.visitor ? "Please tell your teacher." : "Start Wordfit again to check it."}
        </p>
      )}
      {hasUnsaved.value && (
        <p class="banner bad">
          Your work is not saved: this browser’s storage is full or turned off. Keep this page open, and delete an old
          text or{" "}
          <button class="link" onClick={exportData}>
            save your data in a file
          </button>
          .
        </p>
      )}
      {hasUnreadable.value && (
        <p class="banner">Some of your data cannot be shown. It may be from a newer Wordfit. It is still saved.</p>
      )}
    </div>
  );
}

export function Toast() {
  const told = message.value;
  const close = () => (message.value = null);
  function undo() {
    close();
    told?.undo?.();
  }
  return (
    <>
      <div class="toasts" role="status">
        {told && (
          <div class={`toast ${told.tone ?? ""}`}>
            {told.tone && <Icon name={told.tone === "good" ? "tick" : "warning"} />}
            <p>{told.text}</p>
            {told.undo && (
              <button class="link" onClick={undo}>
                Undo
              </button>
            )}
            <IconButton name="close" label="Close the message" onClick={close} />
          </div>
        )}
      </div>
      <p class="unseen" role="status">
        {announcement}
      </p>
    </>
  );
}
