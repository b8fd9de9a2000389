import { computed, useSignal } from "@preact/signals";
import { tell } from "../messages";
import { WrongAndRight } from "../parts/controls";
import { Icon, IconButton } from "../parts/Icon";
import type { Mistake } from "../storage/records";
import { all, put, remove } from "../storage/store";
import { Practice } from "./Practice";

const MOST_PHRASES = 3;

/** The mistakes of each confusion, newest first. The commonest confusion comes first. */
const confusions = computed(() => {
  const byRule = new Map<string, Mistake[]>();
  for (const mistake of all("mistake").sort((one, other) => other.saved.localeCompare(one.saved))) {
    byRule.set(mistake.rule, [...(byRule.get(mistake.rule) ?? []), mistake]);
  }
  return [...byRule].sort(([, one], [, other]) => other.length - one.length);
});

export function MyMistakes() {
  return (
    <div class="page">
      <h1>My mistakes</h1>
      <p class="lead">These are the mistakes that you have fixed. The most common ones come first.</p>
      {confusions.value.map(([rule, mistakes]) => (
        <Confusion key={rule} mistakes={mistakes} />
      ))}
      {!confusions.value.length && (
        <div class="box calm">
          <Icon name="pen" />
          <p>There is nothing here yet. Fix an underlined word, and you can practise it here.</p>
          <a href="#write">Go to your text</a>
        </div>
      )}
    </div>
  );
}

function Confusion({ mistakes }: { mistakes: Mistake[] }) {
  const isPractising = useSignal(false);
  const phrases = new Map(mistakes.map((mistake) => [mistake.wrong.toLowerCase(), mistake]));
  const [newest, ...others] = [...phrases.values()].slice(0, MOST_PHRASES) as [Mistake, ...Mistake[]];
  function forget() {
    mistakes.forEach(remove);
    tell({ text: `Removed “${newest.wrong}”.`, undo: () => mistakes.forEach(put), stays: true });
  }
  return (
    <article class="box confusion">
      <div class="row spread">
        <h2>
          <WrongAndRight {...newest} />
        </h2>
        <span class="count">{mistakes.length === 1 ? "1 time" : `${mistakes.length} times`}</span>
      </div>
      {others.map((mistake) => (
        <p key={mistake.id}>
          <WrongAndRight {...mistake} />
        </p>
      ))}
      <p class="note">{newest.reason}</p>
      <div class="row spread">
        <button aria-expanded={isPractising.value} onClick={() => (isPractising.value = !isPractising.value)}>
          {isPractising.value ? "Hide the questions" : "Practise"}
        </button>
        <IconButton name="bin" label={`Remove ${newest.wrong}`} onClick={forget} />
      </div>
      {isPractising.value && <Practice mistakes={mistakes} />}
    </article>
  );
}
