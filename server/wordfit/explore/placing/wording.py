"""A dictionary phrase taken apart, and what every way of placing one needs."""

from typing import NamedTuple, Self

from wordfit.checker.proposals import Proposal
from wordfit.errors import WordfitError
from wordfit.explore.entries import Partner, Relation
from wordfit.explore.fit import Fit
from wordfit.explore.headwords import readings
from wordfit.explore.templates import DETERMINERS, STAND_INS
from wordfit.language.parse import Words
from wordfit.language.syntax import FORMS_OF_BE, INDEFINITE, OWNER
from wordfit.language.vocabulary import NOUN, VERB, Vocabulary

DOES_NOT_FIT = "This phrase does not fit the grammar of your sentence. Change the sentence first."
ALREADY_THERE = "Your sentence has this phrase already."
_OWNERS = ("your", "someone's", "one's")


class Misfit(WordfitError):
    """The phrase cannot go there."""

    def __init__(self, reason: str = DOES_NOT_FIT) -> None:
        super().__init__(reason)


class Wording(NamedTuple):
    """ "give someone a chance to do something": `first` is "give", `second` "chance", and "a" opens the noun."""

    words: Words
    relation: Relation
    first: int  # places in `words` of the headword and its partner, in the order written
    second: int
    headword: int  # one of those two
    headword_end: int
    is_plural: bool  # the noun, if there is one

    @classmethod
    def of(cls, partner: Partner, vocabulary: Vocabulary) -> Self:
        words, slots = tuple(partner.phrase.split()), partner.template.split()
        start = next(place for place, slot in enumerate(slots) if "~" in slot)
        end = start + 1 + len(words) - len(slots)
        others = [*range(start)] if partner.side == "before" else [*range(end, len(words))]
        others = [place for place in others if words[place] not in DETERMINERS] or [start]
        stem = partner.word.split()[0]
        named = (
            place
            for place in others
            if stem in (words[place], *(vocabulary.lemmas[word] for word in readings(words[place], vocabulary)))
        )
        first, second = sorted((start, next(named, others[0])))
        form = words[first if partner.relation == "subject-verb" else second]
        noun = vocabulary.find(form, NOUN)
        is_plural = noun is not None and (form == "people" or form == vocabulary.inflect(noun, "NNS"))
        is_plural &= not {"a", "an"} & set(words[:second])
        return cls(words, partner.relation, first, second, start, end, is_plural)

    def opening(self, place: int) -> str:
        """The determiner before a word, as `NounPhrase` names it."""
        word = self.words[place - 1] if place and self.words[place - 1] in DETERMINERS else ""
        return OWNER if word in _OWNERS else INDEFINITE if word == "an" else word

    @property
    def modifier(self) -> Words:
        """From the first word up to the second."""
        return self.words[self.first : self.second]

    @property
    def link(self) -> Words:
        """Between a verb and its noun's determiner: "for", "someone", "caught in"."""
        return self.words[self.first + 1 : self.second - bool(self.opening(self.second))]

    @property
    def tail(self) -> Words:
        return self.words[self.second + 1 :]

    @property
    def as_written(self) -> Words:
        """Up to where the writer must go on: "afraid of"."""
        stops = (place for place, word in enumerate(self.words) if word in STAND_INS | {"do", "doing", "someone's"})
        return self.words[: next((place for place in stops if place >= self.headword_end), len(self.words))]


def replacement(start: int, end: int, words: Words) -> Proposal:
    return Proposal(0, start, end, words)


def require(condition: object, reason: str = DOES_NOT_FIT) -> None:
    if not condition:
        raise Misfit(reason)


def has_stand_in(words: Words) -> bool:
    return any(word in STAND_INS or word in _OWNERS for word in words)


def noun_in_number(fit: Fit, form: str, plural: bool) -> tuple[str, str]:
    """A noun's dictionary form, and its form in that number."""
    if (word := fit.vocabulary.find(form, NOUN)) is None:
        return form, form
    lemma = fit.vocabulary.lemmas[word]
    return lemma, fit.vocabulary.inflect(word, "NNS") or lemma if plural else lemma


def verb_in_form_of(fit: Fit, token: int, form: str) -> tuple[str, str]:
    """A verb's dictionary form, and its form with the tense and person of the one at a token."""
    syntax, vocabulary = fit.syntax, fit.vocabulary
    word, old = vocabulary.find(form, VERB, "VB"), syntax.word(token)
    if word is None or token not in fit.sentence.forms or syntax.word(token + 1) in ("not", "n't"):
        raise Misfit
    lemma, subject = vocabulary.lemmas[word], syntax.subject(token)
    require(fit.verb_has_aspect(token, lemma))
    if old in FORMS_OF_BE:
        require(lemma != "be", ALREADY_THERE)
        require(subject is None or subject < token)  # a question would need "do"
        return lemma, vocabulary.inflect(word, FORMS_OF_BE[old])
    if lemma != "be":
        require(new := fit.sentence.in_form_of(token, word))
        return lemma, new[0]
    helpers = {syntax.word(helper) for helper in syntax.children(token, "aux")}
    require(helpers.isdisjoint(("do", "does", "did")) and syntax.tag(token) != "VBG")
    if syntax.tag(token) in ("VB", "VBN", "VBZ"):
        return lemma, {"VB": "be", "VBN": "been", "VBZ": "is"}[syntax.tag(token)]
    if subject is None or syntax.tag(subject) in ("WP", "WDT"):
        raise Misfit
    if syntax.tag(token) == "VBP":
        return lemma, "am" if syntax.word(subject) == "i" else "are"
    is_plural = syntax.word(subject) in ("we", "you", "they") or syntax.tag(subject) in ("NNS", "NNPS")
    return lemma, "were" if is_plural or syntax.children(subject, "conj") else "was"
