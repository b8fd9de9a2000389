"""Build the shipped disambiguator: a log-linear mix of sense frequency, context vectors and corpus Lesk."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from recipes.dictionary.lesk import inverse_frequencies, membership, tagged_words
from recipes.dictionary.materials import Materials
from recipes.dictionary.semcor import HELD_OUT, TUNING, UNLISTED, Tagged
from recipes.folders import Folders
from wordfit.evidence.space import unit
from wordfit.explore.senses import FILE_NAME, SIGNATURE_STEP, SenseModel

SIGNATURE_WORDS, DIRECTION_STEPS = 24, 7


class Clues(NamedTuple):
    """By name, one row a sense. Each kind is linear in the context, so its weighted sum is all that ships."""

    priors: dict[str, np.ndarray]
    vectors: dict[str, np.ndarray]
    signatures: dict[str, csr_array]


def build_senses(folders: Folders) -> None:
    train(Materials(folders)).save(folders.built / FILE_NAME)


def train(materials: Materials) -> SenseModel:
    tagged = materials.semcor.where((materials.semcor.folds != HELD_OUT) & (materials.semcor.senses != UNLISTED))
    tuning = tagged.folds == TUNING
    weights = _fit(_clues(materials, tagged.where(~tuning)), tagged.where(tuning), materials)
    print("weights:", {name: round(weight, 2) for name, weight in weights.items()})
    priors, vectors, signatures = (
        sum(weights[name] * clue for name, clue in kind.items()) for kind in _clues(materials, tagged)
    )
    scales = np.abs(vectors).max(axis=1) / DIRECTION_STEPS + 1e-4
    return SenseModel(
        materials.inventory.words.astype(np.int32),
        np.asarray(priors, np.float16),
        np.round(vectors / scales[:, None]).astype(np.int8),
        scales.astype(np.float16),
        *_strongest(signatures),
    )


def _clues(materials: Materials, tagged: Tagged) -> Clues:
    inventory, words = materials.inventory, materials.space.words
    size = len(inventory.words)
    counts, ranks = (
        np.bincount(tagged.senses, minlength=size),
        np.arange(size) - inventory.words.searchsorted(inventory.words),
    )
    seen = membership(tagged.senses, size) @ materials.space.vectors(tagged.windows)
    around = tagged_words(inventory, tagged)
    rarity = inverse_frequencies(inventory.glosses + around) / 5
    relatives = inventory.relatives @ materials.centroids
    return Clues(
        {"count": np.log(counts + 0.5), "rank": -np.log(ranks + 1)},
        {
            "gloss": unit(inventory.glosses @ words),
            "wider gloss": unit(inventory.wider_glosses @ words),
            "relatives' contexts": relatives / (np.linalg.norm(relatives, axis=1, keepdims=True) + 0.03),
            "tagged contexts": seen / (counts[:, None] + 5),
        },
        {
            "gloss overlap": csr_array((inventory.glosses + inventory.wider_glosses / 2).minimum(1) * rarity),
            "tagged overlap": csr_array(around.log1p() * rarity * (counts[:, None] + 3) ** -0.25),
            "relatives' partners": materials.preferences,
        },
    )


def _fit(clues: Clues, tuning: Tagged, materials: Materials) -> dict[str, float]:
    """Maximises the likelihood of the right senses. One row of `features` is one sense of one occurrence."""
    first, last = (materials.inventory.words.searchsorted(tuning.words, side) for side in ("left", "right"))
    owners = np.repeat(np.arange(len(first)), last - first)
    starts = owners.searchsorted(np.arange(len(first)))
    senses = np.arange(len(owners)) - starts[owners] + first[owners]
    contexts, windows = materials.space.vectors(tuning.windows)[owners], tuning.windows.take(owners)
    columns = {name: prior[senses] for name, prior in clues.priors.items()}
    columns |= {name: (vectors[senses] * contexts).sum(axis=1) for name, vectors in clues.vectors.items()}
    for name, signatures in clues.signatures.items():
        signatures.sum_duplicates()  # sorts each row, for a binary search
        cells = signatures[np.repeat(senses, windows.words.shape[1]), windows.words.ravel().astype(int)]
        columns[name] = (cells.reshape(windows.words.shape) * windows.weights).sum(axis=1)
    features, right = np.stack(list(columns.values()), axis=1), senses == tuning.senses[owners]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp(features @ weights)
        chances = odds / np.add.reduceat(odds, starts)[owners]
        return -np.log(chances[right]).mean(), (chances - right) @ features / len(starts)

    best = minimize(loss, np.zeros(len(columns)), jac=True, bounds=[(0, 10)] * len(columns))
    return dict(zip(columns, best.x.tolist(), strict=True))


def _strongest(signatures: csr_array) -> tuple[np.ndarray, np.ndarray]:
    words, weights = (np.zeros((signatures.shape[0], SIGNATURE_WORDS), kind) for kind in (np.uint16, np.uint8))
    for sense, (start, end) in enumerate(zip(signatures.indptr, signatures.indptr[1:], strict=False)):
        best = start + np.argsort(-signatures.data[start:end], kind="stable")[:SIGNATURE_WORDS]
        best = best[np.argsort(signatures.indices[best])]
        words[sense, : len(best)] = signatures.indices[best]
        weights[sense, : len(best)] = np.round(signatures.data[best] / SIGNATURE_STEP).clip(max=255)
    return words, weights
