"""How often each pair occurs in the corpus."""

from functools import cached_property
from pathlib import Path
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from wordfit.language.vocabulary import NOUN, VERB, Vocabulary


class Partners(NamedTuple):
    words: np.ndarray
    counts: np.ndarray  # one row a word, as in `PairCounts.of`


def pair_keys(firsts: ArrayLike, nouns: ArrayLike) -> np.ndarray:
    return np.asarray(nouns).astype(np.uint32) << 16 | np.asarray(firsts).astype(np.uint32)


class PairCounts:
    """A pair is an adjective or a verb (`first`) and a noun, by word number."""

    def __init__(self, keys: np.ndarray, counts: np.ndarray, vocabulary: Vocabulary) -> None:
        """`keys` come from `pair_keys`, and ascend."""
        self.keys, self.counts = keys, counts
        self._is_verb = vocabulary.of_class(VERB).astype(np.uint8)
        self._is_noun = vocabulary.of_class(NOUN)

    @classmethod
    def load(cls, path: Path, vocabulary: Vocabulary) -> Self:
        with np.load(path) as arrays:
            nouns = np.repeat(np.arange(len(vocabulary), dtype=np.uint16), arrays["pairs_of_noun"])
            firsts = _joined(arrays["first_steps"]).cumsum(dtype=np.uint16)  # wraps round at each new noun
            return cls(pair_keys(firsts, nouns), _joined(arrays["counts"]), vocabulary)

    def save(self, path: Path) -> None:
        np.savez_compressed(
            path,
            pairs_of_noun=np.bincount(self.keys >> 16, minlength=len(self._is_verb)),
            first_steps=_split(np.diff(self.keys.astype(np.uint16), prepend=np.uint16(0))),
            counts=_split(self.counts),
        )

    def of(self, firsts: ArrayLike, nouns: ArrayLike) -> np.ndarray:
        """For each pair: its count in the whole corpus, in the everyday part, and its strength in the n-gram lists."""
        keys = pair_keys(firsts, nouns)
        at = np.minimum(self.keys.searchsorted(keys), len(self.keys) - 1)
        return self.counts[at] * (self.keys[at] == keys)[..., None].astype(np.float32)

    def ordered(self, words: np.ndarray, partners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The firsts, then the nouns, whichever of the two each word is."""
        noun = self._is_noun[words]
        return np.where(noun, partners, words), np.where(noun, words, partners)

    def with_partner(self, words: np.ndarray, partners: np.ndarray) -> np.ndarray:
        return self.of(*self.ordered(words, partners))

    def count(self, first: int, noun: int) -> int:
        return int(self.of(first, noun)[0])

    def firsts_of(self, noun: int) -> Partners:
        """The adjectives and verbs seen with a noun."""
        rows = slice(*self.keys.searchsorted(pair_keys(0, [noun, noun + 1])))
        return Partners(self.keys[rows].astype(np.uint16), self.counts[rows])

    @cached_property
    def totals(self) -> np.ndarray:
        """Row 0 has each word's count in adjective-noun pairs, row 1 in verb-noun pairs."""
        size, step = len(self._is_verb), 1 << 18  # in steps, to keep the peak of memory low
        totals = np.zeros(2 * size)
        for start in range(0, len(self.keys), step):
            keys, counts = self.keys[start : start + step], self.counts[start : start + step, 0]
            row = self._is_verb[keys & 65535].astype(np.int32) * size
            totals += np.bincount(row + (keys & 65535), counts, 2 * size) + np.bincount(
                row + (keys >> 16), counts, 2 * size
            )
        return totals.reshape(2, size)

    def expected(self, firsts: np.ndarray, nouns: np.ndarray) -> np.ndarray:
        """The count that each pair would have if words met by chance."""
        row = self._is_verb[firsts]
        return self.totals[row, firsts] * self.totals[row, nouns] / (self.totals.sum(axis=1) / 2)[row]

    def association(self, firsts: np.ndarray, nouns: np.ndarray) -> np.ndarray:
        """Pointwise mutual information, smoothed so that an unseen pair of rare words is no surprise."""
        return np.log((self.of(firsts, nouns)[..., 0] + 0.25) / (self.expected(firsts, nouns) + 0.25))


def _split(values: np.ndarray) -> np.ndarray:
    """Low and high bytes apart, column by column, compress far better."""
    return np.stack([values.T & 255, values.T >> 8]).astype(np.uint8)


def _joined(halves: np.ndarray) -> np.ndarray:
    return np.ascontiguousarray((halves[0] | halves[1].astype(np.uint16) << 8).T)
