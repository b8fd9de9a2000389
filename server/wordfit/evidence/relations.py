"""Which words may be confused with which: by WordNet, by spelling, and by what learners have done."""

from pathlib import Path
from typing import Self

import numpy as np

# Each is a byte. The counts of swaps are of this word written where the other belonged.
RELATIONS = ("wordnet_closeness", "spelling_likeness", "learner_swaps", "reverse_swaps", "barred")
# A barred word is never offered: it is an antonym, or the same word in another spelling.


class WordRelations:
    def __init__(self, keys: np.ndarray, values: np.ndarray, record: np.ndarray) -> None:
        """`keys` are `word << 16 | other`, ascending. `record` counts each word's uses by learners, and errors."""
        self._keys, self._values, self.record = keys, values, record

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(arrays["key_steps"].cumsum(dtype=np.uint32), arrays["values"].T, arrays["record"])

    def save(self, path: Path) -> None:
        steps = np.diff(self._keys, prepend=np.uint32(0))
        np.savez_compressed(path, key_steps=steps, values=np.ascontiguousarray(self._values.T), record=self.record)

    def related(self, word: int) -> np.ndarray:
        rows = slice(*self._keys.searchsorted(np.array([word, word + 1], np.uint32) << 16))
        return self._keys[rows][self._values[rows, RELATIONS.index("barred")] == 0] & 65535

    def between(self, words: np.ndarray, others: np.ndarray) -> dict[str, np.ndarray]:
        keys = words.astype(np.uint32) << 16 | others.astype(np.uint32)
        at = np.minimum(self._keys.searchsorted(keys), len(self._keys) - 1)
        return dict(zip(RELATIONS, self._values[at].T * (self._keys[at] == keys), strict=True))
