"""What the corpus, the lexicon and the dictionary say about phrases, to set side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordfit.errors import WordfitError
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import Mistake, Quotation, Relation, frequency_of
from wordfit.explore.listings import example_of, listings, usual_form
from wordfit.explore.mistakes import mistake_in
from wordfit.explore.phrases import RELATIONS, Link, Phrase

_NOT_A_PAIR = 'Give two or more words in quotes, such as "short speech", "make a mistake" or "depend on".'
_COUNTED = {
    "adjective-noun": '"{}" describing "{}"',
    "verb-noun": '"{}" with the object "{}"',
    "verb-subject": '"{}" with the subject "{}"',
    "noun-noun": '"{}" before the noun "{}"',
    "verb-adverb": '"{}" with the adverb "{}"',
    "adverb-adjective": '"{}" before "{}"',
    "verb-adjective": '"{}" with the adjective "{}"',
    "noun-pattern": 'the noun "{}" followed by "{}"',
    "adjective-pattern": '"{}" followed by "{}"',
    "verb-pattern": 'the verb "{}" with "{}"',
    "preposition-noun": '"{}" before "{}"',
    "amount-noun": '"{}" before "{}"',
}


@dataclass(frozen=True, slots=True)
class PairFacts:
    pair: str  # dictionary forms
    relation: Relation | None  # None for a phrase that is no pair, and so has no count
    count: int | None
    frequency: int  # the length of its bar, from 0 to 5
    association: float | None  # how many times more often the words meet than they would by chance, smoothed
    example: Quotation | None
    mistake: Mistake | None
    phrase: str  # as it was given
    counted: str | None  # what `count` is of: '"heavy" describing "rain"'
    listed: str | None  # the phrase as the dictionary has it


def compare(typed: Sequence[str], dictionary: Dictionary) -> list[PairFacts]:
    phrases = [dictionary.phrase(each) for each in typed]
    if any(len(phrase.forms) < 2 for phrase in phrases):
        raise WordfitError(_NOT_A_PAIR)
    # Of "make a big mistake" and "do a big mistake", the pairs that differ are compared.
    keys = [{link.key for link in phrase.links} for phrase in phrases]
    shared = set.intersection(*keys) if keys else set()
    return [
        _facts(phrase, min(phrase.links, key=lambda link: link.key in shared, default=None), dictionary)
        for phrase in phrases
    ]


def _facts(phrase: Phrase, link: Link | None, dictionary: Dictionary) -> PairFacts:
    text, mistake = phrase.text, mistake_in(phrase, dictionary)
    listed = [] if mistake else listings(phrase, dictionary)
    about = None if mistake else example_of(phrase, listed, dictionary), mistake, text
    as_listed = None if mistake else usual_form(phrase, listed, dictionary)
    if link is None:
        return PairFacts(text, None, None, 0, None, *about, None, as_listed)
    counts = link.uses, frequency_of(link.uses) if link.uses else 0, _association(link, dictionary)
    counted = _COUNTED[link.kind].format(link.first.lemma, link.second.lemma)
    return PairFacts(link.key, RELATIONS[link.kind], *counts, *about, counted, as_listed)


def _association(link: Link, dictionary: Dictionary) -> float | None:
    first, noun = (dictionary.vocabulary.number(word.lemma, word.word_class) for word in (link.first, link.second))
    if link.kind not in ("adjective-noun", "verb-noun") or first is None or noun is None:
        return None
    return round(float(np.exp(dictionary.counts.association(np.array([first]), np.array([noun]))[0])), 2)
