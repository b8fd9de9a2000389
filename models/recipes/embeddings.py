"""Train word2vec on the corpus, and list each word's nearest neighbours."""

import random
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from recipes.corpus import read_words
from recipes.folders import SEED, Folders, written_whole
from recipes.streams import read_streams, weight_of
from wordfit.evidence.space import unit
from wordfit.language.pairs import Construction
from wordfit.language.vocabulary import TAGS, Vocabulary

DIMENSIONS, WINDOW, EPOCHS, NEIGHBOURS = 192, 4, 5, 16
MIN_NEIGHBOUR_COUNT = 100  # rarer words have noisy vectors, and are poor advice for a learner
_MIN_OTHER_COUNT = 50


def build_embeddings(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    directions = quantised(word_vectors(folders, len(vocabulary), DIMENSIONS, WINDOW, EPOCHS))
    np.savez_compressed(
        folders.built / "embeddings.npz", directions=directions, neighbours=_neighbours(unit(directions), vocabulary)
    )


def word_vectors(folders: Folders, words: int, dimensions: int, window: int, epochs: int) -> np.ndarray:
    """The components come in order of variance, so the first few can stand for the whole."""
    from gensim.models import Word2Vec
    from gensim.utils import RULE_DEFAULT, RULE_KEEP

    model = Word2Vec(
        corpus_file=str(_numbered_text(folders)), vector_size=dimensions, window=window, negative=7, sample=1e-4,
        min_count=_MIN_OTHER_COUNT, trim_rule=lambda word, *_: RULE_KEEP if word.isdigit() else RULE_DEFAULT,
        alpha=0.05, epochs=epochs, seed=SEED, workers=1,
    )  # fmt: skip
    numbers = [word for word in model.wv.index_to_key if word.isdigit()]
    vectors, found = np.zeros((words, dimensions), np.float32), unit(model.wv[numbers])
    vectors[list(map(int, numbers))] = found - found.mean(axis=0)
    return vectors @ np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, ::-1]


def quantised(vectors: np.ndarray) -> np.ndarray:
    """Each vector's direction, in 6 bits a component: finer steps change no cosine that matters, and cost space."""
    return np.round(vectors * 31 / (np.abs(vectors).max(axis=1, keepdims=True) + 1e-9)).astype(np.int8)


def _numbered_text(folders: Folders) -> Path:
    path = folders.work / "numbered-text.txt"
    if not path.exists():
        lines = list(_lines(folders))
        random.Random(SEED).shuffle(lines)
        with written_whole(path) as file:
            file.writelines(line.encode() + b"\n" for line in lines)
    return path


def _lines(folders: Folders) -> Iterator[str]:
    """Sentences with a number for each content word. The other words stay: "she" and "her" tell a queen from a king.

    Half the time a verb stands with its preposition, so that both get vectors.
    """
    generator = np.random.default_rng(SEED)
    for shard, (source, arrays) in zip(folders.shards(), read_streams(folders, "number the words"), strict=True):
        words, pairs = arrays["words"].copy(), arrays["pairs"]
        pairs = pairs[(pairs[:, 5] != Construction.PREPOSITIONAL) | (generator.random(len(pairs)) < 0.5)]
        words[occurrences(words, pairs[:, 0], pairs[:, 1]), 2] = pairs[:, 3]
        written, starts = read_words(shard)
        tokens = np.array([word.lower() if word.isalpha() else "" for word in written], object)
        tokens[starts[words[:, 0]] + words[:, 1]] = list(map(str, words[:, 2].tolist()))
        copies = (weight_of(source) + generator.random(len(starts) - 1)).astype(int)
        for start, end, count in zip(starts, starts[1:], copies, strict=False):
            yield from [" ".join(filter(None, tokens[start:end]))] * count


def occurrences(words: np.ndarray, sentences: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """The rows of a stream's `words` at some tokens."""
    return (words[:, 0].astype(np.int64) << 16 | words[:, 1]).searchsorted(sentences.astype(np.int64) << 16 | tokens)


def _neighbours(vectors: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    neighbours = np.zeros((len(vectors), NEIGHBOURS), np.uint16)
    usable = (np.array(vocabulary.counts) >= MIN_NEIGHBOUR_COUNT) & [" " not in lemma for lemma in vocabulary.lemmas]
    for word_class in TAGS:
        words = np.flatnonzero(vocabulary.of_class(word_class))
        others = words[usable[words]]
        cosines = vectors[words] @ vectors[others].T - 2 * (words[:, None] == others)
        neighbours[words] = others[np.argsort(-cosines, axis=1)[:, :NEIGHBOURS]]
    return neighbours
