"""Edits from the corpus: for a rare pair, the words of like meaning that it has with the same partner."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.propose.pair_rules import swap_in_pair
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.sentence import Pairing

WELL_ATTESTED = 12  # the counts give no ground to doubt a pair seen this often
OFTEN_WRONG = 0.08  # unless learners get this share of the word's uses wrong
_KEPT, _KEPT_IF_THOROUGH = 3, 24


class NeighbourSource:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self.near_word = lru_cache(4096)(self._near_word)

    def propose(self, batch: Batch) -> Iterator[Proposal]:
        places = [
            (number, pairing)
            for number, sentence in enumerate(batch.sentences)
            for pairings in sentence.pairings.values()
            for pairing in pairings
            if pairing.is_shown
        ]
        if not places:
            return
        words, partners = np.array([(pairing.word, pairing.partner) for _, pairing in places]).T
        own = self._known.counts.with_partner(words, partners)[:, 0]
        uses, errors = self._known.relations.record[words].T
        doubtful = np.flatnonzero((own < WELL_ATTESTED) | (errors > OFTEN_WRONG * (uses + 10)) | batch.thorough)
        if not len(doubtful):
            return
        near, likeness = zip(*map(self.near_word, words[doubtful].tolist()), strict=True)
        rows, others = np.repeat(doubtful, list(map(len, near))), np.concatenate(near)
        counts = self._known.counts.with_partner(others, partners[rows])[:, 0]
        promise = np.concatenate(likeness) + 0.5 * np.log1p(counts)
        better = np.flatnonzero(counts > (0 if batch.thorough else 3 * own[rows] + 2))
        better = better[np.lexsort((-promise[better], rows[better]))]
        ranks = np.arange(len(better)) - rows[better].searchsorted(rows[better])
        for index in better[ranks < (_KEPT_IF_THOROUGH if batch.thorough else _KEPT)].tolist():
            number, pairing = places[rows[index]]
            if self._has_room(pairing, word := int(others[index])):
                yield from filter(None, [swap_in_pair(number, batch.sentences[number], pairing, word)])

    def _has_room(self, pairing: Pairing, word: int) -> bool:
        return pairing.token < pairing.partner_token or " " not in self._known.vocabulary.lemmas[word]

    def _near_word(self, word: int) -> tuple[np.ndarray, np.ndarray]:
        """The words that a learner may have meant, and how likely each is, roughly."""
        known = self._known
        listed = np.array(list(known.lexicon.confusions(word)), np.int64)
        others = np.setdiff1d(
            np.concatenate([known.relations.related(word), known.embeddings.neighbours[word], listed]), word
        )
        links = known.relations.between(np.full(len(others), word), others)
        likeness = 3 * known.embeddings.similarity(np.array([word]), others) + links["wordnet_closeness"] / 60
        likeness += 1.3 * np.log1p(links["learner_swaps"].astype(float)) + np.isin(others, listed)
        return others, likeness + (links["spelling_likeness"] >= 80)
