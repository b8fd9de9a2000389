"""Measure an engine on the yardstick at every threshold, with the yardstick's own scorer."""

import runpy
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from recipes.folders import Folders
from wordfit.checker.features import Describer
from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.propose.proposer import Proposer
from wordfit.checker.sentence_checker import by_sentence
from wordfit.checker.trees import Features
from wordfit.checker.writing import FindingWriter, Weighed, applied
from wordfit.evidence.context import ContextModel
from wordfit.evidence.hashed_counts import Hasher
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent
from wordfit.language.sentence import Sentence
from wordfit.language.tidy import tidy

SETS = ("jfleg.jsonl.xz", "edited.jsonl.xz", "manuals.jsonl.xz", "textbook.txt", "wording.txt")

Scores = dict[str, dict[str, Any]]


class _Set(NamedTuple):
    rows: list[dict]  # as the scorer reads them
    sentences: list[Sentence]
    proposals: list[Proposal]
    features: Features


class Yardstick:
    """Reads the sets once, so that other trees and thresholds cost little. Each row counts as one sentence."""

    def __init__(self, folders: Folders, context: ContextModel | None, names: Sequence[str] = SETS) -> None:
        self._scorer, self._known = runpy.run_path(str(folders.yardstick / "score.py")), Knowledge.load(folders.built)
        known, parser, self._sets = self._known, load_parser(None, silent), {}
        proposer, describer = Proposer(known, context), Describer(known, context)
        for name in names:
            rows = self._scorer["read_set"](folders.yardstick / name)
            # The scorer's offsets must hold in the text that is checked.
            texts = [text if len(text := tidy(row["text"])) == len(row["text"]) else row["text"] for row in rows]
            batch = Batch(parser.parse(texts), known.vocabulary, Hasher(known.vocabulary), context, thorough=False)
            proposals = proposer.propose(batch)
            self._sets[Path(name).name.partition(".")[0]] = _Set(
                rows, batch.sentences, proposals, describer.describe(batch, proposals)
            )

    def scores(self, weigh: Callable[[Features], np.ndarray], threshold: float, show: bool = False) -> Scores:
        scores = {}
        for name, (rows, sentences, proposals, features) in self._sets.items():
            weighed = by_sentence(map(Weighed, proposals, weigh(features).tolist()), len(rows))
            found = [
                [
                    {
                        "start": finding.start,
                        "end": finding.end,
                        "fixes": [fix.text.lower() for fix in finding.suggestions],
                        "results": [applied(row["text"], fix.edits) for fix in finding.suggestions],
                    }
                    for finding in FindingWriter(sentence, self._known, british=False).findings(its, threshold)
                ]
                for row, sentence, its in zip(rows, sentences, weighed, strict=True)
            ]
            scores[name] = self._scorer["score_all" if "words" in rows[0] else "score_marked"](rows, found, show)
        return scores


def summary(scores: Scores) -> str:
    def listed(figures: dict[str, Any], *names: str) -> str:
        return " ".join(f"{name.partition('_')[0]} {figures[name]:g}" for name in names)

    parts = []
    for name, its in scores.items():
        if "wording" not in its:
            parts.append(f"{name} {listed(its, 'top1', 'quiet', 'stray')}")
        elif name in ("edited", "manuals"):
            parts.append(f"{name} {its['wording']['false_alarms_per_1000_words']}")
        else:
            figures = listed(its["wording"], "precision", "f05", "top1", "right_per_1000_words")
            parts.append(f"{name} {figures} pairs {its['pairs']['f05']}")
    return " | ".join(parts)
