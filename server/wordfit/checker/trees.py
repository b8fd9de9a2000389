"""Evaluate decision trees with numpy alone. A single tree is an ensemble of one."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

import numpy as np

from wordfit.checker.explanation import TreeStep

Features = dict[str, np.ndarray]  # one value a row under each name
ABSENT = -30.0  # stands for evidence that a row cannot have

_ROWS_AT_ONCE = 256  # keeps the work in the processor's cache


def table_of(features: Mapping[str, np.ndarray], names: Iterable[str] | None = None) -> np.ndarray:
    """One column a feature: the named ones, or else all."""
    return np.stack([features[name] for name in (features if names is None else names)], axis=1, dtype=np.float32)


@dataclass(frozen=True)
class Trees:
    """The nodes of all trees in one set of arrays. A leaf leads to itself, and its `value` is in log odds."""

    names: np.ndarray  # of the features
    roots: np.ndarray
    feature: np.ndarray
    threshold: np.ndarray  # infinite at a leaf
    below: np.ndarray  # the child for values up to the threshold; the other child is the next node
    value: np.ndarray
    depth: np.ndarray

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, allow_pickle=False, **asdict(self))

    def probability(self, features: Mapping[str, np.ndarray]) -> np.ndarray:
        table = table_of(features, self.names)
        log_odds = np.empty(len(table))
        for start in range(0, len(table), _ROWS_AT_ONCE):
            *_, leaves = self._descend(table[start : start + _ROWS_AT_ONCE])
            log_odds[start : start + _ROWS_AT_ONCE] = self.value.take(leaves).sum(axis=1)
        return 1 / (1 + np.exp(-log_odds))

    def path(self, features: Mapping[str, np.ndarray], row: int) -> list[TreeStep]:
        """Through the tree whose leaf moved this row's result most."""
        values = table_of(features, self.names)[row]
        levels = [nodes[0] for nodes in self._descend(values[None])]
        tree = np.abs(self.value[levels[-1]]).argmax()
        steps = []
        for node in (nodes[tree] for nodes in levels if self.below[nodes[tree]] != nodes[tree]):
            value, threshold = float(values[self.feature[node]]), float(self.threshold[node])
            steps.append(TreeStep(str(self.names[self.feature[node]]), value, threshold, value <= threshold))
        return steps

    def _descend(self, table: np.ndarray) -> Iterator[np.ndarray]:
        """Each row's node in each tree, level by level."""
        nodes = np.tile(self.roots, (len(table), 1))
        row_starts = np.arange(len(table))[:, None] * table.shape[1]
        yield nodes
        for _ in range(int(self.depth)):
            above = table.take(self.feature.take(nodes) + row_starts) > self.threshold.take(nodes)
            nodes = self.below.take(nodes) + above
            yield nodes
