import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { tryWords } from "../editor/attempts";
import type { Mark } from "../editor/marks";
import { applyFix, ignoreAlways, ignoreHere } from "../editor/steps";
import { KIND_NAMES } from "../kinds";
import { problemOf } from "../messages";
import { IconButton } from "../parts/Icon";
import { lookUpMark } from "./lookingUp";

export function Card({ mark, close }: { mark: Mark; close: () => void }) {
  const { kind, phrase, fixes, topic } = mark.finding;
  function lookUp(word: string) {
    lookUpMark(mark, word);
    close();
  }
  return (
    <div
      class="card"
      role="dialog"
      aria-label={`${KIND_NAMES[kind]}: ${phrase}`}
      aria-describedby="card-reason"
      onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && close()}
    >
      <div class="row spread">
        <span class={`kind ${kind}`}>{KIND_NAMES[kind]}</span>
        <IconButton name="close" label="Close" onClick={close} />
      </div>
      {fixes.length ? <Answer mark={mark} /> : <TryFirst mark={mark} />}
      <div class="row actions">
        <button class="quiet" onClick={() => ignoreHere(mark)}>
          Ignore
        </button>
        <button class="quiet" onClick={() => ignoreAlways(mark)}>
          Always ignore
        </button>
        {topic && (
          <button class="quiet last" onClick={() => lookUp(topic)}>
            Look up “{topic}”
          </button>
        )}
      </div>
    </div>
  );
}

function Answer({ mark }: { mark: Mark }) {
  const { phrase, fixes, reason, example } = mark.finding;
  return (
    <>
      <p class="soft">
        Change <s>{phrase}</s> to:
      </p>
      <div class="row fixes">
        {fixes.map((fix, place) => (
          <button
            key={fix.phrase}
            class={place ? "" : "primary"}
            data-first={place ? undefined : true}
            onClick={() => applyFix(mark, fix)}
          >
            {fix.phrase || "no word"}
          </button>
        ))}
      </div>
      <p id="card-reason">{reason}</p>
      {example && (
        <p class="example">
          <span class="unseen">Example: </span>
          <i>{example.text}</i> <small>{example.credit}</small>
        </p>
      )}
    </>
  );
}

function TryFirst({ mark }: { mark: Mark }) {
  const box = useRef<HTMLInputElement>(null);
  const reply = useSignal("");
  const [start, end] = [mark.start - mark.reach.start, mark.end - mark.reach.start];
  async function check(event: Event) {
    event.preventDefault();
    reply.value = "";
    reply.value = (await tryWords(mark, box.current!.value).catch(problemOf)) ?? "";
  }
  return (
    <form onSubmit={(event) => void check(event)}>
      <label id="card-reason" for="card-words">
        Look at <b>{mark.words.slice(start, end)}</b>. Can you fix it?
      </label>
      <div class="row field">
        <input
          id="card-words"
          ref={box}
          data-first
          defaultValue={mark.words.replaceAll("\n", " ")}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onFocus={({ currentTarget }) => reply.value || currentTarget.setSelectionRange(start, end)}
        />
        <button class="primary">Check</button>
      </div>
      <p role="status" class="reply">
        {reply}
      </p>
    </form>
  );
}
