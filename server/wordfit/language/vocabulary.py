"""The adjectives, nouns and verbs that Wordfit knows, each under one number, with their forms."""

import json
import lzma
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import numpy as np

ADJECTIVE, NOUN, VERB = "a", "n", "v"
TAGS = {ADJECTIVE: ("JJ", "JJR", "JJS"), NOUN: ("NN", "NNS"), VERB: ("VB", "VBZ", "VBD", "VBN", "VBG")}
CLASS_OF_TAG = {tag: word_class for word_class, tags in TAGS.items() for tag in tags} | {"VBP": VERB}
OBJECT_PRONOUNS = ("me", "him", "her", "us", "them", "you")  # numbered as nouns, so that "say me" can be counted

_LETTER_RUN = re.compile(r"[A-Za-z]+")


@dataclass
class Vocabulary:
    """A verb with its particle or preposition ("wait for") is a word of its own. Lemmas use American spelling."""

    lemmas: list[str]
    classes: str  # one letter a word
    counts: list[int]  # in the corpus
    levels: list[int]  # CEFR: 1 is A1, 6 is C2, 7 is unlisted
    forms: list[list[str]]  # in the order of TAGS; "" where the word has no such form
    other_forms: dict[str, dict[str, int]]  # by class: British spellings and second forms ("learnt")
    british: dict[str, dict[str, str]]  # by class: American form -> British form
    spelling_votes: dict[str, int]  # +1 for a form that is only British, -1 for one that is only American
    separable: list[int]  # phrasal verbs that put a pronoun before the particle
    unfit: list[int]  # never suggested: offensive words and function words
    article_exceptions: list[str]  # whose first letter gives the wrong one of "a" and "an"
    other_words: list[str]  # adverbs and function words, for telling English from other languages
    _numbers: dict[str, dict[str, int]] = field(init=False, repr=False)
    _lemma_numbers: dict[tuple[str, str], int] = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self._numbers = {word_class: {} for word_class in TAGS}
        for number, (word_class, forms) in enumerate(zip(self.classes, self.forms, strict=True)):
            for form in filter(None, forms):
                self._numbers[word_class].setdefault(form, number)  # commonest first, so "found" is "find"
        self._numbers = {word_class: self.other_forms[word_class] | own for word_class, own in self._numbers.items()}
        self._lemma_numbers = {entry: n for n, entry in enumerate(zip(self.lemmas, self.classes, strict=True))}
        self._english = set(self.other_words).union(*self._numbers.values())
        self._article_exceptions = set(self.article_exceptions)

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**json.loads(lzma.decompress(path.read_bytes())))

    def __len__(self) -> int:
        return len(self.lemmas)

    def of_class(self, word_class: str) -> np.ndarray:
        """A mask over all words."""
        return np.frombuffer(self.classes.encode(), np.uint8) == ord(word_class)

    def number(self, lemma: str, word_class: str) -> int | None:
        return self._lemma_numbers.get((lemma, word_class))

    def find(self, form: str, word_class: str, tag: str = "") -> int | None:
        """The word that a lower-case form belongs to. The tag settles "lay" and "saw"."""
        may_be_lemma = word_class != VERB or tag in ("VB", "VBP")
        if may_be_lemma and (number := self._lemma_numbers.get((form, word_class))) is not None:
            return number
        numbers = self._numbers[word_class]
        number = numbers.get(form)
        if number is None and word_class == NOUN and form.endswith("s"):
            # "informations" and "childrens" are wrong plurals of real words, not misspellings.
            stems = [form[:-1], *([form[:-2]] if form.endswith(("ches", "shes", "sses")) else [])]
            stems += [form[:-3] + "y"] if form.endswith("ies") else []
            return next((numbers[stem] for stem in stems if len(stem) > 3 and stem in numbers), None)
        return number

    def is_english(self, form: str) -> bool:
        return form in self._english

    def inflect(self, word: int, tag: str) -> str:
        """The word's form for a tag of its class, or "" if it has none."""
        return self.forms[word][TAGS[self.classes[word]].index(tag)]

    def in_british(self, form: str, word_class: str) -> str:
        head, space, rest = form.partition(" ")
        return self.british[word_class].get(head, head) + space + rest

    def has_british(self, form: str) -> bool:
        return any(form in spellings for spellings in self.british.values())

    def spelling_vote(self, sentence: str) -> int:
        """Above zero where the spelling is British, below it where it is American."""
        return sum(self.spelling_votes.get(word, 0) for word in _LETTER_RUN.findall(sentence.lower()))

    def article_for(self, form: str) -> str:
        word = re.split("[ -]", form.lower())[0]
        return "an" if (word[0] in "aeiou") != (word in self._article_exceptions) else "a"
