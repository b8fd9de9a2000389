"""The semantic space: count vectors for words and frequent phrases, and word embeddings."""

from collections.abc import Mapping
from pathlib import Path
from typing import Self

import numpy as np

NEIGHBOURS = 10
_ROWS_AT_ONCE = 64


class Embeddings:
    """Word2vec vectors by word number, with each word's nearest neighbours of its own class."""

    def __init__(self, directions: np.ndarray, neighbours: np.ndarray) -> None:
        self.directions, self.neighbours = directions, neighbours  # 8-bit, to be normalised when used

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(arrays["directions"], arrays["neighbours"])

    def vectors(self, words: np.ndarray | slice) -> np.ndarray:
        return unit(self.directions[words])

    def similarity(self, words: np.ndarray, others: np.ndarray) -> np.ndarray:
        return np.einsum("...d,...d->...", self.vectors(words), self.vectors(others))


class CountSpace:
    """Composes a pair's vector from its words' count vectors, and measures how odd the result is."""

    def __init__(self, arrays: Mapping[str, np.ndarray]) -> None:
        """The rows of `directions` are the words, then the `phrases`. The commonest `landmark_words` and
        all the phrases can be neighbours."""
        self._directions, self._lengths = arrays["directions"], arrays["lengths"].astype(np.float32)
        phrases, words = arrays["phrases"], np.arange(int(arrays["landmark_words"]))
        self.landmark_parts = np.concatenate([np.stack([words, words], axis=1), phrases])
        self._landmarks = unit(np.concatenate([self._directions[words], self._directions[-len(phrases) :]]))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(dict(arrays))

    def anomaly_features(self, firsts: np.ndarray, nouns: np.ndarray) -> dict[str, np.ndarray]:
        pairs, index = np.unique(np.stack([firsts, nouns], axis=1), axis=0, return_inverse=True)
        first, noun = unit(self._directions[pairs[:, 0]]), unit(self._directions[pairs[:, 1]])
        features: dict[str, np.ndarray] = {}
        for name, composed in self._compositions(pairs).items():
            direction = unit(composed)
            nearest, cosines = self._nearest(direction)
            shared = self.landmark_parts[nearest][..., None] == pairs[:, None, None, :]
            features |= {
                f"{name}_length": np.linalg.norm(composed, axis=1),
                f"{name}_cosine_to_first": (direction * first).sum(axis=1),
                f"{name}_cosine_to_noun": (direction * noun).sum(axis=1),
                f"{name}_density": cosines.mean(axis=1),
                f"{name}_overlap": shared.any(axis=(2, 3)).mean(axis=1),
            }
        return {name: values[index.ravel()] for name, values in features.items()}

    def neighbours(self, first: int, noun: int) -> dict[str, list[tuple[list[int], float]]]:
        """By composition: the words of each nearest neighbour, and its cosine."""
        found = {}
        for name, composed in self._compositions(np.array([[first, noun]])).items():
            nearest, cosines = (row[0] for row in self._nearest(unit(composed)))
            parts = self.landmark_parts[nearest].tolist()
            found[name] = [(list(dict.fromkeys(parts[i])), float(cosines[i])) for i in np.argsort(-cosines)]
        return found

    def _compositions(self, pairs: np.ndarray) -> dict[str, np.ndarray]:
        first, noun = (unit(self._directions[words]) * self._lengths[words, None] for words in pairs.T)
        return {"additive": first + noun, "multiplicative": first * noun}

    def _nearest(self, directions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        nearest = np.empty((len(directions), NEIGHBOURS), np.intp)
        for start in range(0, len(directions), _ROWS_AT_ONCE):
            cosines = directions[start : start + _ROWS_AT_ONCE] @ self._landmarks.T
            nearest[start : start + _ROWS_AT_ONCE] = largest(cosines, NEIGHBOURS)
        return nearest, np.einsum("pd,pnd->pn", directions, self._landmarks[nearest])


def unit(vectors: np.ndarray) -> np.ndarray:
    vectors = vectors.astype(np.float32)
    return vectors / np.sqrt(np.einsum("...d,...d->...", vectors, vectors) + 1e-12)[..., None]


def largest(scores: np.ndarray, count: int) -> np.ndarray:
    """The columns of each row's largest scores, in no order."""
    # The winners lie in the groups with the largest maxima, and maxima are far cheaper than a partition.
    rows, columns = scores.shape
    groups = columns // 32
    if groups <= count:
        return np.argpartition(scores, -count, axis=1)[:, -count:]
    best_groups = largest(scores[:, : 32 * groups].reshape(rows, 32, groups).max(axis=1), count)
    members = (best_groups[:, :, None] + np.arange(32) * groups).reshape(rows, 32 * count)
    members = np.hstack([members, np.broadcast_to(np.arange(32 * groups, columns), (rows, columns % 32))])
    chosen = np.argpartition(np.take_along_axis(scores, members, axis=1), -count, axis=1)[:, -count:]
    return np.take_along_axis(members, chosen, axis=1)
