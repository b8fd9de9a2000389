"""What the corpus and the lexicon say about pairs, to set side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordfit.checker.findings import Relation
from wordfit.errors import WordfitError
from wordfit.evidence.counts import PairCounts
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import Mistake, Quotation, frequency_of
from wordfit.explore.examples import example_for
from wordfit.explore.headwords import known_readings, plain, readings
from wordfit.explore.mistakes import mistake_of
from wordfit.language.vocabulary import ADJECTIVE, NOUN, Vocabulary
from wordfit_models import FOLDER

_DETERMINERS = frozenset(
    "a an the my your his her its our their some any this that these those one's someone's very".split()  # noqa: SIM905
)
_NOT_A_PAIR = 'Give an adjective or a verb with its noun, in quotes, such as "short speech" or "make a mistake".'


@dataclass(frozen=True, slots=True)
class PairFacts:
    pair: str  # dictionary forms
    relation: Relation
    count: int
    frequency: int  # the length of its bar, from 0 to 5
    association: float  # how many times more often the words meet than they would by chance, smoothed
    example: Quotation | None
    mistake: Mistake | None


def compare(phrases: Sequence[str], dictionary: Dictionary) -> list[PairFacts]:
    vocabulary, facts = dictionary.vocabulary, []
    counts = PairCounts.load(FOLDER / "counts.npz", vocabulary)
    for phrase in phrases:
        first, noun = _pair_in(phrase, vocabulary, counts)
        key, count = f"{vocabulary.lemmas[first]} {vocabulary.lemmas[noun]}", counts.count(first, noun)
        relation: Relation = "adjective-noun" if vocabulary.classes[first] == ADJECTIVE else "verb-noun"
        association = float(np.exp(counts.association(np.array([first]), np.array([noun]))[0]))
        quotation = Quotation(*example) if (example := example_for(key, relation)) else None
        mistake = _mistake(first, noun, plain(phrase).split(), dictionary)
        frequency = frequency_of(count) if count else 0
        facts.append(PairFacts(key, relation, count, frequency, round(association, 2), quotation, mistake))
    return facts


def _pair_in(phrase: str, vocabulary: Vocabulary, counts: PairCounts) -> tuple[int, int]:
    """Where the first word may be an adjective or a verb ("open door"), an article or the counts decide."""
    forms = plain(phrase).split()
    leading = [form for form in forms[:-1] if form not in _DETERMINERS]
    if not leading or len(leading) > 2 or (len(leading) == 2 and not readings(" ".join(leading), vocabulary)):
        raise WordfitError(_NOT_A_PAIR)
    firsts = [word for word in known_readings(" ".join(leading), vocabulary) if vocabulary.classes[word] != NOUN]
    nouns = [word for word in known_readings(forms[-1], vocabulary) if vocabulary.classes[word] == NOUN]
    if not firsts or not nouns:
        raise WordfitError(_NOT_A_PAIR)
    if forms[-2] in _DETERMINERS:
        firsts = [word for word in firsts if vocabulary.classes[word] != ADJECTIVE] or firsts
    return max(firsts, key=lambda first: counts.count(first, nouns[0])), nouns[0]


def _mistake(first: int, noun: int, forms: list[str], dictionary: Dictionary) -> Mistake | None:
    plural = forms[-1] == dictionary.vocabulary.inflect(noun, "NNS")
    for word, partner in ((first, noun), (noun, first)):
        if (rule := dictionary.lexicon.match(word, partner, plural, forms)) and rule.firm:
            return mistake_of(rule, partner, dictionary.vocabulary)
    return None
