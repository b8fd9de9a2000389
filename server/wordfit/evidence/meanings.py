"""The dictionary's plain definitions, as far as a reason needs them. `explore/store.py` reads the whole of an entry."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from wordfit.evidence.shelf import Shelf


class Meaning(NamedTuple):
    definition: str
    example: str
    partners: dict[str, str]  # each with its phrase: "decision" has "make a decision"
    patterns: dict[str, str]  # by link: "on" has "depend on something"


class Meanings:
    def __init__(self, path: Path) -> None:
        self._path = path  # opened on first use
        self.of = lru_cache(2000)(self._read)

    def _read(self, lemma: str, word_class: str) -> list[Meaning]:
        """The likeliest first. None for a word whose entry is automatic, since its definitions are hard."""
        for word, its_class, s_form, _, _, written, senses, _ in self._shelf.get(lemma) or ():
            if its_class == word_class and written:
                return [_meaning(sense, word, s_form) for sense in senses]
        return []

    @cached_property
    def _shelf(self) -> Shelf:
        return Shelf(self._path, cached_pages=4)


def _meaning(sense: list, word: str, s_form: str) -> Meaning:
    _, definition, example, _, _, by_relation = sense
    meaning = Meaning(definition, example, {}, {})
    for relation, listed in by_relation.items():
        for template, partner, *_ in listed:
            phrases = meaning.patterns if relation == "pattern" else meaning.partners
            phrases.setdefault(partner, filled(template, word, s_form))
    return meaning


def filled(template: str, word: str, s_form: str) -> str:
    return template.replace("~s", s_form).replace("~", word)
