import type { Status } from "../answers";
import { ask } from "../api";
import { tellProblem } from "../messages";
import { status } from "../status";

function act(action: "start" | "stop" | "decline"): void {
  ask<Status>("full-engine", { action }).then((fresh) => (status.value = fresh), tellProblem);
}

/** The offer of the download. Once declined, it shows only where it is asked to `stay`. */
export function FullEngine({ stay = false }: { stay?: boolean }) {
  const offer = status.value?.full_engine;
  if (!offer || (offer.declined && !stay && !offer.progress)) return null;
  const { megabytes, progress, problem } = offer;
  const share = progress?.total ? progress.done / progress.total : undefined;
  return (
    <section class="offer" aria-label="The full engine">
      <h2>{progress ? "Getting the full engine…" : "Find more mistakes"}</h2>
      {progress ? (
        <>
          <progress key={share === undefined} aria-label="Download" value={share} />
          <div class="row spread">
            <p>{share === undefined ? "Please wait." : `${Math.floor(100 * share)}%.`} You can go on writing.</p>
            <button onClick={() => act("stop")}>Stop</button>
          </div>
        </>
      ) : (
        <>
          <p>Wordfit’s full engine is one download of {megabytes} MB. Your text stays on this computer.</p>
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <div class="row">
            <button class="primary" onClick={() => act("start")}>
              {problem ? "Try again" : "Get the full engine"}
            </button>
            {!stay && (
              <button class="quiet" onClick={() => act("decline")}>
                No, thanks
              </button>
            )}
          </div>
        </>
      )}
    </section>
  );
}
