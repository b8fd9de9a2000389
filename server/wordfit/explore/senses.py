"""Tell which sense of a word is in use: its frequency, a vector of its contexts and a Lesk signature all vote."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from wordfit.explore.contexts import Windows

FILE_NAME = "senses.npz"
SIGNATURE_STEP = 0.04


@dataclass(frozen=True)
class SenseModel:
    """One row a sense. A word's senses are adjacent, in WordNet's order."""

    words: np.ndarray  # ascending
    priors: np.ndarray
    directions: np.ndarray  # 8-bit; times `scales` they are the vectors
    scales: np.ndarray
    signatures: np.ndarray  # word numbers
    signature_weights: np.ndarray  # in SIGNATURE_STEPs; 0 pads a row

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **asdict(self))

    def senses_of(self, word: int) -> slice:
        return slice(*self.words.searchsorted(np.array([word, word + 1], self.words.dtype)))

    def vectors(self, word: int) -> np.ndarray:
        senses = self.senses_of(word)
        return self.directions[senses] * self.scales[senses, None].astype(np.float32)

    def evidence(self, word: int, windows: Windows, contexts: np.ndarray) -> np.ndarray:
        """What each context (a row) adds to the log odds of each sense (a column)."""
        senses = self.senses_of(word)
        known, columns = np.unique(self.signatures[senses], return_inverse=True)
        table = np.zeros((len(known), senses.stop - senses.start), np.float32)
        np.add.at(table, (columns, np.arange(table.shape[1])[:, None]), self.signature_weights[senses] * SIGNATURE_STEP)
        at = known.searchsorted(windows.words).clip(max=len(known) - 1)
        overlap = ((windows.weights * (known[at] == windows.words))[:, None, :] @ table[at])[:, 0]
        return overlap + contexts @ self.vectors(word).T

    def probabilities(self, word: int, windows: Windows, contexts: np.ndarray) -> np.ndarray:
        return softmax(self.priors[self.senses_of(word)] + self.evidence(word, windows, contexts))


def softmax(scores: np.ndarray) -> np.ndarray:
    odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)
