"""The dictionary as stored. It is keyed by lemma, so reading it needs no other model."""

from collections.abc import Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple

from wordfit.evidence.meanings import filled
from wordfit.evidence.shelf import Shelf
from wordfit.explore.entries import (
    GROUPS,
    Countability,
    Mistake,
    Partner,
    Quotation,
    Relation,
    Sense,
    frequency_of,
    heading_of,
    level_name,
)
from wordfit.explore.examples import CREDITS, MODEL_WRITTEN, unpacked
from wordfit.explore.templates import side_of
from wordfit_models import FOLDER

FILE_NAME = "entries.zip"
LEAST_COUNT = 5  # a rarer link is not stored
REASONS = "|reasons"  # no word's key has a bar


class StoredPartner(NamedTuple):
    template: str
    word: str
    uses: int
    level: int


class StoredSense(NamedTuple):
    places: list[int]  # among the word's senses in the `SenseModel`
    definition: str | None
    example: str | None  # in an automatic entry, see `examples.packed`
    countability: Countability | None
    always_shown: bool  # the others are shown only when they are in use
    partners: dict[Relation, list[StoredPartner]]


class StoredEntry(NamedTuple):
    word: str
    word_class: str
    s_form: str
    level: int
    uses: int
    written: bool  # or else automatic
    senses: list[StoredSense]
    mistakes: list[tuple[str, list[str], int]]  # the reason is a place in the list under REASONS

    def shown(self, in_use: int | None = None) -> tuple[Sense, ...]:
        """`in_use` is a place among `senses`."""
        places = [place for place, sense in enumerate(self.senses) if sense.always_shown and place != in_use]
        return tuple(self._sense(place, place == in_use) for place in ([] if in_use is None else [in_use]) + places)

    def _sense(self, place: int, in_use: bool) -> Sense:
        _, definition, example, countability, _, stored = self.senses[place]
        partners = tuple(
            self._partner(relation, *partner)
            for relation in GROUPS[self.word_class]
            for partner in stored.get(relation, ())
        )
        quotation = example and (Quotation(example, MODEL_WRITTEN) if self.written else Quotation(*unpacked(example)))
        credit = definition and (MODEL_WRITTEN if self.written else CREDITS["wordnet"])
        return Sense(definition, quotation or None, in_use, partners, countability, credit)

    def _partner(self, relation: Relation, template: str, word: str, count: int, level: int) -> Partner:
        about = word, GROUPS[self.word_class][relation][0], count, frequency_of(count), level_name(level)
        phrase, heading = filled(template, self.word, self.s_form), heading_of(self.word, self.word_class, relation)
        return Partner(*about, phrase, relation, side_of(template, word), template, heading)


class Store:
    def __init__(self, shelf: Shelf | Mapping[str, Any]) -> None:
        self._shelf = shelf

    def entries(self, lemma: str) -> list[StoredEntry]:
        """One for each class that the lemma has, whatever its capitals."""
        found = (StoredEntry(*fields) for fields in ("|" not in lemma and self._shelf.get(lemma.lower())) or ())
        return [entry._replace(senses=[StoredSense(*sense) for sense in entry.senses]) for entry in found]

    def entry(self, lemma: str, word_class: str) -> StoredEntry | None:
        return next((entry for entry in self.entries(lemma) if entry.word_class == word_class), None)

    def mistakes(self, entry: StoredEntry) -> tuple[Mistake, ...]:
        return tuple(Mistake(wrong, tuple(right), self._reasons[reason]) for wrong, right, reason in entry.mistakes)

    def count(self, kind: str, first: str, second: str) -> int:
        """Of a link in the corpus, or 0 below LEAST_COUNT."""
        return int((self._shelf.get(link_key(kind, first)) or {}).get(second, 0))

    @cached_property
    def _reasons(self) -> list[str]:
        return list(self._shelf.get(REASONS) or ())


def link_key(kind: str, first: str) -> str:
    return f"{kind}|{first}"


@cache
def built_store() -> Store:
    return Store(Shelf(FOLDER / FILE_NAME))


def plain_senses(lemma: str, word_class: str) -> tuple[Sense, ...]:
    """A word's model-written senses, the likeliest first, or none. The class is "n", "a", "v" or "r"."""
    entry = built_store().entry(lemma, word_class)
    return entry.shown() if entry and entry.written else ()
