"""Train the screens to imitate the full engine, and measure what they lose."""

from dataclasses import asdict
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor
from tqdm import tqdm

from recipes.context.readers import reader
from recipes.folders import SEED, Folders, write_json
from recipes.marked import MarkedSentence, read_essays, read_realec
from recipes.table import corpus_sentences, end_to_end
from recipes.trees import exported, stacked
from recipes.yardstick import Findings, Yardstick, summary
from wordfit.checker.assessor import Assessor
from wordfit.checker.checker import Checker
from wordfit.checker.judge import Judge
from wordfit.checker.screen import load_screens, promise_of_sentences, promise_of_words
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.checker.slots import Slot, columns_of
from wordfit.checker.trees import Features, Trees
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent

LOST_BEFORE_READING, LOST_BEFORE_MASKING = 0.01, 0.005  # shares of the findings on held-out learners' sentences
NEARLY_REPORTED = 0.3
_TREES = {"learning_rate": 0.1, "max_depth": 6, "l2_regularization": 10, "early_stopping": False, "random_state": SEED}
_BATCH = 512


class _Judged(NamedTuple):
    """One row a slot."""

    slots: list[Slot]
    features: Features
    confidence: np.ndarray  # the detector's, or 0 where it was not asked


def build_screens(folders: Folders) -> None:
    known, judge = Knowledge.load(folders.built), Judge.load(folders.built, "full")
    sentences = read_realec(folders, known.vocabulary) + read_essays(folders, known.vocabulary)
    sentences += [sentence for sentence in corpus_sentences(folders, known) if sentence.source == "edited"]
    everything, suspects = _judged(sentences, Assessor(known, reader(folders.built / "adapter.npz", folders)), judge)
    held_out = np.array([sentence.is_real and sentence.fold == 0 for sentence in sentences])
    of_everything, of_suspects = (columns_of(judged.slots)["sentence"] for judged in (everything, suspects))

    reading = _fitted(
        HistGradientBoostingClassifier(max_iter=100, min_samples_leaf=100, max_features=0.5, **_TREES),
        everything.features, everything.confidence >= NEARLY_REPORTED, ~held_out[of_everything],
    )  # fmt: skip
    masking = _fitted(
        HistGradientBoostingRegressor(max_iter=150, min_samples_leaf=30, **_TREES),
        suspects.features, np.log(suspects.confidence / (1 - suspects.confidence)), ~held_out[of_suspects],
    )  # fmt: skip
    for name, trees in (("reading", reading), ("masking", masking)):
        np.savez_compressed(folders.built / f"screen-{name}.npz", allow_pickle=False, **asdict(trees))

    parses = [sentence.parse for sentence in sentences]
    to_read = promise_of_sentences(parses, everything.slots, reading.probability(everything.features))[of_suspects]
    to_mask = promise_of_words(suspects.slots, masking.probability(suspects.features))
    cuts = {}
    for sensitivity, threshold in judge.thresholds.items():
        found = held_out[of_suspects] & (suspects.confidence >= threshold)
        cuts[sensitivity] = _cut(to_read[found], LOST_BEFORE_READING), _cut(to_mask[found], LOST_BEFORE_MASKING)
    write_json(folders.built / "screens.json", cuts)


def print_screen_table(folders: Folders) -> None:
    yardstick, judge = Yardstick(folders.yardstick), Judge.load(folders.built, "full")
    assessor = Assessor(Knowledge.load(folders.built), reader(folders.built / "adapter.npz", folders))
    plain, screened = (
        Checker("full", SentenceChecker(load_parser(None, silent), assessor, judge, screens))
        for screens in ({}, load_screens(folders.built))
    )
    for sensitivity in judge.thresholds:
        before, after = (yardstick.findings(checker, sensitivity) for checker in (plain, screened))
        for name in before:
            wanted, got = _places(before, name), _places(after, name)
            print(f"{sensitivity} {name}: kept {len(wanted & got)} of {len(wanted)}, added {len(got - wanted)}")
        print(f"{sensitivity}: {summary(yardstick.scores(after, 0))}", flush=True)


def _judged(sentences: list[MarkedSentence], assessor: Assessor, judge: Judge) -> tuple[_Judged, _Judged]:
    """All slots with what is known before reading, and the suspects with what is known before masking."""
    parses = [sentence.parse for sentence in sentences]
    slots = assessor.slots(parses)
    cheap, suspects, seen, confidences = assessor.cheap_features(slots, columns_of(slots)), [], [], []
    starts = columns_of(slots)["sentence"].searchsorted(range(0, len(parses) + _BATCH, _BATCH)).tolist()
    for start, end in tqdm(list(pairwise(starts)), "judge sentences", mininterval=10):
        assessment = assessor.assess(parses, slots[start:end])
        suspects += assessment.slots
        seen.append({name: v for name, v in assessment.features.items() if name in cheap or _is_from_reading(name)})
        confidences += judge.weigh(assessment).confidence.tolist()
    confidence_of = {slot[1:]: confidence for slot, confidence in zip(suspects, confidences, strict=True)}
    return (
        _Judged(slots, cheap, np.array([confidence_of.get(slot[1:], 0) for slot in slots])),
        _Judged(suspects, end_to_end(seen), np.array(confidences)),
    )


def _is_from_reading(feature: str) -> bool:
    return feature.startswith("context_") and "masked" not in feature


def _fitted(
    model: HistGradientBoostingClassifier | HistGradientBoostingRegressor,
    features: Features,
    target: np.ndarray,
    rows: np.ndarray,
) -> Trees:
    return exported(model.fit(stacked(features)[rows], target[rows]), features)


def _cut(promise: np.ndarray, lost: float) -> float:
    return float(f"{np.quantile(promise, lost, method='lower'):.3g}")


def _places(found: Findings, name: str) -> set[tuple[int, int, tuple[str, ...]]]:
    return {(n, f.start, tuple(fix.text for fix in f.suggestions)) for n, its in enumerate(found[name]) for f in its}
