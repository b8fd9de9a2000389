"""How often the corpus has a word beside its neighbours, and a preposition or adverb with the words that it links."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

import numpy as np

from wordfit.evidence.hashed_counts import NOTHING, HashedCounts, HashedEdits, HashedText, keys_of, word_hashes

STEPS_A_LOG = 2  # counts are stored as rounded logarithms


def phrase_keys(text: HashedText, edits: HashedEdits) -> dict[str, np.ndarray]:
    """The sequences that each edit would make."""
    left, far_left = text.forms[edits.start - 1], text.forms[edits.start - 2]
    right, far_right = text.forms[edits.end], text.forms[edits.end + 1]
    empty, governor, noun = edits.whole == NOTHING, text.governors(edits), text.nouns[edits.end]
    first, last = np.where(empty, right, edits.first), np.where(empty, left, edits.last)
    second = np.where(edits.first == edits.last, right, edits.last)
    return {
        "alone": keys_of("word", edits.first),
        "with_left": keys_of("two", left, first),
        "with_right": keys_of("two", last, right),
        "with_two_left": keys_of("three", far_left, left, first),
        "with_both": keys_of("three", left, first, np.where(empty, far_right, second)),
        "with_two_right": keys_of("three", last, right, far_right),
        "between_classes": keys_of("classes", text.tags[edits.start - 1], edits.first, text.tags[edits.end]),
        "with_governor": keys_of("governor", governor, edits.last),
        "with_noun": keys_of("noun", edits.last, noun),
        "with_governor_and_noun": keys_of("link", governor, edits.last, noun),
    }


class PhraseCounts:
    def __init__(self, table: HashedCounts) -> None:
        self._table = table

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(HashedCounts.unpacked(**arrays))

    def of(self, text: HashedText, edits: HashedEdits, names: tuple[str, ...] = ()) -> dict[str, np.ndarray]:
        """The log counts of the named sequences, or else of all."""
        keys = phrase_keys(text, edits)
        return {name: self._table.of(keys[name]) / STEPS_A_LOG for name in names or keys}

    def of_words(self, *words: str) -> float:
        """The log count of one, two or three lower-case words in a row, or 0 for a rare sequence."""
        return self._of(("word", "two", "three")[len(words) - 1], *words)

    def of_any(self, forms: Iterable[str]) -> float:
        """Of all the forms of a word together."""
        return float(np.logaddexp.reduce([self.of_words(form) for form in set(forms)]))

    def after_governor(self, lemma: str, preposition: str) -> float:
        return self._of("governor", lemma, preposition)

    def before_noun(self, preposition: str, lemma: str) -> float:
        return self._of("noun", preposition, lemma)

    def _of(self, name: str, *words: str) -> float:
        hashes = np.array([word_hashes((word,))[:1] for word in words], np.uint64)
        return float(self._table.of(keys_of(name, *hashes))[0]) / STEPS_A_LOG
