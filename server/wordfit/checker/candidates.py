"""Find the words that could stand in each slot, and describe how well each would fit."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordfit.checker.slots import NONE, Columns, Role, Slot
from wordfit.checker.trees import Features
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.vocabulary import ADJECTIVE, NOUN, TAGS, VERB

TYPICAL_PARTNERS = 6
_SIMILAR_PARTNERS = 5


class Candidates(NamedTuple):
    """One row a candidate, in the order of the slots."""

    slot: np.ndarray
    word: np.ndarray
    features: Features


class CandidateFinder:
    def __init__(self, knowledge: Knowledge) -> None:
        self._known = knowledge
        vocabulary = knowledge.vocabulary
        self._classes = np.frombuffer(vocabulary.classes.encode(), np.uint8)
        self._is_noun = vocabulary.of_class(NOUN)
        self._fit = ~np.isin(np.arange(len(vocabulary)), vocabulary.unfit)
        self._separable = np.isin(np.arange(len(vocabulary)), vocabulary.separable)
        self._has_plural = np.array([forms[1] != "" for forms in vocabulary.forms])
        heads = [
            vocabulary.number(lemma.partition(" ")[0], VERB) if " " in lemma else None for lemma in vocabulary.lemmas
        ]
        self.heads = np.array(
            [word if head is None else head for word, head in enumerate(heads)]
        )  # "wait for" -> "wait"
        self.log_frequency = np.log1p(np.array(vocabulary.counts, np.float32))
        self.levels = np.array(vocabulary.levels)
        self.near_word = lru_cache(4096)(self._find_near_word)
        self._typical = lru_cache(4096)(self._find_typical)
        self.rule_likeness = lru_cache(16384)(self._find_rule_likeness)

    def find(
        self, slots: Sequence[Slot], columns: Columns, proposed: Sequence[Sequence[int]] | None = None
    ) -> Candidates:
        """A candidate must be seen with the partner, or come from a rule or from `proposed`."""
        sources, sizes = [np.empty(0, np.int64)], []
        for index, slot in enumerate(slots):
            vouched = np.array(
                [*(slot.rule.right if slot.rule else []), *(proposed[index] if proposed else [])], np.int64
            )
            typical = self._typical(slot.partner, slot.role) if slot.role <= Role.VERB else sources[0]
            sources += [vouched << 1, self.near_word(slot.word) << 1 | 1, typical << 1 | 1]
            sizes.append(sum(map(len, sources[-3:])))
        keys = np.sort(np.repeat(np.arange(len(slots)), sizes) << 17 | np.concatenate(sources))
        keys = keys[np.diff(keys >> 1, prepend=-1) > 0]  # of two equal candidates the vouched one sorts first
        rows, words, vouched = keys >> 17, keys >> 1 & 65535, keys & 1 == 0
        partners = columns["partner"][rows]
        counts = self.counts_with(words, partners)
        relations = self._known.relations.between(columns["word"][rows], words)
        swapped = relations["learner_swaps"] + relations["essay_swaps"] > 0
        kept = (vouched | np.where(partners == NONE, swapped, counts.any(axis=1))) & self._suits(columns, rows, words)
        kept &= relations.pop("barred") == 0
        rows, words, counts = rows[kept], words[kept], counts[kept]
        features = {name: values[kept] for name, values in relations.items()}
        return Candidates(rows, words, features | self._features(slots, columns, rows, words, counts))

    def counts_with(self, words: np.ndarray, partners: np.ndarray) -> np.ndarray:
        """As `PairCounts.of`, whichever of the two is the noun. No partner gives zeros."""
        return self._known.counts.of(*self.ordered(words, partners)) * (partners != NONE)[..., None]

    def ordered(self, words: np.ndarray, partners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        noun, partners = self._is_noun[words], np.maximum(partners, 0)
        return np.where(noun, partners, words), np.where(noun, words, partners)

    def pair_evidence(
        self, words: np.ndarray, partners: np.ndarray, others: np.ndarray, counts: np.ndarray
    ) -> Features:
        """What the corpus says of each word with its partner, with words like that, and with its other partner."""
        expected = self._known.counts.expected(*self.ordered(words, partners))
        similar = self._known.embeddings.neighbours[partners, :_SIMILAR_PARTNERS].astype(np.int64)
        features = {
            "count": np.log1p(counts[:, 0]),
            "everyday_count": np.log1p(counts[:, 1]),
            "ngram_strength": counts[:, 2],
            "association": np.log((counts[:, 0] + 0.25) / (expected + 0.25)),
            "count_with_similar_partners": np.log1p(self.counts_with(words[:, None], similar)[..., 0]).mean(axis=1),
        }
        features = {name: values * (partners != NONE) for name, values in features.items()}
        with_other = np.log1p(self.counts_with(words, others)[:, 0])
        return features | {"count_with_other_partner": np.where(others == NONE, -1, with_other)}

    def _suits(self, columns: Columns, rows: np.ndarray, words: np.ndarray) -> np.ndarray:
        """Whether grammar lets each candidate stand in its slot."""
        wrong, phrasal = columns["word"][rows], self.heads[words] != words
        plural = self._is_noun[words] & (columns["form"][rows] == TAGS[NOUN].index("NNS"))
        room_for_particle = (columns["role"] == Role.VERB) & (
            (columns["before_preposition"] == 0) | (columns["particle_token"] != NONE)
        )
        return (
            (words != wrong)
            & self._fit[words]
            & (self._classes[words] == self._classes[wrong])
            & (self._has_plural[words] | ~plural | ~self._has_plural[wrong])
            & (room_for_particle[rows] | ~phrasal)
            & ~(self._separable[words] & (columns["pronoun_object"][rows] == 1))
        )

    def _features(
        self, slots: Sequence[Slot], columns: Columns, rows: np.ndarray, words: np.ndarray, counts: np.ndarray
    ) -> Features:
        wrong, partners = columns["word"][rows], columns["partner"][rows]
        features = self.pair_evidence(words, partners, columns["other_partner"][rows], counts)
        own = self.counts_with(columns["word"], columns["partner"])[:, 0]
        likenesses = [self.rule_likeness(slot.word, slot.partner) for slot in slots]
        rights = [slot.rule.right if slot.rule else [] for slot in slots]
        listed = list(zip(rows.tolist(), words.tolist(), strict=True))
        return features | {
            "count_gain": features["count"] - np.log1p(own)[rows],
            "similarity": self._known.embeddings.similarity(wrong, words),
            "frequency": self.log_frequency[words],
            "frequency_gain": self.log_frequency[words] - self.log_frequency[wrong],
            "level": self.levels[words],
            "role": columns["role"][rows],
            "is_phrasal": self.heads[words] != words,
            "same_head": self.heads[words] == self.heads[wrong],
            "has_rule": columns["rule"][rows],
            "rule_rank": np.array([3 - rights[row].index(word) if word in rights[row] else 0 for row, word in listed]),
            "rule_likeness": np.array([likenesses[row].get(word, -1.0) for row, word in listed]),
        }

    def _find_near_word(self, word: int) -> np.ndarray:
        listed = np.array(list(self._known.lexicon.confusions(word)), np.int64)
        return np.concatenate([self._known.relations.related(word), self._known.embeddings.neighbours[word], listed])

    def _find_typical(self, noun: int, role: Role) -> np.ndarray:
        firsts, counts = self._known.counts.firsts_of(noun)
        wanted = (self._classes[firsts] == ord(ADJECTIVE if role == Role.ADJECTIVE else VERB)) & self._fit[firsts]
        return firsts[wanted][np.argsort(counts[wanted, 0], kind="stable")[-TYPICAL_PARTNERS:]].astype(np.int64)

    def _find_rule_likeness(self, word: int, partner: int) -> dict[int, float]:
        """For each word that rules put in this one's place: how like the partner is to those rules' partners."""
        confusions = self._known.lexicon.confusions(word)
        if partner == NONE or not confusions:
            return dict.fromkeys(confusions, 0.0)
        vectors = self._known.embeddings.vectors(
            np.array([partner, *(p for listed in confusions.values() for p in listed)])
        )
        starts = np.cumsum([0, *map(len, confusions.values())])[:-1]
        return dict(zip(confusions, np.maximum.reduceat(vectors[1:] @ vectors[0], starts).tolist(), strict=True))
