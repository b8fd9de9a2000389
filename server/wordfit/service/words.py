"""Questions about words: the dictionary, alone or applied to a place in a text."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from wordfit.errors import WordfitError
from wordfit.explore import comparison, neighbours
from wordfit.explore.completion import Completion, completions, noun_after
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import CLASS_NAMES, Entry
from wordfit.explore.headwords import class_in, plain
from wordfit.explore.insertions import Choice, Insertion, partner_chosen
from wordfit.explore.passage import OpenPassage, Passage
from wordfit.explore.placing.clicks import click
from wordfit.install.progress import Progress, silent
from wordfit.language.tidy import tidy
from wordfit.service import hints
from wordfit.service.check import Check
from wordfit.service.engines import Engines
from wordfit.service.practice import Practice
from wordfit.service.practice_swaps import Confusion
from wordfit.service.settings import Settings
from wordfit.service.text import Text

if TYPE_CHECKING:
    from wordfit.language.parser import Parser

_CLASSES = {name: word_class for word_class, name in CLASS_NAMES.items()}


class Words:
    """A look-up raises `UnknownWordError`, which has the nearest spellings."""

    def __init__(self, engines: Engines, pipeline: Path | None) -> None:
        self._engines, self._pipeline = engines, pipeline
        self._dictionary = Dictionary()
        self._loaded_parser: Parser | None = None

    def look_up(
        self, typed: str, settings: Settings, sentence: str | None = None, progress: Progress = silent
    ) -> list[Entry]:
        """With a `sentence`, the class and sense that the word has there come first."""
        entries = self._dictionary.look_up(typed, sentence)
        if sentence and len({entry.word_class for entry in entries}) > 1:
            [parse] = self._parser(progress).parse([tidy(sentence)])
            word_class = class_in(parse, typed, self._dictionary.vocabulary)
            entries = self._dictionary.look_up(typed, sentence, word_class=word_class)
        return hints.entries(entries, settings)

    def look_up_at(self, typed: str, text: Text, offset: int) -> list[Entry]:
        """If the word stands at the offset, the class and sense that it has there come first."""
        entries = self._dictionary.look_up(typed, *self._context(typed, text, offset))
        return hints.entries(entries, text.preferences.settings)

    def compare(self, phrases: list[str], settings: Settings) -> list[comparison.PairFacts]:
        return hints.comparison(comparison.compare(phrases, self._dictionary), settings)

    def similar(self, typed: str) -> list[neighbours.Neighbours]:
        return neighbours.similar(typed, self._dictionary)

    def analogy(self, a: str, b: str, c: str) -> list[neighbours.Neighbour]:
        return neighbours.analogy(a, b, c, self._dictionary)

    def adjectives(self, text: Text, offset: int, may_lower: bool = True) -> list[Completion]:
        """For the noun that starts at the offset, or after spaces. `may_lower` lets the noun lose its capital."""
        passage = self._open_passage(text, offset)
        if (noun := noun_after(passage, offset)) is None:
            return []
        if text.preferences.settings.hints and Check(self._engines, text).withholds(*passage.span(noun)):
            return []
        return completions(self._dictionary, passage, noun, offset, may_lower, text.preferences.settings.sensitivity)

    def insertion(self, text: Text, start: int, end: int, choice: Choice) -> Insertion:
        """What a click on a phrase would do at the selection. It changes nothing, so it serves for a preview too."""
        try:
            partner = partner_chosen(self._dictionary.look_up(choice.headword), choice)
            passage, sensitivity = self._open_passage(text, start), text.preferences.settings.sensitivity
            return click(passage, start, end, _CLASSES[choice.word_class], partner, sensitivity)
        except WordfitError as error:
            return Insertion(problem=str(error))

    def practice(self, confusions: list[Confusion]) -> Practice:
        """It runs no model, so any thread may ask."""
        return Practice(confusions, self._dictionary, Random())

    def _context(self, typed: str, text: Text, offset: int) -> tuple[()] | tuple[str, int, str | None]:
        try:
            passage = Passage(text.source, text.format, offset, lambda sentence: self._parser().parse([sentence])[0])
            token = passage.token_at(offset)
        except WordfitError:  # a text that cannot be read, or no pipeline: the entry is still of use
            return ()
        if token is None or plain(typed).split()[:1] != [passage.parse.words[token].lower()]:
            return ()
        return passage.sentence, passage.parse.starts[token], passage.word_class(token)

    def _open_passage(self, text: Text, offset: int) -> OpenPassage:
        checker, _ = self._engines.checker(text.preferences.settings.engine)
        return OpenPassage(text.source, text.format, offset, checker)

    def _parser(self, progress: Progress = silent) -> "Parser":
        from wordfit.install.pipeline import load_parser

        self._loaded_parser = self._loaded_parser or load_parser(self._pipeline, progress)
        return self._loaded_parser
