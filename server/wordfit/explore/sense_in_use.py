"""Which of an entry's senses a word has in a sentence."""

import numpy as np

from wordfit.explore.contexts import WORD, window_in
from wordfit.explore.headwords import lemmas_of
from wordfit.explore.models import Models
from wordfit.explore.store import StoredEntry, StoredSense

_LEAST_CHANCE = 0.05  # a written sense may cover none of WordNet's
_FOR_A_PARTNER, _FOR_A_PATTERN = 8, 2  # how many times likelier a sense is beside one of its own
_PARTNER_REACH = 4  # words on each side


def sense_in_use(entry: StoredEntry, sentence: str, start: int, models: Models) -> int:
    """A place among the entry's senses. `start` is the word's offset."""
    if len(entry.senses) < 2:
        return 0
    chances = _chances(entry, sentence, start, models)
    if entry.written:  # an automatic entry's partners were filed by the model that has just voted
        before, after = WORD.findall(sentence[:start].lower()), WORD.findall(sentence[start:].lower())[1:]
        forms = before[-_PARTNER_REACH:] + after[:_PARTNER_REACH]
        near = {lemma for form in forms for lemma in lemmas_of(form, models.vocabulary)}
        chances = (chances + _LEAST_CHANCE) * [_support(sense, near, after[:1]) for sense in entry.senses]
    return int(chances.argmax())


def _chances(entry: StoredEntry, sentence: str, start: int, models: Models) -> np.ndarray:
    word, model = models.vocabulary.number(entry.word, entry.word_class), models.sense_model
    if word is None or (rows := model.senses_of(word)).start == rows.stop:
        return np.zeros(len(entry.senses))
    window = window_in(sentence, start, word, models.vocabulary)
    chances = model.probabilities(word, window, models.space.vectors(window))[0]
    return np.array([sum(chances[place] for place in sense.places if place < len(chances)) for sense in entry.senses])


def _support(sense: StoredSense, near: set[str], following: list[str]) -> int:
    words = {relation: {each[1].partition(" ")[0] for each in listed} for relation, listed in sense.partners.items()}
    has_pattern = not words.pop("pattern", set()).isdisjoint(following)
    has_partner = any(not near.isdisjoint(partners) for partners in words.values())
    return (_FOR_A_PARTNER if has_partner else 1) * (_FOR_A_PATTERN if has_pattern else 1)
