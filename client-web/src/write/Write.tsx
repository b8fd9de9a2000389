import { computed } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { doc, hasMouse, view } from "../editor/view";
import { Icon } from "../parts/Icon";
import { openSample } from "./documents";
import { SidePanel } from "./SidePanel";
import { Toolbar } from "./Toolbar";

const isEmpty = computed(() => doc.value.length === 0);

export function Write({ hidden }: { hidden: boolean }) {
  const sheet = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    sheet.current!.append(view.dom);
    if (hasMouse()) view.focus();
  }, []);
  function trySample() {
    openSample();
    if (hasMouse()) view.focus();
  }
  return (
    <div class="write" hidden={hidden}>
      <h1 class="unseen">Write</h1>
      <div class="paper">
        <Toolbar />
        <div class="sheet">
          <div ref={sheet} class="editor" />
          {isEmpty.value && (
            <button class="sample" onClick={trySample}>
              <Icon name="pen" />
              Try a sample essay
            </button>
          )}
        </div>
        <p id="keys" hidden>
          F8 goes to the next marked word. Alt and Enter give help with the word at the cursor.
        </p>
      </div>
      <SidePanel />
    </div>
  );
}
