"""Edit, open and close documents at random in a real server, then compare its diagnostics with a fresh check's."""

import argparse
import random
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from benchmarks import essays
from benchmarks.editor import WatchingEditor
from wordfit import Wordfit

ENCODINGS = ("utf-8", "utf-16", "utf-32")
MOST_GROWTH = 0.1
_FORMATS = ("text", "markdown", "latex", "html", "rst", "org", "typst")
_ERRORS = ("He gave a small speech. ", "I did a mistake. ", "We had strong rain. ")
_SCRAPS = (*"é€😀 .\n\r\f\u2028\0*`$<{e", "\r\n", "\n\n", "\ud800 ", " مرحبا ", "e\u0301")
_LONGEST = 800  # characters
_WARM_UP = 0.2  # of the steps


@dataclass
class Outcome:
    compared: int  # diagnostics
    differing: list[str]  # the URIs of documents
    warm_megabytes: float
    megabytes: float  # the most after warm-up
    log: str

    @property
    def passed(self) -> bool:
        return not self.differing and not self.log and self.megabytes <= self.warm_megabytes * (1 + MOST_GROWTH)


def soak(folder: Path, fresh: Wordfit, encoding: str, steps: int, documents: int, seed: int = 0) -> Outcome:
    rng, pool = random.Random(f"{seed} {encoding}"), essays.sentences(None)
    formats = {(folder / f"{number}").as_uri(): _FORMATS[number % len(_FORMATS)] for number in range(documents)}
    uris, editor, sizes = list(formats), WatchingEditor(folder, fresh.engine, encoding), []
    try:
        for step in range(steps):
            uri = uris[step] if step < documents else rng.choice(uris)
            if uri not in editor.texts:
                editor.open(uri.rpartition("/")[2], f"{rng.choice(pool)} 😀 {rng.choice(_ERRORS)}", formats[uri])
            elif rng.random() < 0.05:
                editor.close(uri)
            else:
                editor.change(uri, _edited(editor.texts[uri], rng, pool))
            if uri in editor.texts and rng.random() < 0.3:  # the other steps come in bursts, and overtake the checks
                editor.wait_for(uri)
                for diagnostic in editor.latest[uri]["diagnostics"][:1]:
                    editor.hover(uri, diagnostic["range"]["start"])
                    editor.actions(uri, diagnostic)
                if step >= _WARM_UP * steps:
                    sizes.append(editor.server.memory_info().rss / 1e6)
        editor.wait_for_rest()
        sizes.append(editor.server.memory_info().rss / 1e6)
    finally:
        log = editor.quit()
    compared, differing = 0, []
    for uri, format in formats.items():
        published = editor.latest[uri]["diagnostics"]
        shown = [(editor.span(uri, d["range"]), d["message"]) for d in published] if uri in editor.texts else published
        expected = [(slice(f.start, f.end), f.message) for f in fresh.check(editor.texts.get(uri, ""), format)]
        compared += len(expected)
        differing += [uri] if shown != expected else []
    return Outcome(compared, differing, sizes[0], max(sizes), log)


def _edited(text: str, rng: random.Random, pool: list[str]) -> str:
    at, chance = rng.randint(0, len(text)), rng.random()
    if chance < 0.2 or len(text) > _LONGEST:
        return text[:at] + text[at + rng.choice((1, 10, 200)) :]
    if chance < 0.7:
        return text[:at] + rng.choice(_SCRAPS) + text[at:]
    at = text.find(". ", at) + 2 if ". " in text[at:] else 0
    return text[:at] + (rng.choice(_ERRORS) if chance < 0.8 else f"{rng.choice(pool)} ") + text[at:]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python scripts/run.py soak", description=__doc__)
    parser.add_argument("--steps", type=int, default=20_000, help="shared among the three position encodings")
    parser.add_argument("--documents", type=int, default=50)
    parser.add_argument("--engine", choices=("light", "full"), default="light")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    fresh, steps, passed = Wordfit(options.engine), max(options.documents, -(-options.steps // len(ENCODINGS))), True
    print("| encoding | steps | diagnostics compared | documents that differ | after warm-up | most since |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for encoding in ENCODINGS:
        with tempfile.TemporaryDirectory() as folder:
            outcome = soak(Path(folder), fresh, encoding, steps, options.documents, options.seed)
        memory = f"{outcome.warm_megabytes:.0f} MB | {outcome.megabytes:.0f} MB"
        print(f"| {encoding} | {steps:,} | {outcome.compared} | {len(outcome.differing)} | {memory} |", flush=True)
        sys.stderr.write(outcome.log)
        passed &= outcome.passed
    print("\nPassed." if passed else "\nFailed.")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
