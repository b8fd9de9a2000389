"""Train word2vec on the corpus's content words, and list each word's nearest neighbours."""

import random
from collections.abc import Iterator

import numpy as np

from recipes.folders import SEED, Folders
from recipes.streams import read_streams, weight_of
from wordfit.evidence.space import unit
from wordfit.language.pairs import Construction
from wordfit.language.vocabulary import TAGS, Vocabulary

DIMENSIONS, WINDOW, EPOCHS, NEIGHBOURS = 96, 2, 4, 16
MIN_NEIGHBOUR_COUNT = 100  # rarer words have noisy vectors, and are poor advice for a learner


def build_embeddings(folders: Folders) -> None:
    from gensim.models import Word2Vec

    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    text = folders.work / "content-words.txt"
    lines = list(_lines(folders))
    random.Random(SEED).shuffle(lines)
    text.write_text("\n".join(lines), encoding="ascii")
    del lines
    model = Word2Vec(
        corpus_file=str(text), vector_size=DIMENSIONS, window=WINDOW, sg=1, sample=2e-4, min_count=1,
        epochs=EPOCHS, seed=SEED, workers=1,
    )  # fmt: skip
    vectors = np.zeros((len(vocabulary), DIMENSIONS), np.float32)
    vectors[[int(word) for word in model.wv.index_to_key]] = model.wv.vectors - model.wv.vectors.mean(axis=0)
    directions = quantised(vectors)
    np.savez_compressed(
        folders.built / "embeddings.npz", directions=directions, neighbours=_neighbours(unit(directions), vocabulary)
    )


def quantised(vectors: np.ndarray) -> np.ndarray:
    """Each vector's direction, in 6 bits a component: finer steps change no cosine that matters, and cost space."""
    return np.round(vectors * 31 / (np.abs(vectors).max(axis=1, keepdims=True) + 1e-9)).astype(np.int8)


def _lines(folders: Folders) -> Iterator[str]:
    """Sentences as word numbers. Half the time a verb stands with its preposition, so that both get vectors."""
    generator = np.random.default_rng(SEED)
    for source, arrays in read_streams(folders, "write content words"):
        words, pairs = arrays["words"].copy(), arrays["pairs"]
        pairs = pairs[(pairs[:, 5] != Construction.PREPOSITIONAL) | (generator.random(len(pairs)) < 0.5)]
        words[occurrences(words, pairs[:, 0], pairs[:, 1]), 2] = pairs[:, 3]
        numbers, starts = list(map(str, words[:, 2].tolist())), np.flatnonzero(np.diff(words[:, 0], prepend=-1))
        copies = (weight_of(source) + generator.random(len(starts))).astype(int)
        for start, end, count in zip(starts, [*starts[1:], len(words)], copies, strict=True):
            yield from [" ".join(numbers[start:end])] * count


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
