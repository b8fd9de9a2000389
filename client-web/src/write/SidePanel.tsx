import { computed } from "@preact/signals";
import { marks } from "../editor/view";
import { IconButton } from "../parts/Icon";
import { Advice } from "./Advice";
import { Dictionary } from "./Dictionary";
import { isRaised, tab } from "./panel";

const TABS = { advice: "Advice", dictionary: "Dictionary" } as const;
const count = computed(() => marks.value.length);

export function SidePanel() {
  function show(name: keyof typeof TABS) {
    tab.value = name;
    isRaised.value = true;
  }
  function switchByArrow({ key }: KeyboardEvent) {
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    show(tab.value === "advice" ? "dictionary" : "advice");
    document.getElementById(`tab-${tab.value}`)?.focus();
  }
  return (
    <aside class={`panel${isRaised.value ? " raised" : ""}`} aria-label="Help with your words">
      <div class="tabs">
        <div role="tablist" onKeyDown={switchByArrow}>
          {(["advice", "dictionary"] as const).map((name) => (
            <button
              key={name}
              id={`tab-${name}`}
              role="tab"
              aria-selected={name === tab.value}
              aria-controls={name}
              tabIndex={name === tab.value ? 0 : -1}
              onClick={() => show(name)}
            >
              {TABS[name]}
              {name === "advice" && count.value > 0 && <span class="count">{count}</span>}
            </button>
          ))}
        </div>
        <IconButton
          name="up"
          label={isRaised.value ? "Hide the help" : "Show the help"}
          onClick={() => (isRaised.value = !isRaised.value)}
        />
      </div>
      <div id="advice" role="tabpanel" aria-labelledby="tab-advice" hidden={tab.value !== "advice"}>
        <Advice />
      </div>
      <div id="dictionary" role="tabpanel" aria-labelledby="tab-dictionary" hidden={tab.value !== "dictionary"}>
        <Dictionary />
      </div>
    </aside>
  );
}
