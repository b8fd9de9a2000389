"""The dictionary's API. It needs no parser, and reads each model on first use."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from wordfit.errors import WordfitError
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.space import Embeddings
from wordfit.explore import senses
from wordfit.explore.contexts import ContextSpace, window_in
from wordfit.explore.entries import (
    CLASS_NAMES,
    Entry,
    Partner,
    Quotation,
    Relation,
    Sense,
    Side,
    frequency_of,
    heading_of,
    level_name,
)
from wordfit.explore.examples import unpacked
from wordfit.explore.headwords import known_readings, place_in, plain
from wordfit.explore.mistakes import mistakes_with
from wordfit.explore.shelf import Shelf
from wordfit.language.vocabulary import ADJECTIVE, NOUN, Vocabulary
from wordfit_models import FOLDER

FILE_NAME = "entries.zip"
MAX_SENTENCE_LENGTH = 10_000


class Group(NamedTuple):
    """Senses too close to tell apart, as stored. A word's groups come commonest first."""

    senses: list[int]  # places among the word's senses in the `SenseModel`
    definition: str | None
    example: str | None  # see `examples.packed`
    always_shown: bool  # the others are shown only when they are in use
    partners: list[int]
    counts: list[int]


class Dictionary:
    def __init__(self) -> None:
        self.vocabulary = Vocabulary.load(FOLDER / "vocabulary.json.xz")
        self._shelf = Shelf(FOLDER / FILE_NAME)

    def look_up(
        self, typed: str, sentence: str | None = None, start: int | None = None, word_class: str | None = None
    ) -> list[Entry]:
        """An entry for each word that has this form. Raises `UnknownWordError`, which has the nearest spellings.

        With a `sentence`, the sense in use comes first. `start` is the word's offset in it, by default its first
        occurrence. A caller that has parsed the sentence passes the `word_class` ("n", "a" or "v") to put first.
        """
        words, classes = known_readings(typed, self.vocabulary), self.vocabulary.classes
        words = [word for word in words if self._groups(word)] or words[:1]
        words.sort(key=lambda word: classes[word] != word_class)
        in_use = None if sentence is None else int(self._chances(words[0], sentence, start).argmax())
        return [self._entry(word, in_use if word == words[0] else None) for word in words]

    def adjectives_for(self, noun: str, sentence: str | None = None, start: int | None = None) -> list[Partner]:
        """Most typical first, sense by sense. Empty if the dictionary has no such noun."""
        if (word := self.vocabulary.find(plain(noun), NOUN)) is None:
            return []
        in_use = None if sentence is None else int(self._chances(word, sentence, start).argmax())
        partners = (partner for sense in self._senses(word, in_use) for partner in sense.partners)
        return [partner for partner in partners if partner.word_class == CLASS_NAMES[ADJECTIVE]]

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon.load(FOLDER / "lexicon.json.xz")

    @cached_property
    def embeddings(self) -> Embeddings:
        return Embeddings.load(FOLDER / "embeddings.npz")

    @cached_property
    def _sense_model(self) -> senses.SenseModel:
        return senses.SenseModel.load(FOLDER / senses.FILE_NAME)

    @cached_property
    def _space(self) -> ContextSpace:
        return ContextSpace(self.embeddings, self.vocabulary)

    def _groups(self, word: int) -> list[Group]:
        return [Group(*fields) for fields in self._shelf.get(str(word)) or []]

    def _chances(self, word: int, sentence: str, start: int | None) -> np.ndarray:
        """Of each group, that it is the one in use."""
        if len(sentence) > MAX_SENTENCE_LENGTH:
            raise WordfitError(f"That sentence is too long. Give at most {MAX_SENTENCE_LENGTH:,} characters.")
        start = place_in(sentence, [word], self.vocabulary) if start is None else start
        if len(groups := self._groups(word)) < 2:
            return np.ones(1)
        window = window_in(sentence, start, word, self.vocabulary)
        chances = self._sense_model.probabilities(word, window, self._space.vectors(window))[0]
        return np.array([chances[group.senses].sum() for group in groups])

    def _entry(self, word: int, in_use: int | None) -> Entry:
        vocabulary = self.vocabulary
        return Entry(
            vocabulary.lemmas[word],
            CLASS_NAMES[vocabulary.classes[word]],
            level_name(vocabulary.levels[word]),
            self._senses(word, in_use),
            mistakes_with(word, self.lexicon, vocabulary),
        )

    def _senses(self, word: int, in_use: int | None) -> tuple[Sense, ...]:
        shown = [
            Sense(
                group.definition,
                Quotation(*unpacked(group.example)) if group.example else None,
                place == in_use,
                tuple(
                    sorted(
                        (self._partner(word, *each) for each in zip(group.partners, group.counts, strict=True)),
                        key=lambda partner: partner.relation,
                    )
                ),
            )
            for place, group in enumerate(self._groups(word))
            if group.always_shown or place == in_use
        ]
        return tuple(sorted(shown, key=lambda sense: not sense.in_use))

    def _partner(self, headword: int, word: int, count: int) -> Partner:
        vocabulary = self.vocabulary
        lemmas, classes = vocabulary.lemmas, vocabulary.classes
        relation: Relation = "adjective-noun" if ADJECTIVE in (classes[word], classes[headword]) else "verb-noun"
        side: Side = "before" if classes[headword] == NOUN else "after"
        template = f"{lemmas[word]} ~" if side == "before" else f"~ {lemmas[word]}"
        about = CLASS_NAMES[classes[word]], count, frequency_of(count), level_name(vocabulary.levels[word])
        heading = heading_of(lemmas[headword], classes[headword], relation)
        return Partner(lemmas[word], *about, template.replace("~", lemmas[headword]), relation, side, template, heading)
