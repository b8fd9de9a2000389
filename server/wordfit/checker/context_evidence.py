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
    """One row a suspect slot. The columns of `tuned` and `masked` are the context model's words."""

    slots: list[Slot]
    wrongness: np.ndarray
    rival_wrongness: np.ndarray  # of the most suspect other word in the sentence
    partner_wrongness: np.ndarray
    tuned: np.ndarray  # log probabilities of the word that belongs, with the writer's word in sight
    masked: np.ndarray  # the same with it hidden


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
        places = list(dict.fromkeys((slot.sentence, slot.token) for slot in suspects))
        hidden = self._model.states(
            [tokens[n].masked(spans[n][t]) for n, t in places], [[spans[n][t][0]] for n, t in places]
        )
        both = self._model.word_log_probabilities(
            self._stack([*(states[place] for place in places), *(rows[0] for rows in hidden)])
        )
        row_of = {place: row for row, place in enumerate(places)}
        rows = np.array([row_of[slot.sentence, slot.token] for slot in suspects], np.intp)
        rivals = [[wrongness[slot.sentence, t] for t in spans[slot.sentence] if t != slot.token] for slot in suspects]
        return Readings(
            suspects,
            np.array([wrongness[slot.sentence, slot.token] for slot in suspects]),
            np.array([max(others, default=UNSCORED) for others in rivals]),
            np.array([wrongness.get((slot.sentence, slot.partner_token), UNSCORED) for slot in suspects]),
            both[rows],
            both[rows + len(places)],
        )

    def proposals(self, readings: Readings) -> list[list[int]]:
        """The vocabulary's words among each slot's likeliest, of the slot's class and with its particle."""
        likeliest = np.hstack([largest(readings.tuned, PROPOSALS), largest(readings.masked, PROPOSALS // 2)])
        vocabulary, proposals = self._vocabulary, []
        for slot, columns in zip(readings.slots, likeliest.tolist(), strict=True):
            word_class, particle = vocabulary.classes[slot.word], vocabulary.lemmas[slot.word].partition(" ")[2]
            tag = TAGS[word_class][slot.form]
            words = [vocabulary.find(self._model.words[column], CLASS_OF_TAG[tag], tag) for column in columns]
            if particle:
                words = [vocabulary.number(f"{vocabulary.lemmas[w]} {particle}", VERB) for w in words if w is not None]
            proposals.append([word for word in words if word is not None])
        return proposals

    def slot_features(self, readings: Readings) -> Features:
        rows, words = np.arange(len(readings.slots)), np.array([slot.word for slot in readings.slots], np.intp)
        tuned, masked = (self._scores(table, rows, words) for table in (readings.tuned, readings.masked))
        return {
            "context_wrongness": readings.wrongness,
            "context_lead_over_partner": readings.wrongness - readings.partner_wrongness,
            "context_lead_in_sentence": readings.wrongness - readings.rival_wrongness,
            "context_tuned_own": tuned,
            "context_tuned_best": readings.tuned.max(axis=1),
            "context_masked_own": masked,
            "context_masked_best": readings.masked.max(axis=1),
            "context_masked_entropy": -(np.exp(readings.masked) * readings.masked).sum(axis=1),
        }

    def candidate_features(self, readings: Readings, candidates: Candidates, own: Features) -> Features:
        tuned, masked = (
            self._scores(table, candidates.slot, candidates.word) for table in (readings.tuned, readings.masked)
        )
        own_masked = own["context_masked_own"][candidates.slot]
        return {
            "context_tuned": tuned,
            "context_tuned_shortfall": tuned - own["context_tuned_best"][candidates.slot],
            "context_masked": masked,
            "context_masked_shortfall": masked - own["context_masked_best"][candidates.slot],
            "context_masked_gain": np.where((masked == UNSCORED) | (own_masked == UNSCORED), 0, masked - own_masked),
        }

    def _scores(self, table: np.ndarray, rows: np.ndarray, words: np.ndarray) -> np.ndarray:
        """A word's likeliest form counts, since the learner's tense or number may be wrong too."""
        columns = self._columns[words]
        return np.where(columns == NONE, UNSCORED, table[rows[:, None], columns]).max(axis=1)

    def _stack(self, states: list[np.ndarray]) -> np.ndarray:
        return np.array(states, np.float32).reshape(-1, self._model.width)
