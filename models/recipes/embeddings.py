"""Turn word2vec's vectors into the embeddings that ship, with each word's nearest neighbours."""

import numpy as np

from recipes.folders import Folders
from wordfit.evidence.space import unit
from wordfit.language.vocabulary import TAGS, Vocabulary

NEIGHBOURS = 16
MIN_NEIGHBOUR_COUNT = 100  # rarer words have noisy vectors, and are poor advice for a learner
WHITENING = 0.5  # 1 would give every component the same variance


def build_embeddings(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    as_context, as_target = unit(np.load(folders.work / "word2vec.npy"))
    directions = quantised(evened(as_context + as_target))  # the sum is steadier for rare words
    np.savez_compressed(
        folders.built / "embeddings.npz", directions=directions, neighbours=_neighbours(unit(directions), vocabulary)
    )


def evened(vectors: np.ndarray) -> np.ndarray:
    """The strongest components tell of topic and frequency, so they are damped. They still come first."""
    trained = np.count_nonzero(vectors, axis=1, keepdims=True) > 0
    vectors = unit(vectors)
    vectors = (vectors - vectors[trained[:, 0]].mean(axis=0)) * trained
    variances, axes = np.linalg.eigh(vectors.T @ vectors)
    return (vectors @ axes / variances ** (WHITENING / 2))[:, ::-1]


def quantised(vectors: np.ndarray) -> np.ndarray:
    """Each vector's direction, in 6 bits a component: finer steps change no cosine that matters, and cost space."""
    return np.round(vectors * 31 / (np.abs(vectors).max(axis=1, keepdims=True) + 1e-9)).astype(np.int8)


def _neighbours(vectors: np.ndarray, vocabulary: Vocabulary) -> np.ndarray:
    neighbours = np.zeros((len(vectors), NEIGHBOURS), np.uint16)
    usable = (np.array(vocabulary.counts) >= MIN_NEIGHBOUR_COUNT) & [" " not in lemma for lemma in vocabulary.lemmas]
    for word_class in TAGS:
        words = np.flatnonzero(vocabulary.of_class(word_class))
        others = words[usable[words]]
        cosines = vectors[words] @ vectors[others].T - 2 * (words[:, None] == others)
        neighbours[words] = others[np.argsort(-cosines, axis=1)[:, :NEIGHBOURS]]
    return neighbours
