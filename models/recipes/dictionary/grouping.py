"""Merge a word's closest senses, and file each of its partners under the groups that are left."""

from typing import NamedTuple

import numpy as np

from recipes.dictionary.materials import Materials
from recipes.dictionary.samples import read_sample
from wordfit.evidence.space import unit
from wordfit.explore.contexts import Windows
from wordfit.explore.senses import SenseModel, softmax
from wordfit.language.vocabulary import NOUN

# No labelled data says which sense a pair has, so these were set by reading entries.
MERGE_COSINE, SAME_FIELD_BONUS, UNRELATED_COSINE = 0.72, 0.1, 0.2
SURE, LIKELY, POSSIBLE = 0.7, 0.5, 0.3
MIN_SURE_PARTNERS, MIN_IF_UNRELATED, MAX_SHOWN = 4, 2, 5


class Weights(NamedTuple):
    prior: float
    contexts: float
    relatives: float
    gloss: float


_FOR_NOUNS = Weights(prior=0.6, contexts=2.2, relatives=1.5, gloss=1.5)
_FOR_OTHERS = Weights(prior=0.5, contexts=2.2, relatives=1.5, gloss=3.5)  # their examples name their nouns


class SenseGroup(NamedTuple):
    senses: list[int]  # the first names the group; empty for the partners whose sense is unclear
    shown: bool
    listed: np.ndarray  # a mask over the partners
    sure: np.ndarray  # another


class Grouper:
    def __init__(self, materials: Materials, model: SenseModel) -> None:
        self._materials, self._model = materials, model
        self._pair_contexts = read_sample(materials.folders, "pairs")

    def groups(self, word: int, partners: np.ndarray, rows: np.ndarray) -> list[SenseGroup]:
        """Commonest first. `rows` are the partners' places among the typical pairs."""
        if (senses := self._model.senses_of(word)).start == senses.stop:
            return [SenseGroup([0], True, partners >= 0, partners >= 0)]
        chances, closeness = self._sense_chances(word, partners, rows), self._closeness(word)
        is_noun = self._materials.vocabulary.classes[word] == NOUN
        uses = np.exp(self._materials.typical.scores[rows])
        merged = _merged(closeness, uses @ chances + softmax(self._model.priors[senses].astype(np.float32)))
        merged.sort(key=lambda members: -uses @ chances[:, members].sum(axis=1))
        groups: list[SenseGroup] = []
        for members in merged:
            chance, heads = chances[:, members].sum(axis=1), [group.senses[0] for group in groups if group.shown]
            unrelated = closeness[members[0], heads].max(initial=0) < UNRELATED_COSINE
            enough = (chance >= SURE).sum() >= (MIN_IF_UNRELATED if unrelated else MIN_SURE_PARTNERS)
            shown = not heads or bool(enough and len(heads) < MAX_SHOWN)
            groups.append(SenseGroup(members, shown, chance >= (POSSIBLE if is_noun else LIKELY), chance >= SURE))
        left = ~np.any([group.listed for group in groups if group.shown], axis=0)
        if is_noun:  # most of these suit any sense
            return [groups[0]._replace(listed=groups[0].listed | left), *groups[1:]]
        groups += [SenseGroup([], True, left, left)] if left.any() else []
        return sorted(groups, key=lambda group: -uses @ group.listed)

    def _sense_chances(self, word: int, partners: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """One sense for each pair, after Yarowsky: all of its contexts vote together."""
        materials, senses = self._materials, self._model.senses_of(word)
        keys, is_noun = materials.typical.keys[rows], materials.vocabulary.classes[word] == NOUN
        first, last = (self._pair_contexts.keys.searchsorted(keys, side) for side in ("left", "right"))
        sizes = last - first
        owners = np.repeat(np.arange(len(rows)), sizes)
        windows = self._pair_contexts.windows.take(np.arange(len(owners)) + (last - sizes.cumsum())[owners])
        if not is_noun:  # these windows are the noun's, so it takes the word's place
            windows = Windows(np.where(windows.words == word, partners[owners, None], windows.words), windows.distances)
        votes = np.zeros((len(rows), senses.stop - senses.start))
        np.add.at(votes, owners, self._model.evidence(word, windows, materials.space.vectors(windows)))
        weights = _FOR_NOUNS if is_noun else _FOR_OTHERS
        return softmax(
            weights.prior * self._model.priors[senses].astype(np.float32)
            + weights.contexts * votes / (sizes[:, None] + 2)
            + weights.relatives * materials.preferences[senses].toarray()[:, partners].T
            + weights.gloss * self._likeness_to_glosses(senses, partners)
        )

    def _likeness_to_glosses(self, senses: slice, partners: np.ndarray) -> np.ndarray:
        """1 where a sense's gloss has the partner, falling to 0 where it has nothing like it."""
        glosses, vectors = (
            self._materials.inventory.glosses[senses].tocoo(),
            self._materials.knowledge.embeddings.vectors,
        )
        likeness = np.zeros((glosses.shape[0], len(partners)))
        np.maximum.at(likeness, glosses.row, 2 * vectors(glosses.col) @ vectors(partners).T - 1)
        return likeness.T

    def _closeness(self, word: int) -> np.ndarray:
        vectors = unit(self._model.vectors(word))
        fields = np.array([name.split(":")[1] for name in self._materials.inventory.ids[self._model.senses_of(word)]])
        return vectors @ vectors.T + SAME_FIELD_BONUS * (fields[:, None] == fields)


def _merged(closeness: np.ndarray, shares: np.ndarray) -> list[list[int]]:
    """Each sense joins the closest commoner sense that heads a group, if that is close enough."""
    groups: list[list[int]] = []
    for sense in np.argsort(-shares, kind="stable").tolist():
        nearest = max(groups, key=lambda group: closeness[sense, group[0]], default=None)
        if nearest and closeness[sense, nearest[0]] >= MERGE_COSINE:
            nearest.append(sense)
        else:
            groups.append([sense])
    return groups
