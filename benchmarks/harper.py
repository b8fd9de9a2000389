"""harper.js on the same texts, through its `LocalLinter` with the default rules, in a new process for each."""

import json
import shutil
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks import ROOT
from benchmarks import table as rows
from benchmarks.essays import in_pieces, typing
from benchmarks.measures import STARTS, p95, run
from benchmarks.table import HARPER, Table

_MOST_WORDS_WHOLE = 10_000
_PARAGRAPHS_A_PIECE = 6  # of sizes from 75 to 7,600 words, none gave it more words a second


def measure(table: Table, texts: dict[int, str], folder: Path) -> None:
    node = shutil.which("node")
    if not node or not (ROOT / "benchmarks" / "node_modules").exists():
        raise SystemExit("harper.js is not installed. Use `python scripts/run.py benchmark`, which needs Node.")
    for words, text in texts.items():
        pieces = [text] if words <= _MOST_WORDS_WHOLE else in_pieces(text, _PARAGRAPHS_A_PIECE)
        edited = list(islice(typing(pieces[0]), 40 if len(pieces[0].split()) < 2000 else 5))
        (job := folder / "job.json").write_text(json.dumps({"pieces": pieces, "edited": edited}), encoding="utf-8")
        runs = [run(node, ROOT / "benchmarks" / "harper.js", job) for _ in range(STARTS if words == min(texts) else 1)]
        done = runs[-1]
        if words == min(texts):
            start = median(each.first_output for each in runs)
            table.add(rows.START.format(words), HARPER, start, "s")
            table.add(rows.START_TO_ALL.format(words), HARPER, start, "s")
        table.add(rows.WHOLE.format(words), HARPER, words / done.figures["check"], "words/s")
        table.add(rows.KEYSTROKE.format(words), HARPER, p95(done.figures["keystrokes"]), "ms")
        table.add(rows.MEMORY.format(words), HARPER, done.megabytes, "MB")
        if len(pieces) > 1:
            table.notes.append(
                f"harper.js gets the {words:,} words in pieces of about {words // len(pieces):,}, the size that suits "
                "it best, and a keystroke there rechecks only one piece."
            )
    version = run(node, "--version").output.decode().strip()
    table.notes.append(
        f"harper.js 2.10 runs on Node {version}, and is timed in its own process, with no protocol. It gets 40 "
        "keystrokes, or 5 on a long text. It checks grammar and spelling, so this compares waiting, not equal work."
    )
