"""Weigh the evidence: one set of trees ranks each slot's candidates, and another decides whether its word is wrong."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np

from wordfit.checker.assessor import Assessment
from wordfit.checker.candidates import Candidates
from wordfit.checker.findings import Engine, Sensitivity
from wordfit.checker.trees import Features, Trees
from wordfit.evidence.relations import WordRelations

MAX_SUGGESTIONS = 3
MIN_FIRST_FIT = 0.15  # with no candidate this likely to be a teacher's choice, a finding has no good suggestion
MIN_OTHER_FIT = 0.06
MAX_ALTERNATIVES = 8


class Verdicts(NamedTuple):
    features: Features  # one row a slot, as the detector saw it
    confidence: np.ndarray
    fits: np.ndarray  # one a candidate: the probability that a teacher would choose it


@dataclass(frozen=True)
class Judge:
    ranker: Trees
    detector: Trees
    thresholds: dict[Sensitivity, float]

    @classmethod
    def load(cls, folder: Path, engine: Engine) -> Self:
        thresholds = json.loads((folder / "thresholds.json").read_bytes())[engine]
        return cls(
            Trees.load(folder / f"{engine}-ranker.npz"), Trees.load(folder / f"{engine}-detector.npz"), thresholds
        )

    def weigh(self, assessment: Assessment) -> Verdicts:
        fits = self.ranker.probability(assessment.candidates.features)
        features = with_best_candidate(assessment, fits)
        return Verdicts(features, self.detector.probability(features), fits)


def with_best_candidate(assessment: Assessment, fits: np.ndarray) -> Features:
    """Each slot's features, and those of its best candidate; -1 where it has none."""
    slots, size = assessment.candidates.slot, len(assessment.slots)
    order = np.lexsort((-fits, slots))
    best = order[np.diff(slots[order], prepend=-1) > 0]
    features = dict(assessment.features)
    for name, values in (assessment.candidates.features | {"fit": fits}).items():
        if name not in ("role", "has_rule"):  # the slot's own
            features[f"best_{name}"] = np.full(size, -1, np.float32)
            features[f"best_{name}"][slots[best]] = values[best]
    return features


def ranked(assessment: Assessment, fits: np.ndarray, slot: int) -> list[tuple[int, float]]:
    """A slot's candidates and their fits, best first."""
    rows = slice(*assessment.candidates.slot.searchsorted([slot, slot + 1]))
    return sorted(zip(assessment.candidates.word[rows].tolist(), fits[rows].tolist(), strict=True), key=lambda c: -c[1])


def worth_offering(assessment: Assessment, fits: np.ndarray, slot: int, relations: WordRelations) -> list[int]:
    """Where a rule applies, only its words, since its reason is shown beside them."""
    candidates, rule = ranked(assessment, fits, slot), assessment.slots[slot].rule
    if rule:
        return [word for word, _ in candidates if word in rule.right]
    if not candidates or candidates[0][1] < MIN_FIRST_FIT:
        return []
    words: list[int] = []
    for word in (word for word, fit in candidates if fit >= MIN_OTHER_FIT):
        # "decrease" and "increase" suit the same sentences, but cannot both be what the writer meant.
        if len(words) < MAX_SUGGESTIONS and not relations.between(np.array(words), np.array(word))["barred"].any():
            words.append(word)
    return words


def fitting_alternatives(candidates: Candidates, ranker: Trees, equals: list[int]) -> list[int]:
    """One slot's candidates that both keep its word's meaning and suit its sentence, best first."""
    features = candidates.features
    closeness, similarity = features["wordnet_closeness"], features["similarity"]
    same_meaning = ((closeness >= 20) & (similarity >= 0.3)) | (closeness >= 60) | (features["rule_rank"] > 0)
    same_meaning |= (features["learner_swaps"] + 1.0 * features["essay_swaps"] >= 2) & (similarity >= 0.45)
    same_meaning |= (features["association"] >= 1) & (features["count"] >= 2) & ((closeness > 0) | (similarity >= 0.5))
    same_meaning |= np.isin(candidates.word, equals)
    # A pair seen once or twice, such as "pay a speech", is no improvement on a common one.
    suits = (features["count"] >= np.log1p(5)) | (features["count_gain"] >= -1.5)
    if "context_masked" in features:
        suits &= (features["context_masked_shortfall"] >= -7) | (features["count"] >= 2)
    rows = np.flatnonzero(same_meaning & suits & (features["level"] < 7))
    return candidates.word[rows[np.argsort(-ranker.probability(features)[rows])]][:MAX_ALTERNATIVES].tolist()
