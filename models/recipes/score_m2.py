"""Score Wordfit on an M2 file with ERRANT, for the kinds of error that are in its field."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, get_args

from wordfit import Wordfit
from wordfit.checker.findings import Engine, Sensitivity
from wordfit.checker.writing import applied
from wordfit.install.pipeline import find_pipeline
from wordfit.install.progress import silent

WORDING = {f"R:{name}" for name in ("NOUN", "VERB", "ADJ", "ADV", "MORPH", "NOUN:INFL")}
WORDING |= {f"{operation}:{name}" for operation in "RMU" for name in ("PREP", "PART")}


class Edit(NamedTuple):
    start: int
    end: int
    text: str
    type: str


def read_m2(path: Path) -> Iterator[tuple[str, list[list[Edit]]]]:
    """Each tokenised sentence, with each annotator's edits."""
    blocks: list[tuple[str, dict[str, list[Edit]]]] = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if line.startswith("S "):
            blocks.append((" ".join(line[2:].split()), {}))
        elif blocks and line.startswith("A ") and len(fields := line[2:].strip().split("|||")) == 6:
            start, end = map(int, fields[0].split())
            edits = blocks[-1][1].setdefault(fields[5], [])
            edits += [] if fields[1] in ("noop", "UNK") else [Edit(start, end, fields[2], fields[1])]
        elif line.strip():
            raise ValueError(f"line {number} is neither a sentence nor an edit")
    return ((text, list(annotators.values()) or [[]]) for text, annotators in blocks)


def score(path: Path, engine: Engine | None, sensitivity: Sensitivity) -> dict[str, float]:
    """The annotators' corrections and Wordfit's first fixes are both aligned and typed afresh by ERRANT."""
    import errant
    import spacy

    sentences, wordfit = list(read_m2(path)), Wordfit(engine)
    annotator = errant.load("en", spacy.load(find_pipeline(None, silent), exclude=["ner"]))
    wordfit.check("\n\n".join(text for text, _ in sentences), sensitivity=sensitivity)  # fills the cache in batches

    def edits(text: str, corrected: str) -> set[Edit]:
        found = annotator.annotate(annotator.parse(text), annotator.parse(corrected)) if corrected != text else []
        return {Edit(edit.o_start, edit.o_end, edit.c_str.lower(), edit.type) for edit in found}

    counts = Counter[str]()
    for text, annotators in sentences:
        findings = wordfit.check(text, sensitivity=sensitivity)
        ours = edits(text, applied(text, [edit for finding in findings for edit in finding.suggestions[0].edits]))
        tallies = [_tally(ours, edits(text, _corrected(text, its))) for its in annotators]
        counts.update(
            max(tallies, key=lambda tally: (tally["right"], tally["hits"], -tally["alarms"], -tally["errors"]))
        )
        counts["words"] += sum(word[0].isalnum() for word in text.split())
    flagged = counts["hits"] + counts["alarms"]
    figures = {
        "precision": (counts["hits"], flagged),
        "recall": (counts["hits"], counts["errors"]),
        "F0.5": (1.25 * counts["hits"], 0.25 * counts["errors"] + flagged),
        "first fix right": (counts["right"], counts["hits"]),
        "right fixes per 1,000 words": (1000 * counts["right"], counts["words"]),
        "false alarms per 1,000 words": (1000 * counts["alarms"], counts["words"]),
    }
    return {"errors": counts["errors"]} | {name: round(a / b, 3) if b else 0.0 for name, (a, b) in figures.items()}


def _corrected(text: str, edits: list[Edit]) -> str:
    words = text.split()
    for edit in sorted(edits, key=lambda edit: edit[:2])[::-1]:
        words[edit.start : edit.end] = edit.text.replace("-NONE-", "").split()
    return " ".join(words)


def _tally(ours: set[Edit], theirs: set[Edit]) -> Counter[str]:
    """An edit where the annotator made one of another kind is neither a hit nor a false alarm."""
    waiting = {edit for edit in theirs if edit.type in WORDING}
    tally = Counter(errors=len(waiting))
    for edit in sorted(ours):
        there = [e for e in sorted(theirs) if e[:2] == edit[:2] or (e.start < edit.end and edit.start < e.end)]
        if hit := next((other for other in there if other in waiting), None):
            waiting.remove(hit)
            tally.update(hits=1, right=hit[:3] == edit[:3])
        tally["alarms"] += not there
    return tally


def main() -> None:
    parser = argparse.ArgumentParser("python -m recipes.score_m2", description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--engine", choices=get_args(Engine))
    parser.add_argument("--sensitivity", choices=get_args(Sensitivity), default="normal")
    options = parser.parse_args()
    try:
        figures = score(options.file, options.engine, options.sensitivity)
    except (OSError, ValueError) as error:
        parser.error(f"{options.file}: {error}")
    for name, value in figures.items():
        print(f"{name}: {value:g}")


if __name__ == "__main__":
    main()
