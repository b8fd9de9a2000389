"""Find the word that someone typed."""

import re
import string
from bisect import bisect_right
from difflib import get_close_matches

from wordfit.errors import WordfitError
from wordfit.explore.contexts import WORD
from wordfit.explore.entries import ADVERB
from wordfit.explore.short_forms import with_apostrophe
from wordfit.language.content_words import class_at
from wordfit.language.parse import Parse
from wordfit.language.tidy import tidy
from wordfit.language.vocabulary import TAGS, VERB, Vocabulary

MAX_LENGTH = 100
_SPELLINGS = 5
_CONTENTS = "It has English nouns, adjectives, verbs and adverbs."
_FORM = re.compile(r"\w+(?:['-]\w+)*")
_LEADING = re.compile(r"^(?:a|an|the|to) (?=.)")


class UnknownWordError(WordfitError):
    def __init__(self, spellings: list[str]) -> None:
        advice = f"Did you mean: {', '.join(spellings)}?" if spellings else _CONTENTS
        super().__init__(f"That word is not in the dictionary. {advice}")
        self.spellings = spellings


def tidied(typed: str) -> str:
    """Without capitals, or the punctuation that comes with a selection."""
    if len(typed) > MAX_LENGTH:
        raise WordfitError(f"That is too long for the dictionary. Give at most {MAX_LENGTH} characters.")
    return tidy(typed).lower().strip(string.punctuation + " ")


def plain(typed: str) -> str:
    """As `tidied`, and without an article or a possessive ending."""
    return _LEADING.sub("", tidied(typed).removesuffix("'s"))


def forms_in(text: str) -> list[str]:
    return _FORM.findall(text.lower())


def readings(form: str, vocabulary: Vocabulary) -> list[int]:
    """Every word that has this lower-case form, commonest first: "saw" is "see", and two words "saw"."""
    words = {vocabulary.find(form, word_class, tag) for word_class in TAGS for tag in ("", "VB")}
    words |= {vocabulary.other_forms[word_class].get(form) for word_class in TAGS}
    head, _, particle = form.partition(" ")
    if particle and (verb := vocabulary.find(head, VERB)) is not None:
        words.add(vocabulary.number(f"{vocabulary.lemmas[verb]} {particle}", VERB))
    return sorted((word for word in words if word is not None), key=lambda word: (-vocabulary.counts[word], word))


def known_readings(typed: str, vocabulary: Vocabulary) -> list[int]:
    """Raises `UnknownWordError` if there are none."""
    form = plain(typed)
    if words := readings(form, vocabulary):
        return words
    raise UnknownWordError(spellings_for(form, vocabulary))


def lemmas_of(form: str, vocabulary: Vocabulary) -> set[str]:
    """With the form itself, which is all that an adverb or a preposition has."""
    return {form, *(vocabulary.lemmas[word] for word in readings(form, vocabulary))}


def spellings_for(form: str, vocabulary: Vocabulary) -> list[str]:
    return [] if vocabulary.is_english(form) else with_apostrophe(form) or nearest_spellings(form, vocabulary)


def nearest_spellings(form: str, vocabulary: Vocabulary) -> list[str]:
    letters, unfit = set(form), set(vocabulary.unfit)
    near = {
        lemma: count
        for word, (lemma, count) in enumerate(zip(vocabulary.lemmas, vocabulary.counts, strict=True))
        if abs(len(lemma) - len(form)) <= 2 and len(letters.symmetric_difference(lemma)) <= 3 and word not in unfit
    }
    near |= dict.fromkeys((word for word in vocabulary.other_words if word.endswith("ly") and form.endswith("ly")), 0)
    close = get_close_matches(form, near, _SPELLINGS, 0.7)
    # Writers swap letters ("recieve"), and seldom get the first one wrong.
    return sorted(close, key=lambda lemma: (sorted(lemma) != sorted(form), lemma[0] != form[:1]))


def place_in(sentence: str, word: str, vocabulary: Vocabulary) -> int:
    """The offset of the first form of a word, or of a phrase's first word."""
    lemmas = {lemma for head in WORD.findall(word.lower())[:1] for lemma in lemmas_of(head, vocabulary)}
    for match in WORD.finditer(sentence):
        if not lemmas.isdisjoint(lemmas_of(match[0].lower(), vocabulary)):
            return match.start()
    raise WordfitError("The sentence does not hold that word. Give a sentence that uses it.")


def class_in(parse: Parse, typed: str, vocabulary: Vocabulary) -> str | None:
    """The class that the word has where it first stands in a parsed sentence."""
    token = bisect_right(parse.starts, place_in(parse.text, plain(typed), vocabulary)) - 1
    return ADVERB if parse.tags[token].startswith("RB") else class_at(parse, token)
