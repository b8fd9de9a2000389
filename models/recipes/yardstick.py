"""Measure a checker on the yardstick at every threshold, with the yardstick's own scorer."""

import runpy
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from recipes.context.readers import reader
from recipes.folders import Folders
from wordfit.checker.assessor import Assessor
from wordfit.checker.checker import Checker
from wordfit.checker.findings import Engine, Finding, Sensitivity
from wordfit.checker.judge import Judge
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.checker.trees import Trees
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent

SETS = ("jfleg.jsonl.xz", "realec.jsonl.xz", "edited.jsonl.xz", "textbook.txt")

LOWEST_THRESHOLD = 0.3

Findings = dict[str, list[Sequence[Finding]]]  # by set, then by sentence
Scores = dict[str, dict[str, Any]]


class Yardstick:
    def __init__(self, folder: Path) -> None:
        self._scorer = runpy.run_path(str(folder / "score.py"))
        self.sets = {name.partition(".")[0]: self._scorer["read_set"](folder / name) for name in SETS}

    def findings(self, checker: Checker, sensitivity: Sensitivity = "high") -> Findings:
        found: Findings = {}
        for name, sentences in self.sets.items():
            texts = [sentence["text"] for sentence in sentences]
            checker.check("\n\n".join(texts), sensitivity)  # fills the cache in batches
            found[name] = [checker.check(text, sensitivity) for text in texts]
        return found

    def scores(self, found: Findings, threshold: float, show: bool = False) -> Scores:
        scores = {}
        for name, findings in found.items():
            shown = [
                [
                    {"start": f.start, "end": f.end, "fixes": [s.text.lower() for s in f.suggestions]}
                    for f in its
                    if f.confidence >= threshold
                ]
                for its in findings
            ]
            scores[name] = self._scorer["score_marked" if name == "textbook" else "score_corpus"](
                self.sets[name], shown, show
            )
        return scores


def checker_with(folders: Folders, engine: Engine, known: Knowledge, ranker: Trees, detector: Trees) -> Checker:
    context = reader(folders.built / "adapter.npz", folders) if engine == "full" else None
    judge = Judge(ranker, detector, {"normal": LOWEST_THRESHOLD, "high": LOWEST_THRESHOLD})
    return Checker(engine, SentenceChecker(load_parser(None, silent), Assessor(known, context), judge, screens={}))


def summary(scores: Scores) -> str:
    def listed(figures: dict[str, Any], *names: str) -> str:
        return " ".join(f"{name} {figures[name]:g}" for name in names)

    return (
        f"jfleg {listed(scores['jfleg']['pairs'], 'precision', 'f05')}"
        f" content {listed(scores['jfleg']['content_words'], 'f05')}"
        f" | realec {listed(scores['realec']['pairs'], 'precision', 'f05', 'top1', 'top3')}"
        f" | edited {scores['edited']['false_alarms_per_1000_words']}"
        f" | textbook {listed(scores['textbook'], 'top1', 'top3', 'quiet', 'stray')}"
    )
