import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Question } from "../answers";
import { ask } from "../api";
import { problemOf } from "../messages";
import { Icon } from "../parts/Icon";
import type { Mistake } from "../storage/records";

export function Practice({ mistakes }: { mistakes: Mistake[] }) {
  const questions = useSignal<Question[]>([]);
  const note = useSignal("Looking for sentences…");
  useEffect(() => {
    ask<Question[]>("practice", { mistakes }).then(
      (found) => {
        questions.value = found;
        note.value = found.length ? "Choose the words for each gap." : "Wordfit has no questions for this mistake.";
      },
      (error) => (note.value = problemOf(error)),
    );
  }, []);
  return (
    <div class="practice">
      <p class="soft" role="status">
        {note}
      </p>
      {questions.value.map((question) => (
        <GapFill key={question.before + question.after} {...question} />
      ))}
    </div>
  );
}

function GapFill({ before, after, choices, answer, credit }: Question) {
  const chosen = useSignal<string | null>(null);
  const isRight = chosen.value === answer;
  return (
    <fieldset class="question">
      <legend>
        {before}
        <span class="gap">{isRight ? answer : <span class="unseen">gap</span>}</span>
        {after}
      </legend>
      <div class="row">
        {choices.map((choice) => (
          <button
            key={choice}
            class={choice !== chosen.value ? "" : isRight ? "right" : "wrong"}
            aria-pressed={choice === chosen.value}
            onClick={() => (chosen.value = choice)}
          >
            {choice === chosen.value && <Icon name={isRight ? "tick" : "close"} />}
            {choice || "(no word)"}
          </button>
        ))}
        <p role="status">{chosen.value !== null && (isRight ? "That is right." : "No. Try again.")}</p>
      </div>
      <small>{credit}</small>
    </fieldset>
  );
}
