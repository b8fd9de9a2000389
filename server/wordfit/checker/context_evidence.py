"""Ask the context model about slots: one reading of each sentence, then a masked look at the suspects."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordfit.checker.candidates import Candidates
from wordfit.checker.slots import NONE, Slot
from wordfit.checker.trees import Features
from wordfit.evidence.context import ContextModel
from wordfit.evidence.space import largest
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import CLASS_OF_TAG, TAGS, VERB, Vocabulary

SUSPECT_LOG_ODDS = -1.5  # about 3 in 100 words of learner text; the trees seldom report a word below it
PROPOSALS = 8
UNSCORED = -30.0  # stands for the log probability of a word that is not a single token


class Readings(NamedTuple):
    """One row a suspect slot."""

    slots: list[Slot]
    features: Features
    tuned: np.ndarray  # over the context model's words: log probabilities of the one that belongs
    hidden: list[tuple[tuple[int, ...], int]]  # the sentence's tokens with the word masked, and where the mask is

    def only(self, rows: np.ndarray) -> "Readings":
        features = {name: values[rows] for name, values in self.features.items()}
        return Readings([self.slots[row] for row in rows], features, self.tuned[rows], [self.hidden[r] for r in rows])


class ContextEvidence:
    def __init__(self, model: ContextModel, vocabulary: Vocabulary) -> None:
        self._model, self._vocabulary = model, vocabulary
        # Where each form of each word stands among the model's words. "waited for" is scored as "waited".
        self._columns = np.full((len(vocabulary), len(TAGS[VERB])), NONE)
        for word, forms in enumerate(vocabulary.forms):
            self._columns[word, : len(forms)] = [model.word_index.get(form.partition(" ")[0], NONE) for form in forms]

    def read(self, parses: Sequence[Parse], slots: Sequence[Slot], everything: bool = False) -> Readings:
        tokens = {n: self._model.splitter.split(parses[n].text) for n in dict.fromkeys(slot.sentence for slot in slots)}
        spans: dict[int, dict[int, tuple[int, int]]] = {sentence: {} for sentence in tokens}
        for slot in slots:
            if span := tokens[slot.sentence].covering(*parses[slot.sentence].span(slot.token)):
                spans[slot.sentence][slot.token] = span
        read = self._model.states(
            [t.ids for t in tokens.values()], [[a for a, _ in found.values()] for found in spans.values()]
        )
        states = {
            (n, token): state
            for n, rows in zip(spans, read, strict=True)
            for token, state in zip(spans[n], rows, strict=True)
        }
        wrongness = dict(zip(states, self._model.wrongness(self._stack(list(states.values()))).tolist(), strict=True))
        suspects = [
            slot
            for slot in slots
            if (odds := wrongness.get((slot.sentence, slot.token))) is not None
            and (everything or slot.rule or odds >= SUSPECT_LOG_ODDS)
        ]
        places = [(slot.sentence, slot.token) for slot in suspects]
        tuned = self._model.word_log_probabilities(self._stack([states[place] for place in places]))
        own = np.array([wrongness[place] for place in places])
        rivals = [max((wrongness[n, t] for t in spans[n] if t != token), default=UNSCORED) for n, token in places]
        partners = [wrongness.get((slot.sentence, slot.partner_token), UNSCORED) for slot in suspects]
        features = {
            "context_wrongness": own,
            "context_lead_over_partner": own - partners,
            "context_lead_in_sentence": own - rivals,
            "context_tuned_own": self._own_scores(tuned, suspects),
            "context_tuned_best": tuned.max(axis=1),
        }
        return Readings(
            suspects, features, tuned, [(tuple(tokens[n].masked(spans[n][t])), spans[n][t][0]) for n, t in places]
        )

    def masked_look(self, readings: Readings) -> np.ndarray:
        """As `Readings.tuned`, but with the writer's word out of sight."""
        looks = list(dict.fromkeys(readings.hidden))
        seen = self._model.states([list(ids) for ids, _ in looks], [[position] for _, position in looks])
        state_of = {look: rows[0] for look, rows in zip(looks, seen, strict=True)}
        return self._model.word_log_probabilities(self._stack([state_of[look] for look in readings.hidden]))

    def proposals(self, readings: Readings, masked: np.ndarray) -> list[list[int]]:
        """The vocabulary's words among each slot's likeliest, of the slot's class and with its particle."""
        likeliest = np.hstack([largest(readings.tuned, PROPOSALS), largest(masked, PROPOSALS // 2)])
        vocabulary, proposals = self._vocabulary, []
        for slot, columns in zip(readings.slots, likeliest.tolist(), strict=True):
            word_class, particle = vocabulary.classes[slot.word], vocabulary.lemmas[slot.word].partition(" ")[2]
            tag = TAGS[word_class][slot.form]
            words = [vocabulary.find(self._model.words[column], CLASS_OF_TAG[tag], tag) for column in columns]
            if particle:
                words = [vocabulary.number(f"{vocabulary.lemmas[w]} {particle}", VERB) for w in words if w is not None]
            proposals.append([word for word in words if word is not None])
        return proposals

    def slot_features(self, readings: Readings, masked: np.ndarray) -> Features:
        return readings.features | {
            "context_masked_own": self._own_scores(masked, readings.slots),
            "context_masked_best": masked.max(axis=1),
            "context_masked_entropy": np.array([-(np.exp(row) * row).sum() for row in masked]),
        }

    def candidate_features(
        self, readings: Readings, looks: np.ndarray, candidates: Candidates, own: Features
    ) -> Features:
        tuned, masked = (self._scores(table, candidates.slot, candidates.word) for table in (readings.tuned, looks))
        own_masked = own["context_masked_own"][candidates.slot]
        return {
            "context_tuned": tuned,
            "context_tuned_shortfall": tuned - own["context_tuned_best"][candidates.slot],
            "context_masked": masked,
            "context_masked_shortfall": masked - own["context_masked_best"][candidates.slot],
            "context_masked_gain": np.where((masked == UNSCORED) | (own_masked == UNSCORED), 0, masked - own_masked),
        }

    def _own_scores(self, table: np.ndarray, slots: list[Slot]) -> np.ndarray:
        return self._scores(table, np.arange(len(slots)), np.array([slot.word for slot in slots], np.intp))

    def _scores(self, table: np.ndarray, rows: np.ndarray, words: np.ndarray) -> np.ndarray:
        """A word's likeliest form counts, since the learner's tense or number may be wrong too."""
        columns = self._columns[words]
        return np.where(columns == NONE, UNSCORED, table[rows[:, None], columns]).max(axis=1)

    def _stack(self, states: list[np.ndarray]) -> np.ndarray:
        return np.array(states, np.float32).reshape(-1, self._model.width)
