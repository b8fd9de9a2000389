"""Similar words and analogies, from the word embeddings."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from wordfit.evidence.space import unit
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import CLASS_NAMES, level_name
from wordfit.explore.headwords import known_readings
from wordfit.explore.opposites import opposites_among
from wordfit.language.vocabulary import Vocabulary

# Rarer words have noisy vectors. An analogy has one right answer, however rare, so it takes the risk.
MIN_COUNT, MIN_ANSWER_COUNT = 100, 15
_SEARCHED_FOR_OPPOSITES = 40
_MIN_SHARE_OF_USES = 0.1  # "speech" as an adjective is the tagger's slip


@dataclass(frozen=True, slots=True)
class Neighbour:
    word: str
    level: str | None
    score: float


@dataclass(frozen=True, slots=True)
class Neighbours:
    word: str
    word_class: str
    neighbours: list[Neighbour]
    opposites: list[Neighbour]


def similar(typed: str, dictionary: Dictionary, count: int = 10) -> list[Neighbours]:
    """For each word with this form: the words of its class used most alike, scored by cosine, opposites apart."""
    vocabulary, vectors = dictionary.vocabulary, dictionary.embeddings.vectors(slice(None))
    words = known_readings(typed, vocabulary)
    words = [word for word in words if vocabulary.counts[word] >= _MIN_SHARE_OF_USES * vocabulary.counts[words[0]]]
    found = []
    for word in words:
        word_class = vocabulary.classes[word]
        others = _candidates(word_class, MIN_COUNT, [word], vocabulary)
        near = _best(vectors @ vectors[word], others, vocabulary, count + _SEARCHED_FOR_OPPOSITES)
        opposed = opposites_among([each.word for each in near], word, dictionary)
        opposites = [each for each in near if each.word in opposed]
        alike = [each for each in near if each not in opposites]
        found.append(Neighbours(vocabulary.lemmas[word], CLASS_NAMES[word_class], alike[:count], opposites[:count]))
    return found


def analogy(a: str, b: str, c: str, dictionary: Dictionary, count: int = 5) -> list[Neighbour]:
    """`a` is to `b` as `c` is to each of these, scored by the cosine with b - a + c."""
    vocabulary, vectors = dictionary.vocabulary, dictionary.embeddings.vectors(slice(None))
    choices = product(*(known_readings(typed, vocabulary) for typed in (a, b, c)))
    words = min(choices, key=lambda choice: len({vocabulary.classes[word] for word in choice}))
    first, second, third = words
    target = vectors[second] - vectors[first] + vectors[third]
    like = third if vocabulary.classes[first] == vocabulary.classes[second] else second
    others = _candidates(vocabulary.classes[like], MIN_ANSWER_COUNT, list(words), vocabulary)
    return _best(vectors @ unit(target), others, vocabulary, count)


def _candidates(word_class: str, least_count: int, given: list[int], vocabulary: Vocabulary) -> np.ndarray:
    usable = vocabulary.of_class(word_class) & (np.array(vocabulary.counts) >= least_count)
    usable &= [" " not in lemma for lemma in vocabulary.lemmas]
    usable[vocabulary.unfit + given] = False
    return np.flatnonzero(usable)


def _best(scores: np.ndarray, words: np.ndarray, vocabulary: Vocabulary, count: int) -> list[Neighbour]:
    best, lemmas = words[np.argsort(-scores[words], kind="stable")[:count]], vocabulary.lemmas
    return [Neighbour(lemmas[w], level_name(vocabulary.levels[w]), round(float(scores[w]), 2)) for w in best]
