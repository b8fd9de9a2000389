"""Spare the encoder: small models guess, from cheaper evidence, whether the detector could report a word."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wordfit.checker.findings import Sensitivity
from wordfit.checker.first_reader import FirstReader
from wordfit.checker.slots import Slot
from wordfit.checker.trees import Features, Trees
from wordfit.evidence.space import Embeddings
from wordfit.language.parse import Parse


@dataclass(frozen=True)
class Screen:
    """For one sensitivity. Whatever a rule of the lexicon matches always passes."""

    first_reader: FirstReader
    before_masking: Trees
    least_to_read: float
    least_to_mask: float

    def worth_reading(self, parses: Sequence[Parse], slots: list[Slot], features: Features) -> list[Slot]:
        """All the slots of some sentences."""
        promise = promise_of_sentences(parses, slots, self.first_reader.chances(parses, slots, features))
        return [slot for slot in slots if promise[slot.sentence] >= self.least_to_read]

    def worth_masking(self, slots: list[Slot], features: Features) -> np.ndarray:
        """The rows of all the slots of some words."""
        return np.flatnonzero(promise_of_words(slots, self.before_masking.probability(features)) >= self.least_to_mask)


def load_screens(folder: Path, embeddings: Embeddings) -> dict[Sensitivity, Screen]:
    models = FirstReader.load(folder / "first-reader.npz", embeddings), Trees.load(folder / "screen-masking.npz")
    return {
        level: Screen(*models, *least) for level, least in json.loads((folder / "screens.json").read_bytes()).items()
    }


def promise_of_sentences(parses: Sequence[Parse], slots: list[Slot], chances: np.ndarray) -> np.ndarray:
    """The findings to expect for each token that is read."""
    expected = np.bincount(
        np.array([slot.sentence for slot in slots], np.intp), _with_rules(slots, chances), len(parses)
    )
    return expected / [len(parse.words) + 2 for parse in parses]  # the encoder adds a token at each end


def promise_of_words(slots: list[Slot], chances: np.ndarray) -> np.ndarray:
    """For each slot, the best chance among those of its word, since one look serves them all."""
    best: dict[tuple[int, int], float] = {}
    for slot, chance in zip(slots, _with_rules(slots, chances).tolist(), strict=True):
        best[slot.sentence, slot.token] = max(chance, best.get((slot.sentence, slot.token), 0))
    return np.array([best[slot.sentence, slot.token] for slot in slots])


def _with_rules(slots: list[Slot], chances: np.ndarray) -> np.ndarray:
    return np.where([slot.rule is not None for slot in slots], np.inf, chances)
