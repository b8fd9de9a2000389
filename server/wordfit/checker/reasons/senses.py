"""Choose the meaning that a word has at a fault, or none where the sentence leaves that open."""

import math
import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from wordfit.checker.reasons.fault import Fault, Word
from wordfit.evidence.knowledge import Knowledge
from wordfit.evidence.meanings import Meaning
from wordfit.language.vocabulary import TAGS

# A meaning's score: signs in the sentence, less a cost for its place in the entry.
_FOR_A_PARTNER, _FOR_A_PATTERN, _FOR_LIKE_PARTNERS, _FOR_LIKE_MEANING, _PLACE_COST = 2.0, 0.5, 2.5, 2.0, 0.7
_LEAST_LEAD = 0.25
_WORD = re.compile("[a-z]{3,}")
_EMPTY_WORDS = frozenset({"someone", "something", "thing", "things", "the", "that", "and", "for", "you", "are", "not"})


class Chosen(NamedTuple):
    meaning: Meaning
    is_sure: bool  # the word has no other, or this one lists a word of the sentence as its partner


class SenseChooser:
    def __init__(self, known: Knowledge) -> None:
        self._known, self._vocabulary = known, known.vocabulary

    def choose(self, word: Word, other: Word, fault: Fault) -> Chosen | None:
        """`other` is the word that this one is confused with, which is mostly near it in meaning."""
        meanings, linked = self._known.meanings.of(*word), [fault.word_at(token).lemma for token in fault.linked]
        if not meanings:
            return None
        listed = [any(partner in meaning.partners for partner in linked) for meaning in meanings]
        if len(meanings) == 1:
            return Chosen(meanings[0], True)
        scores = [
            _FOR_A_PARTNER * has_partner
            + _FOR_A_PATTERN * any(link in meaning.patterns for link in fault.links)
            + _FOR_LIKE_PARTNERS * self.likeness(linked[:2], [*meaning.partners, *_words(meaning.example, word)])
            + _FOR_LIKE_MEANING * self.likeness([other.lemma], _words(meaning.definition, word))
            - _PLACE_COST * math.log1p(place)
            for place, (meaning, has_partner) in enumerate(zip(meanings, listed, strict=True))
        ]
        best, second = np.argsort(scores)[:-3:-1].tolist()
        return Chosen(meanings[best], listed[best]) if scores[best] - scores[second] >= _LEAST_LEAD else None

    def likeness(self, some: Iterable[str], others: Iterable[str]) -> float:
        first, second = self._numbers(some), self._numbers(others)
        if not (first and second):
            return 0.0
        vectors = self._known.embeddings.vectors
        return float((vectors(np.array(first)) @ vectors(np.array(second)).T).max(axis=1).mean())

    def _numbers(self, forms: Iterable[str]) -> list[int]:
        vocabulary = self._vocabulary
        readings = ([word for c in TAGS if (word := vocabulary.find(form, c)) is not None] for form in forms)
        return [max(words, key=vocabulary.counts.__getitem__) for words in readings if words]


def _words(text: str, headword: Word) -> list[str]:
    words = _WORD.findall(text.lower())
    return [word for word in words if word not in _EMPTY_WORDS and not word.startswith(headword.lemma[:4])]
