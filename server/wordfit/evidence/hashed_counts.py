"""Counts of word sequences, kept under a hash, and the words around an edit that such sequences are made of."""

import zlib
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from wordfit.language.parse import Parse, Words
from wordfit.language.vocabulary import CLASS_OF_TAG, Vocabulary

NOTHING = 0  # the hash of no words
_EDGE = (1, 1, 1, 0)  # twice between two sentences
_NOUN, _MODIFIER, _PRONOUN, _LINKING = 1, 2, 3, 4
_ROLES = dict.fromkeys(("NN", "NNS", "NNP", "NNPS", "CD"), _NOUN) | {"PRP": _PRONOUN}
_ROLES |= dict.fromkeys(("DT", "PDT", "PRP$", "POS", "JJ", "JJR", "JJS"), _MODIFIER)
_ROLES |= dict.fromkeys(("IN", "RP", "TO", "RB"), _LINKING)
_LONGEST_NOUN_PHRASE = 5
_MIXER = np.uint64(0x9E3779B97F4A7C15)


def hashed(words: Words) -> int:
    return zlib.crc32(" ".join(words).encode())


def keys_of(name: str, *parts: np.ndarray) -> np.ndarray:
    keys = np.full(len(parts[0]), hashed((name,)), np.uint64)
    for part in parts:
        keys = (keys ^ keys >> np.uint64(29)) * _MIXER + part
    return (keys * _MIXER >> np.uint64(32)).astype(np.uint32)


class HashedCounts:
    """About one unseen sequence in a thousand gets another's count."""

    def __init__(self, keys: np.ndarray, counts: np.ndarray) -> None:
        """`keys` ascend."""
        self.keys, self.counts = keys, counts

    @classmethod
    def unpacked(cls, steps: np.ndarray, counts: np.ndarray) -> Self:
        keys = np.stack(list(steps), axis=1).view("<u4")[:, 0]
        return cls(np.cumsum(keys, dtype=np.uint32, out=keys), counts)

    def packed(self) -> dict[str, np.ndarray]:
        """The steps between keys, byte by byte, compress far better."""
        steps = np.diff(self.keys, prepend=np.uint32(0)).astype("<u4")
        return {"steps": np.ascontiguousarray(steps[:, None].view(np.uint8).T), "counts": self.counts}

    def of(self, keys: np.ndarray) -> np.ndarray:
        order, at = keys.argsort(), np.empty(len(keys), np.intp)
        at[order] = np.minimum(
            self.keys.searchsorted(keys[order]), len(self.keys) - 1
        )  # in order, it stays in the cache
        return self.counts[at] * (self.keys[at] == keys).astype(np.float32)


class HashedEdits(NamedTuple):
    """One row an edit: its span in a `HashedText`, and the hashes of its new words."""

    start: np.ndarray
    end: np.ndarray
    first: np.ndarray
    last: np.ndarray
    whole: np.ndarray

    @classmethod
    def of(cls, start: np.ndarray, end: np.ndarray, new: Iterable[Words]) -> Self:
        return cls(start, end, *np.array([word_hashes(words) for words in new], np.uint64).reshape(-1, 3).T)


@lru_cache(20_000)
def word_hashes(words: Words) -> tuple[int, int, int]:
    words = tuple(map(_plain, words))
    return hashed(words[:1]), hashed(words[-1:]), hashed(words)


class HashedText:
    """Some sentences end to end, with one entry a token in each array."""

    def __init__(self, parses: Sequence[Parse], hasher: "Hasher") -> None:
        rows, steps_to_head, offsets = [_EDGE, _EDGE], [0, 0], []
        for parse in parses:
            offsets.append(len(rows))
            rows += [*map(hasher.token, parse.words, parse.tags), _EDGE, _EDGE]
            steps_to_head += [*[head - token for token, head in enumerate(parse.heads)], 0, 0]
        self.offsets = np.array(offsets, np.intp)  # of each sentence
        self.forms, self.stems, self.tags, roles = np.array(rows, np.uint64).T.copy()
        self.heads = self.stems[np.arange(len(rows)) + steps_to_head]
        self.is_token, self.is_linking = self.forms != _EDGE[0], roles == _LINKING
        # The last noun of the noun phrase that starts at each token.
        self.nouns = np.where((roles == _NOUN) | (roles == _PRONOUN), self.stems, np.uint64(NOTHING))
        following = np.roll(roles, -1)
        goes_on = (roles == _MODIFIER) | ((roles == _NOUN) & (following == _NOUN))
        for _ in range(_LONGEST_NOUN_PHRASE):
            self.nouns = np.where(goes_on, np.roll(self.nouns, -1), self.nouns)

    def unchanged(self, start: np.ndarray, end: np.ndarray) -> HashedEdits:
        """Edits that write what is there. A span of several words is known by its first and last."""
        first, last = self.forms[start] * (start < end), self.forms[end - 1] * (start < end)
        return HashedEdits(start, end, first, last, np.where(end - start > 1, first + last, first))

    def governors(self, edits: HashedEdits) -> np.ndarray:
        """The word that each span depends on. For a gap, the one before it."""
        return np.where(edits.start < edits.end, self.heads[edits.start], self.stems[edits.start - 1])


class Hasher:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.token = lru_cache(30_000)(self._token)

    def _token(self, word: str, tag: str) -> tuple[int, int, int, int]:
        form = _plain(word.lower())
        number = self._vocabulary.find(form, CLASS_OF_TAG[tag], tag) if tag in CLASS_OF_TAG else None
        stem = form if number is None else self._vocabulary.lemmas[number]
        return hashed((form,)), hashed((stem,)), hashed((tag[:2],)), _ROLES.get(tag, 0)


def _plain(word: str) -> str:
    """All years are alike, and so are other numbers, and "a" and "an"."""
    if word[:1].isdigit():
        return "2000" if len(word) == 4 and word[:2] in ("18", "19", "20") else "0"
    return "a" if word == "an" else word
