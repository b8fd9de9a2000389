import { useLayoutEffect, useRef } from "preact/hooks";
import { view } from "../editor/view";
import { betterWords, dictionaryElement, takeBetterWord } from "./lookingUp";

export function Dictionary() {
  const holder = useRef<HTMLDivElement>(null);
  const better = betterWords.value;
  useLayoutEffect(() => holder.current!.append(dictionaryElement), []);
  return (
    <div onKeyDown={({ key, isComposing }) => key === "Escape" && !isComposing && view.focus()}>
      {better && (
        <section class="better" aria-labelledby="better">
          <h2 id="better">Other words for “{better.word}”</h2>
          <div class="row">
            {better.fixes.map((fix) => (
              <button key={fix.phrase} onClick={() => takeBetterWord(fix)}>
                {fix.phrase}
              </button>
            ))}
          </div>
        </section>
      )}
      <div ref={holder} />
    </div>
  );
}
