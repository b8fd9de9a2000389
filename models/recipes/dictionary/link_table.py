"""The counts that `links.py` makes. They name words by lemma, so they outlast a vocabulary."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordfit.explore.phrases import RELATIONS

FILE_NAME = "links.npz"
LEAST_KEPT = 3
KINDS = (*RELATIONS, "noun", "adverb")  # the last two are a word alone, named twice
# A shape is a number. 0 is a use that shows none; a link with a noun has one of NOUN_SHAPES, from 1.
SHAPES = 8
NOUN_SHAPES = ("~", "a ~", "the ~", "your ~", "~s", "the ~s", "your ~s")
BEFORE, AFTER, WITH_OBJECT = 1, 2, 3  # the shapes of the others
# Running text says "the" of what it has already named, where a dictionary says "a".
_NOUN_SHAPE_WEIGHTS = np.array([0, 1.4, 4, 1, 0.9, 1.4, 0.6, 0.9])


class Counted(NamedTuple):
    first: str  # a verb has its particle or preposition
    second: str
    uses: int
    shape: int  # the usual one, or 0
    shaped: int  # uses that show any shape
    sources: int
    damped: float
    association: float  # pointwise mutual information among the links of its kind


class LinkTable:
    def __init__(self, path: Path) -> None:
        with np.load(path) as arrays:
            names, self._arrays = arrays["names"].tolist(), dict(arrays)
        self._by_kind = {kind: {link[:2]: link for link in self._read(kind, names)} for kind in KINDS}

    def of_kind(self, kind: str) -> Iterator[Counted]:
        return iter(self._by_kind[kind].values())

    def get(self, kind: str, first: str, second: str) -> Counted:
        return self._by_kind[kind].get((first, second)) or Counted(first, second, 0, 0, 0, 0, 0, 0)

    def noun_shapes(self) -> dict[str, dict[str, int]]:
        """How often each noun has each shape."""
        rows = self._arrays["shapes"][self._arrays["parts"][:, 0] == KINDS.index("noun"), 1:].tolist()
        return {
            link.first: dict(zip(NOUN_SHAPES, row, strict=True))
            for link, row in zip(self.of_kind("noun"), rows, strict=True)
        }

    def _read(self, kind: str, names: list[str]) -> Iterator[Counted]:
        rows = self._arrays["parts"][:, 0] == KINDS.index(kind)
        parts, shapes, sources, damped = (self._arrays[name][rows] for name in ("parts", "shapes", "sources", "damped"))
        _, firsts, particles, seconds = parts.T
        uses, wholes = shapes.sum(axis=1), np.unique(firsts << 7 | particles, return_inverse=True)[1]
        expected = np.bincount(wholes, uses)[wholes] * np.bincount(seconds, uses)[seconds] / max(1, uses.sum())
        weights = _NOUN_SHAPE_WEIGHTS if "noun" in kind or "subject" in kind else np.arange(SHAPES) > 0
        numbers = uses, (shapes * weights).argmax(axis=1), uses - shapes[:, 0], sources, damped, np.log(uses / expected)
        words = zip(firsts.tolist(), particles.tolist(), strict=True)
        return map(
            Counted,
            (f"{names[first]} {names[particle]}" if particle else names[first] for first, particle in words),
            map(names.__getitem__, seconds.tolist()),
            *(column.tolist() for column in numbers),
        )
