"""What teachers did to a word in learners' essays, and among which neighbours."""

import json
from pathlib import Path
from typing import Self

import numpy as np

from wordfit.evidence.hashed_counts import HashedCounts, HashedEdits, HashedText, keys_of
from wordfit.language.parse import Words

STEPS_A_USE = 4  # a doubtful correction counts as part of one


def setting_keys(text: HashedText, edits: HashedEdits) -> dict[str, np.ndarray]:
    """The written word, or the gap, in each kind of setting."""
    written, left, right = (
        text.unchanged(edits.start, edits.end).whole,
        text.stems[edits.start - 1],
        text.stems[edits.end],
    )
    settings = {
        "anywhere": [],
        "after_word": [left],
        "before_word": [right],
        "between_words": [left, right],
        "between_classes": [text.tags[edits.start - 1], text.tags[edits.end]],
        "after_word_before_class": [left, text.tags[edits.end]],
        "with_governor": [text.governors(edits)],
        "with_noun": [text.nouns[edits.end]],
    }
    return {name: keys_of(name, written, *parts) for name, parts in settings.items()}


def fix_keys(settings: np.ndarray, edits: HashedEdits) -> np.ndarray:
    return keys_of("fix", settings, edits.whole)


class Corrections:
    def __init__(self, table: HashedCounts, fixes: dict[str, list[str]]) -> None:
        """`fixes` has what may replace a word or, under the word and a space, follow it."""
        self._table, self._fixes = table, fixes

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(HashedCounts.unpacked(arrays["steps"], arrays["counts"]), json.loads(arrays["fixes"].tobytes()))

    def save(self, path: Path) -> None:
        fixes = np.frombuffer(json.dumps(self._fixes, sort_keys=True).encode(), np.uint8)
        np.savez_compressed(path, allow_pickle=False, fixes=fixes, **self._table.packed())

    def fixes(self, word: str) -> list[Words]:
        return [tuple(fix.split()) for fix in self._fixes.get(word, ())]

    def of(
        self, text: HashedText, edits: HashedEdits, names: tuple[str, ...] = ()
    ) -> dict[str, tuple[np.ndarray, np.ndarray]]:
        """In the named settings, or else all: how often each edit was made, and how often it could have been."""
        settings = setting_keys(text, edits)
        return {
            name: (self._table.of(fix_keys(settings[name], edits)) / STEPS_A_USE, self._table.of(settings[name]))
            for name in names or settings
        }
