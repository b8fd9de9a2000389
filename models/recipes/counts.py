"""Count the corpus's pairs, and note which pairs the n-gram lists attest."""

import lzma
import math
from collections.abc import Iterator

import numpy as np

from recipes.folders import Folders
from recipes.streams import EVERYDAY_SOURCES, read_streams
from wordfit.evidence.counts import PairCounts
from wordfit.language.pairs import Construction
from wordfit.language.vocabulary import ADJECTIVE, NOUN, Vocabulary


def build_counts(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    streams = [(source, arrays["pairs"]) for source, arrays in read_streams(folders, "count pairs")]
    pairs = np.concatenate([rows for _, rows in streams]).astype(np.int64)
    everyday = np.concatenate([np.full(len(rows), source in EVERYDAY_SOURCES) for source, rows in streams])
    ngram_keys, strengths = np.array(list(_ngram_pairs(folders, vocabulary))).T
    keys, index = np.unique(np.concatenate([pairs[:, 4] << 16 | pairs[:, 3], ngram_keys]), return_inverse=True)
    counts = np.zeros((len(keys), 3), np.int64)
    counts[:, 0] = np.bincount(index[: len(pairs)], minlength=len(keys))
    counts[:, 1] = np.bincount(index[: len(pairs)], everyday, len(keys))
    np.maximum.at(counts[:, 2], index[len(pairs) :], strengths)
    # A verb, preposition and noun seen once is mostly chance ("slept in March"), and would fill a megabyte.
    direct = np.bincount(index[: len(pairs)], pairs[:, 5] != Construction.PREPOSITIONAL, len(keys))
    kept = (direct > 0) | (counts[:, 0] != 1)
    table = PairCounts(keys[kept].astype(np.uint32), counts[kept].clip(max=65535).astype(np.uint16), vocabulary)
    table.save(folders.built / "counts.npz")


def _ngram_pairs(folders: Folders, vocabulary: Vocabulary) -> Iterator[tuple[int, int]]:
    """Bigrams that can be an adjective and a noun, with a strength that grows by 1 for each factor of ten."""
    for left, right, log_probability in _bigrams(folders):
        adjective, noun = vocabulary.find(left, ADJECTIVE), vocabulary.find(right, NOUN)
        if adjective is not None and noun is not None:
            yield noun << 16 | adjective, max(1, round(log_probability + 10))


def _bigrams(folders: Folders) -> Iterator[tuple[str, str, float]]:
    def rows(name: str) -> Iterator[list[str]]:
        with lzma.open(folders.data / "ngrams" / name, "rt", encoding="utf-8") as lines:
            yield from (line.split() for line in lines)

    unigrams = {row[0]: float(row[1]) for row in rows("sphinx-unigrams.tsv.xz")}
    yield from ((row[0], row[1], unigrams[row[0]] + float(row[2])) for row in rows("sphinx-bigrams.tsv.xz"))
    books = list(rows("books-bigrams.txt.xz"))
    total = sum(int(row[2]) for row in books)
    yield from ((row[0], row[1], math.log10(int(row[2]) / total)) for row in books)
