import { computed, useSignal } from "@preact/signals";
import { goToCard, openMark } from "../editor/card";
import { checkProblem, progress } from "../editor/checking";
import type { Mark } from "../editor/marks";
import { doc, marks } from "../editor/view";
import { KIND_NAMES } from "../kinds";
import { counted } from "../messages";
import { Switch, WrongAndRight } from "../parts/controls";
import { FullEngine } from "../parts/FullEngine";
import { Icon } from "../parts/Icon";
import { hints, setHints, status } from "../status";
import { isRaised } from "./panel";

/** The list is drawn at each keystroke, so a book's findings come a part at a time. */
const ROWS_AT_A_TIME = 200;

const summary = computed(() => {
  const count = marks.value.length;
  if (!doc.value.length) return "Start writing";
  if (progress.value !== "done") return progress.value === "checking" ? "Checking…" : "Not checked";
  return count ? `${counted(count, "word")} to look at` : checkProblem.value ? "Not checked" : "Nothing found";
});
const isClear = computed(() => !marks.value.length);

export function Advice() {
  const isLocked = status.value?.hints ?? false;
  return (
    <>
      <div class="row spread heading">
        <h2 aria-live="polite">{summary}</h2>
        <Switch on={hints.value} disabled={isLocked} onChange={setHints}>
          Let me try first
        </Switch>
      </div>
      {isLocked && <p class="soft">Here you always try first. Wordfit tells you when you are right.</p>}
      {checkProblem.value && <p class="problem">{checkProblem}</p>}
      {isClear.value ? <Calm /> : <Findings />}
      <FullEngine />
    </>
  );
}

function Calm() {
  return (
    <div class="calm">
      <Icon name={summary.value === "Nothing found" ? "tick" : "pen"} />
      <p>Wordfit underlines words that do not fit. Click one to get help.</p>
      <p class="soft">It does not check grammar or spelling, and it does not find every mistake.</p>
    </div>
  );
}

function Findings() {
  const most = useSignal(ROWS_AT_A_TIME);
  function go(mark: Mark) {
    isRaised.value = false;
    goToCard(mark);
  }
  return (
    <>
      <ol class="findings" aria-label="Marked words">
        {marks.value.slice(0, most.value).map((mark) => {
          const { kind, phrase, fixes } = mark.finding;
          return (
            <li>
              <button aria-haspopup="dialog" aria-expanded={mark === openMark.value} onClick={() => go(mark)}>
                {fixes[0] ? <WrongAndRight wrong={phrase} right={fixes[0].phrase} /> : <span>{phrase}</span>}{" "}
                <span class={`kind ${kind}`}>{KIND_NAMES[kind]}</span>
              </button>
            </li>
          );
        })}
      </ol>
      {marks.value.length > most.value && <button onClick={() => (most.value += ROWS_AT_A_TIME)}>Show more</button>}
    </>
  );
}
