"""Gather all the evidence on a batch of sentences. Training and checking share this, so they cannot drift apart."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordfit.checker.candidates import CandidateFinder, Candidates
from wordfit.checker.context_evidence import ContextEvidence, Readings
from wordfit.checker.screen import Screen
from wordfit.checker.slots import NONE, Columns, Slot, columns_of, find_slots
from wordfit.checker.trees import Features
from wordfit.evidence.context import ContextModel
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.pairs import Construction
from wordfit.language.parse import Parse

WELL_ATTESTED = 12  # without a rule or context, the light engine has no ground to doubt a pair seen this often
OFTEN_WRONG = 0.08  # unless learners get this share of the word's uses wrong
CLOSE_IN_MEANING = 0.45
_COPIED_FIELDS = (
    "role",
    "construction",
    "has_complement",
    "pronoun_object",
    "before_preposition",
    "misspellings_near",
    "hard_words",
    "form",
)


class Assessment(NamedTuple):
    slots: list[Slot]
    features: Features  # one row a slot
    candidates: Candidates


class Assessor:
    def __init__(self, knowledge: Knowledge, context: ContextModel | None = None) -> None:
        self.knowledge = knowledge
        self._finder = CandidateFinder(knowledge)
        self._context = ContextEvidence(context, knowledge.vocabulary) if context else None

    def slots(self, parses: Sequence[Parse]) -> list[Slot]:
        vocabulary, lexicon = self.knowledge.vocabulary, self.knowledge.lexicon
        return [slot for number, parse in enumerate(parses) for slot in find_slots(parse, number, vocabulary, lexicon)]

    def assess(
        self, parses: Sequence[Parse], slots: list[Slot], everything: bool = False, screen: Screen | None = None
    ) -> Assessment:
        """Only suspect slots are assessed, unless `everything` is wanted. A `screen` leaves out more of them."""
        if self._context is None:
            slots = [slot for slot in slots if slot.in_pair or slot.rule] if everything else self._suspects(slots)
            columns = columns_of(slots)
            candidates = self._finder.find(slots, columns)
            return Assessment(slots, self._features(slots, columns, candidates), candidates)
        if screen:
            slots = screen.worth_reading(parses, slots, self.cheap_features(slots, columns_of(slots)))
        readings = self._context.read(parses, slots, everything)
        if screen:
            features = self.cheap_features(readings.slots, columns_of(readings.slots)) | readings.features
            readings = readings.only(screen.worth_masking(readings.slots, features))
        slots, (candidates, own) = readings.slots, self._in_context(self._context, readings, [])
        return Assessment(slots, self._features(slots, columns_of(slots), candidates) | own, candidates)

    def alternatives(self, parse: Parse, slot: Slot, proposed: list[int]) -> Candidates:
        """Candidates for one slot that may well be sound."""
        proposed = proposed + ([] if slot.in_pair else self._finder.near_word(slot.word).tolist())
        if self._context is None:
            return self._finder.find([slot], columns_of([slot]), [proposed])
        return self._in_context(self._context, self._context.read([parse], [slot], everything=True), proposed)[0]

    def cheap_features(self, slots: list[Slot], columns: Columns) -> Features:
        """Those that need no encoder, no candidates and no search of the space."""
        finder, words, partners = self._finder, columns["word"], columns["partner"]
        paired = partners != NONE
        features = {name: columns[name] for name in _COPIED_FIELDS}
        features |= finder.pair_evidence(words, partners, columns["other_partner"], finder.counts_with(words, partners))
        learner_uses, learner_errors, essay_uses, essay_errors = self.knowledge.relations.record[words].T
        return features | {
            "expected_count": np.log(self.knowledge.counts.expected(*finder.ordered(words, partners)) + 1e-3) * paired,
            "partner_similarity": self.knowledge.embeddings.similarity(words, partners) * paired,
            "frequency": finder.log_frequency[words],
            "partner_frequency": finder.log_frequency[partners] * paired,
            "share_in_pairs": np.log1p(self.knowledge.counts.totals[:, words].sum(axis=0))
            - finder.log_frequency[words],
            "level": finder.levels[words],
            "partner_level": finder.levels[partners] * paired,
            "is_phrasal": columns["particle_token"] != NONE,
            "learner_error_rate": (learner_errors + 0.2) / (learner_uses + 15),
            "essay_error_rate": (essay_errors + 0.5) / (essay_uses + 10),
            "has_rule": columns["rule"],
            "rule_likeness": np.array(
                [max(finder.rule_likeness(s.word, s.partner).values(), default=-1.0) for s in slots]
            ),
        }

    def _in_context(
        self, context: ContextEvidence, readings: Readings, proposed: list[int]
    ) -> tuple[Candidates, Features]:
        masked = context.masked_look(readings)
        own = context.slot_features(readings, masked)
        proposals = [words + proposed for words in context.proposals(readings, masked)]
        candidates = self._finder.find(readings.slots, columns_of(readings.slots), proposals)
        candidates.features.update(context.candidate_features(readings, masked, candidates, own))
        return candidates, own

    def _suspects(self, slots: list[Slot]) -> list[Slot]:
        columns = columns_of(slots)
        rare = self._finder.counts_with(columns["word"], columns["partner"])[:, 0] < WELL_ATTESTED
        learner_uses, learner_errors = self.knowledge.relations.record[columns["word"], :2].T
        doubtful = rare | (learner_errors > OFTEN_WRONG * (learner_uses + 10))
        return [
            slot for slot, doubt in zip(slots, doubtful.tolist(), strict=True) if slot.rule or (doubt and slot.in_pair)
        ]

    def _features(self, slots: list[Slot], columns: Columns, candidates: Candidates) -> Features:
        features = self.cheap_features(slots, columns)
        firsts, nouns = self._finder.ordered(columns["word"], columns["partner"])
        composed = (columns["partner"] != NONE) & (columns["construction"] != Construction.PREPOSITIONAL)
        for name, values in self.knowledge.space.anomaly_features(firsts[composed], nouns[composed]).items():
            features[name] = np.full(len(slots), -1.0)
            features[name][composed] = values
        close = candidates.features["similarity"] >= CLOSE_IN_MEANING
        neighbour_gain = np.full(len(slots), -10.0)
        np.maximum.at(neighbour_gain, candidates.slot[close], candidates.features["count_gain"][close])
        return features | {"neighbour_count_gain": neighbour_gain}
