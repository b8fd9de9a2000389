"""What the lexicon's firm rules say of a typed phrase."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wordfit.explore.entries import ADVERB, Mistake
from wordfit.explore.listings import is_listed_as_typed
from wordfit.explore.models import Models
from wordfit.explore.phrases import FORMS_OF_BE, SUBJECTS, Link, Phrase, Word
from wordfit.explore.templates import DETERMINERS, STAND_INS
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import ADJECTIVE, NOUN, OBJECT_PRONOUNS, TAGS, VERB, Vocabulary

_MOST_FIXES = 3  # "many informations" takes two
_LEAST_USES = 3
_SMALL_TAGS = (
    dict.fromkeys(PREPOSITIONS, "IN")
    | dict.fromkeys((*SUBJECTS, *OBJECT_PRONOUNS), "PRP")
    | dict.fromkeys(DETERMINERS, "DT")
    | dict.fromkeys(STAND_INS, "NN")
    | dict.fromkeys(FORMS_OF_BE, "VB")
    | {".": ".", ",": ",", "and": "CC", "or": "CC", "that": "IN"}
)


class Fix(NamedTuple):
    right: list[list[str]]  # whole phrases, best first
    reason: str


def mistake_in(phrase: Phrase, models: Models) -> Mistake | None:
    if (fix := _fix(phrase, models)) is None:
        return None
    right, reason = fix
    for _ in range(_MOST_FIXES):
        further = [_fix(Phrase(forms, models), models) for forms in right]
        if not any(further):
            return Mistake(phrase.text, tuple(dict.fromkeys(map(phrase.written, right))), reason)
        right = [each for forms, fix in zip(right, further, strict=True) for each in (fix.right if fix else [forms])]
    return None


def _has_another_reading(phrase: Phrase, models: Models) -> bool:
    """As "falling prices" has with an adjective, and "smoking harms" with a verb."""
    vocabulary = models.vocabulary
    for first, second in pairwise(phrase.forms):
        adjective, noun = vocabulary.number(first, ADJECTIVE), vocabulary.find(second, NOUN)
        if first.endswith("ing") and noun is not None:
            if adjective is not None and models.counts.count(adjective, noun) >= _LEAST_USES:
                return True
            verb = vocabulary.find(second, VERB)
            if verb is not None and second.endswith("s") and models.store.entry(first, NOUN):
                return True
    return False


def _with_right_articles(forms: list[str], vocabulary: Vocabulary) -> list[str]:
    return [
        vocabulary.article_for(following) if form in ("a", "an") and following else form
        for form, following in zip(forms, [*forms[1:], ""], strict=True)
    ]


def pair_fix(phrase: Phrase, models: Models) -> Fix | None:
    fix = next((fix for link in phrase.links for fix in _pair_fixes(phrase, link, models)), None)
    return None if fix and _has_another_reading(phrase, models) else fix


def _fix(phrase: Phrase, models: Models) -> Fix | None:
    if (fix := pair_fix(phrase, models)) is None:
        fix = next(_pattern_fixes(phrase, models), None) or _plural_fix(phrase, models)
        # These rest on a guessed sentence, so a phrase with a sound reading ("off course") gets the benefit.
        fix = None if fix and (is_listed_as_typed(phrase, models) or _has_another_reading(phrase, models)) else fix
    return fix and Fix([_with_right_articles(forms, models.vocabulary) for forms in fix.right], fix.reason)


def _pair_fixes(phrase: Phrase, link: Link, models: Models) -> Iterator[Fix]:
    vocabulary, forms = models.vocabulary, phrase.forms
    first = vocabulary.number(link.first.lemma, link.first.word_class)
    noun = vocabulary.find(link.second.lemma, NOUN)
    if link.kind not in ("adjective-noun", "verb-noun") or first is None or noun is None:
        return
    plural = forms[link.second.token] == vocabulary.inflect(noun, "NNS")
    for word, wrong, partner in ((link.first, first, noun), (link.second, noun, first)):
        if (rule := models.lexicon.match(wrong, partner, plural, forms)) and rule.firm:
            tag, end = _tag(word, forms, vocabulary), word.token + len(word.lemma.split())
            news = (_inflected(right, tag, vocabulary) for right in rule.right)
            yield Fix([[*forms[: word.token], *new.split(), *forms[end:]] for new in news], rule.reason)


def _pattern_fixes(phrase: Phrase, models: Models) -> Iterator[Fix]:
    forms, vocabulary = phrase.forms, models.vocabulary
    words = [phrase.word_at(token) for token in range(len(forms))]
    tags = [
        _tag(word, forms, vocabulary)
        if word and word.word_class and form not in OBJECT_PRONOUNS
        else _SMALL_TAGS.get(form, "CD" if form.isdigit() else "XX" if vocabulary.is_english(form) else "NNP")
        for word, form in zip(words, forms, strict=True)
    ]
    for before, after in _settings(forms, tags):
        opening, closing = ([_SMALL_TAGS[form] for form in added] for added in (before, after))
        parse = _guessed_parse([*before, *forms, *after], [*opening, *tags, *closing])
        for rule, start, end, fixes in models.patterns.matches(parse):
            start, end = start - len(before), end - len(before)
            if rule.firm and 0 <= start < len(forms) and end <= len(forms) and "be~" not in " ".join(fixes):
                news = [[_fix_word(w, forms[start:], tags[start], vocabulary) for w in fix.split()] for fix in fixes]
                wrong, right = " ".join(forms[start:end]), " ".join(news[0])
                reason = rule.reason.replace("{wrong}", wrong).replace("{right}", right)
                yield Fix([[*forms[:start], *" ".join(new).split(), *forms[end:]] for new in news], reason)


def _plural_fix(phrase: Phrase, models: Models) -> Fix | None:
    for token, form in enumerate(phrase.forms):
        word, noun = phrase.word_at(token), models.vocabulary.number(form.removesuffix("s"), NOUN)
        if word and word.word_class == NOUN and noun is not None and not models.vocabulary.inflect(noun, "NNS"):
            entry = models.store.entry(models.vocabulary.lemmas[noun], NOUN)
            labels = {sense.countability for sense in entry.senses} if entry and entry.written else None
            if entry and labels == {"uncountable"} and form != entry.word and not models.store.entry(form, NOUN):
                reason = f'"{entry.word.capitalize()}" is uncountable, so it has no plural with -s.'
                return Fix([[*phrase.forms[:token], entry.word, *phrase.forms[token + 1 :]]], reason)
    return None


def _settings(forms: list[str], tags: list[str]) -> list[tuple[list[str], list[str]]]:
    """Rules are written for sentences, so the phrase gets the least that it needs to be one, before and after."""
    has_verb = tags[0][0] == "V" or (tags[0] == "RB" and tags[-1][0] == "V")
    before = ["it" if tags[-1] == "JJ" else "we"] if has_verb else []  # "get boring" is wrong only of people
    before = ["is"] if tags[:2] == ["JJ", "IN"] else before
    afters = [["it", "."]] if tags[-1] == "IN" else [["."]]
    afters += [[",", "we"]] if tags[0] == "IN" else []
    return [(before, after) for after in afters]


def _guessed_parse(forms: list[str], tags: list[str]) -> Parse:
    """Patterns ask for a few dependencies, but never for a head."""
    deps, governor = [], "nsubj"
    for tag, following in zip(tags, [*tags[1:], "."], strict=True):
        governor = {"V": "dobj", "I": "pobj"}.get(tag[0], governor)
        modifies = following[0] == "N"
        roles = {"N": "compound" if modifies else governor, "P": governor, "J": "amod" if modifies else "acomp"}
        deps.append("advmod" if tag == "RB" else roles.get(tag[0], "dep"))
    return Parse("", forms, [0] * len(forms), tags, deps, [0] * len(forms))


def _tag(word: Word, forms: list[str], vocabulary: Vocabulary) -> str:
    if word.word_class == ADVERB:
        return "RB"
    tags, form = TAGS[word.word_class], forms[word.token]
    number = vocabulary.number(word.lemma.partition(" ")[0], word.word_class)
    spelt = [] if number is None else [tag for tag in tags if vocabulary.inflect(number, tag) == form]
    return spelt[0] if spelt else tags[1] if form.endswith("s") and word.word_class != ADJECTIVE else tags[0]


def _fix_word(word: str, wrong: list[str], tag: str, vocabulary: Vocabulary) -> str:
    """See the lexicon's README for "#2" and "make~"."""
    if word[0] == "#":
        return wrong[int(word[1]) - 1]
    if not word.endswith("~"):
        return word
    number = vocabulary.number(word[:-1], {"N": NOUN, "J": ADJECTIVE}.get(tag[0], VERB))
    return word[:-1] if number is None else _inflected(number, tag, vocabulary)


def _inflected(word: int, tag: str, vocabulary: Vocabulary) -> str:
    return (tag in TAGS[vocabulary.classes[word]] and vocabulary.inflect(word, tag)) or vocabulary.lemmas[word]
