"""Rank each word's partners by how typical and how useful to a learner they are."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from recipes.folders import Folders
from recipes.streams import read_streams, weight_of
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.vocabulary import OBJECT_PRONOUNS, VERB

MIN_COUNT, MIN_SOURCES, MIN_ASSOCIATION = 3, 2, 0.25
MAX_PARTNERS = 70  # of one class, over all of a word's senses
_BY_CONSTRUCTION = np.array([1, 0.5, 1, 0.5, 0.3, 0.3])  # the parser errs more often in the longer ones
_LEVEL_COSTS = np.array([0, 0, 0, 0.1, 0.3, 0.7, 0.9, 1.2])
# These go with any word, or are prepositions that the parser takes for verbs.
_EMPTY_WORDS = frozenset(
    "various certain particular specific respective following aforementioned latter former numerous additional "  # noqa: SIM905
    "given said fourth fifth sixth seventh eighth ninth tenth multiple include involve regard concern accord "
    "base call mean term entitle hate".split()
)
_CIRCUMSTANTIAL = frozenset(
    "as by during after before since until because than like without within throughout despite via per".split()  # noqa: SIM905
)


class TypicalPairs(NamedTuple):
    """Parallel arrays, in the order of `keys`."""

    keys: np.ndarray  # noun << 16 | adjective or verb
    counts: np.ndarray
    scores: np.ndarray

    def by_word(self, classes: str) -> dict[int, list[tuple[int, int]]]:
        """Each word's best partners, best first, as (partner, row in these arrays)."""
        partners: dict[int, list[tuple[int, int]]] = defaultdict(list)
        taken: dict[tuple[int, str], int] = defaultdict(int)
        order = np.argsort(-self.scores, kind="stable")
        for row, key in zip(order.tolist(), self.keys[order].tolist(), strict=True):
            for word, partner in ((key >> 16, key & 65535), (key & 65535, key >> 16)):
                if taken[word, classes[partner]] < MAX_PARTNERS:
                    taken[word, classes[partner]] += 1
                    partners[word].append((partner, row))
        return partners


def count_by_source(folders: Folders) -> dict[str, np.ndarray]:
    """Each pair's damped count, and the number of sources that have it. No one source can make a pair typical."""
    rows = defaultdict(list)
    for source, arrays in read_streams(folders, "weigh pairs"):
        rows[source].append(arrays["pairs"][:, 3:])
    keys, damped = [], []
    for source, parts in rows.items():
        firsts, nouns, constructions = np.concatenate(parts).astype(np.int64).T
        distinct, index = np.unique(nouns << 16 | firsts, return_inverse=True)
        keys.append(distinct)
        damped.append(weight_of(source) * np.bincount(index, _BY_CONSTRUCTION[constructions]) ** 0.7)
    distinct, index, sources = np.unique(np.concatenate(keys), return_inverse=True, return_counts=True)
    kept = sources >= MIN_SOURCES
    return {"keys": distinct[kept], "damped": np.bincount(index, np.concatenate(damped))[kept]}


def typical_pairs(keys: np.ndarray, damped: np.ndarray, knowledge: Knowledge) -> TypicalPairs:
    vocabulary, firsts, nouns = knowledge.vocabulary, keys & 65535, keys >> 16
    counts, association = knowledge.counts.of(firsts, nouns)[:, 0], knowledge.counts.association(firsts, nouns)
    usable = np.array([says_something(*entry) for entry in zip(vocabulary.lemmas, vocabulary.classes, strict=True)])
    usable[vocabulary.unfit] = False
    wrong = [
        key for rule in knowledge.lexicon.rules if rule.firm and not rule.unless for partner in rule.partners
        for key in (rule.wrong << 16 | partner, partner << 16 | rule.wrong)
    ]  # fmt: skip
    kept = usable[firsts] & usable[nouns] & (counts >= MIN_COUNT) & (association >= MIN_ASSOCIATION)
    kept &= ~np.isin(keys, wrong)
    costs = _LEVEL_COSTS[vocabulary.levels]
    scores = np.log(damped) + 0.55 * association.clip(max=4) - costs[firsts] - costs[nouns]
    return TypicalPairs(keys[kept], counts[kept].astype(int), scores[kept])


def says_something(lemma: str, word_class: str) -> bool:
    head, _, particle = lemma.partition(" ")
    if word_class == "n":
        return lemma not in (*OBJECT_PRONOUNS, "lot") and len(lemma) > 1
    if lemma in ("call for", "call on", "call off") or (lemma == "mean" and word_class != VERB):
        return True
    return lemma != "owe to" and head not in _EMPTY_WORDS and particle not in _CIRCUMSTANTIAL
