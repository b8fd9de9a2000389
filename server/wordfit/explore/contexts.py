"""The words around an occurrence of a word, and their second-order vector. The recipes use the same code."""

import re
from typing import NamedTuple, Self

import numpy as np

from wordfit.evidence.space import Embeddings, unit
from wordfit.language.content_words import GRAMMATICAL_ADJECTIVES
from wordfit.language.vocabulary import TAGS, Vocabulary

REACH = 8  # content words on each side
WORD = re.compile(r"[^\W\d_]+")
_OFFSETS = np.array([offset for offset in range(-REACH, REACH + 1) if offset])
_DIMENSIONS = 96  # the first carry most, and each is stored again for every sense
_COMMON_COUNT = 40_000  # a word this frequent weighs half as much as a rare one
# Without a tagger these would pass for nouns, verbs and adjectives.
_FUNCTION_WORDS = GRAMMATICAL_ADJECTIVES | frozenset(
    "a an the i me my he him his she her it its we us our you your they them their this that these those there "  # noqa: SIM905
    "am is are was were be been being has had have can could may might must will would shall should do does did "
    "in on at by of to for from with as or and but if so no not up out off over down about after before like "
    "all any some one two very just then now well still even while who why s t d m re ve ll don won".split()
)


class Windows(NamedTuple):
    """One row an occurrence: the words around it, and how many tokens away each is. Distance 0 marks no word."""

    words: np.ndarray
    distances: np.ndarray

    @classmethod
    def around(cls, stream: np.ndarray, rows: np.ndarray) -> Self:
        """`stream` has a row of (sentence, token, word) for each content word, in text order."""
        targets, others = stream[rows, None], stream[(rows[:, None] + _OFFSETS).clip(0, len(stream) - 1)]
        usable = (rows[:, None] + _OFFSETS >= 0) & (rows[:, None] + _OFFSETS < len(stream))
        usable &= (others[..., 0] == targets[..., 0]) & (others[..., 2] != targets[..., 2])
        distances = np.abs(others[..., 1] - targets[..., 1]).clip(max=255)
        return cls((others[..., 2] * usable).astype(np.uint16), (distances * usable).astype(np.uint8))

    def take(self, rows: np.ndarray | slice) -> "Windows":
        return Windows(self.words[rows], self.distances[rows])

    @property
    def weights(self) -> np.ndarray:
        return (self.distances > 0) / np.sqrt(np.maximum(self.distances, 1), dtype=np.float32)


class ContextSpace:
    def __init__(self, embeddings: Embeddings, vocabulary: Vocabulary) -> None:
        counts = np.array(vocabulary.counts, np.float32)
        rarity = _COMMON_COUNT / (_COMMON_COUNT + counts)
        self.words = unit(embeddings.directions[:, :_DIMENSIONS])
        self.words -= (counts * rarity) @ self.words / (counts * rarity).sum()  # what all contexts share says nothing
        self.words *= rarity[:, None]

    def vectors(self, windows: Windows) -> np.ndarray:
        return unit((windows.weights[:, None, :] @ self.words[windows.words])[:, 0])


def likeliest_word(form: str, vocabulary: Vocabulary) -> int | None:
    """The commonest content word with this lower-case form. It spares a look-up the wait for the parser."""
    if form in _FUNCTION_WORDS:
        return None
    words = [word for word_class in TAGS if (word := vocabulary.find(form, word_class)) is not None]
    return max(words, key=vocabulary.counts.__getitem__, default=None)


def window_in(sentence: str, start: int, word: int, vocabulary: Vocabulary) -> Windows:
    """The context of `word`, which starts at that offset of the sentence."""
    before, after = WORD.findall(sentence[:start].lower()), WORD.findall(sentence[start:].lower())[1:]
    words = [*(likeliest_word(f, vocabulary) for f in before), word, *(likeliest_word(f, vocabulary) for f in after)]
    stream = np.array([(0, token, found) for token, found in enumerate(words) if found is not None])
    return Windows.around(stream, np.flatnonzero(stream[:, 1] == len(before)))
