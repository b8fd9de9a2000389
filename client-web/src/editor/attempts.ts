/** Notices when the learner changes marked words, and asks whether the change is right. */
import type { Text } from "@codemirror/state";
import { ViewPlugin, type ViewUpdate } from "@codemirror/view";
import type { Finding, Verdict } from "../answers";
import { ask } from "../api";
import { tell } from "../messages";
import { hints } from "../status";
import { put } from "../storage/store";
import { shownMarks } from "./ignoring";
import { type Mark, moved, type Span } from "./marks";
import { remember } from "./remembering";
import { change, difference, mistakeOf } from "./steps";
import { view } from "./view";

const PAUSE_MILLISECONDS = 700;
const MOST_GROWTH = 40; // in characters; past it, the learner is writing something else
const MOST_ATTEMPTS = 10;

const NOT_RIGHT = {
  almost: "Almost! That is a good word. Now look at its form, and at the words next to it.",
  marked: "Not yet. Try again.",
  unsure: "That is not an answer that Wordfit knows. Try another word, or ask your teacher.",
};

const praise = ({ fixes }: Finding) => ({ text: `That is right: “${fixes[0]!.phrase}”.`, tone: "good" }) as const;
const fixedMistake = (finding: Finding) => mistakeOf(finding, finding.fixes[0]!);

function judge(before: Text, mark: Mark, after: Text, changed: number): Promise<Verdict> {
  return ask("attempt", { before: before.toString(), marked: mark.start, after: after.toString(), changed });
}

/** For the card's box. The text changes only if the words are right. Returns what to say if they are not. */
export async function tryWords(mark: Mark, words: string): Promise<string | null> {
  const { doc } = view.state;
  const after = doc.replace(mark.reach.start, mark.reach.end, view.state.toText(words.trim()));
  const answer = await judge(doc, mark, after, mark.reach.start);
  if (view.state.doc !== doc) return null;
  if (answer.verdict !== "right") return NOT_RIGHT[answer.verdict];
  const effects = remember.of(fixedMistake(answer.finding));
  change({ changes: difference(doc, after.toString()), effects }, praise(answer.finding));
  return null;
}

interface Attempt {
  before: Text;
  mark: Mark;
  /** Where the mark's words are now. */
  place: Span;
  isNew: boolean;
}

class Attempts {
  private open: Attempt[] = [];
  private timer?: number;

  update({ docChanged, changes, startState, state, transactions }: ViewUpdate): void {
    if (!docChanged) return;
    const touches = ({ start, end }: Span) => changes.touchesRange(start, end) !== false;
    if (transactions.some((each) => each.isUserEvent("input") || each.isUserEvent("delete"))) {
      for (const mark of startState.facet(shownMarks).filter(({ reach }) => touches(reach))) {
        const isOpen = this.open.some(({ place }) => place.start <= mark.start && mark.end <= place.end);
        if (!isOpen && !moved([mark], changes, state.doc).length) {
          this.open.push({ before: startState.doc, mark, place: mark.reach, isNew: true });
        }
      }
    } else {
      this.open = this.open.filter(({ place }) => !touches(place));
    }
    for (const attempt of this.open) {
      attempt.isNew ||= touches(attempt.place);
      attempt.place = { start: changes.mapPos(attempt.place.start, -1), end: changes.mapPos(attempt.place.end, 1) };
    }
    const goesOn = ({ place: { start, end }, mark }: Attempt) =>
      start < end && end - start < mark.words.length + MOST_GROWTH;
    this.open = this.open.filter(goesOn).slice(-MOST_ATTEMPTS);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.judgeNew(), PAUSE_MILLISECONDS);
  }

  destroy(): void {
    clearTimeout(this.timer);
  }

  private async judgeNew(): Promise<void> {
    const { doc } = view.state;
    for (const attempt of this.open.filter(({ isNew }) => isNew)) {
      const answer = await judge(attempt.before, attempt.mark, doc, attempt.place.start).catch(() => null);
      if (!answer || view.state.doc !== doc) return;
      attempt.isNew = false;
      if (answer.verdict === "right") {
        this.open = this.open.filter((each) => each !== attempt);
        put(fixedMistake(answer.finding));
        tell(praise(answer.finding));
      } else if (hints.value && answer.verdict !== "marked") {
        tell({ text: NOT_RIGHT[answer.verdict] }); // the underline has gone, which would pass for "right"
      }
    }
  }
}

export const attempts = ViewPlugin.fromClass(Attempts);
