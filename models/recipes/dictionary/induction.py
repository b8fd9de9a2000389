"""Induce a word's senses from its use, after Schütze: cluster its contexts, then place new ones."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from sklearn.cluster import AgglomerativeClustering, KMeans

from recipes.dictionary.lesk import bags, membership
from recipes.folders import SEED
from wordfit.evidence.space import unit
from wordfit.explore.contexts import ContextSpace, Windows

ORDERS = ("first-order", "second-order")
CLUSTERINGS = ("k-means", "single link", "complete link", "average link")
ASSIGNMENTS = ("centroid", "exemplars")
CLUSTERS, EXEMPLARS, FIRST_ORDER_WORDS = 8, 5, 300


class Variant(NamedTuple):
    order: str
    clustering: str
    assignment: str


def induced_senses(corpus: Windows, new: Windows, space: ContextSpace) -> Iterator[tuple[Variant, np.ndarray]]:
    """For each variant: the cluster of each new occurrence, with the clusters found in the corpus's occurrences."""
    for order in ORDERS:
        known, unknown = _vectors(order, corpus, new, space)
        known = known[known.any(axis=1)]
        for clustering in CLUSTERINGS:
            members = membership(_clusters(clustering, known), CLUSTERS)
            for assignment in ASSIGNMENTS:
                if assignment == "centroid":
                    scores = unknown @ unit(members @ known).T
                else:
                    cosines = unknown @ known.T
                    nearest = cosines >= np.partition(cosines, -EXEMPLARS, axis=1)[:, [-EXEMPLARS]]
                    scores = (cosines * nearest) @ members.T
                yield Variant(order, clustering, assignment), scores.argmax(axis=1)


def _vectors(order: str, corpus: Windows, new: Windows, space: ContextSpace) -> list[np.ndarray]:
    if order == "second-order":
        return [space.vectors(corpus), space.vectors(new)]
    counts = [bags(windows, windows.weights, len(space.words)) for windows in (corpus, new)]
    rarity = np.linalg.norm(space.words, axis=1)
    columns = np.argsort(-counts[0].sum(axis=0) * rarity, kind="stable")[:FIRST_ORDER_WORDS]
    return [unit(matrix[:, columns].toarray() * rarity[columns]) for matrix in counts]


def _clusters(clustering: str, vectors: np.ndarray) -> np.ndarray:
    if clustering == "k-means":
        return KMeans(CLUSTERS, n_init=2, random_state=SEED).fit_predict(vectors)
    model = AgglomerativeClustering(CLUSTERS, metric="precomputed", linkage=clustering.split()[0])
    return model.fit_predict((1 - vectors @ vectors.T).clip(min=0))
