"""The dictionary, applied to places in open documents. Use it on the worker."""

from dataclasses import asdict
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lsprotocol import types

from wordfit.errors import WordfitError
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import CLASS_NAMES
from wordfit.explore.headwords import UnknownWordError, plain
from wordfit.install.progress import silent
from wordfit.lsp.check import format_of
from wordfit.lsp.completion import completions
from wordfit.lsp.partners import PartnerWriter
from wordfit.lsp.passage import Passage
from wordfit.lsp.positions import LineIndex
from wordfit.lsp.snapshot import Snapshot

if TYPE_CHECKING:
    from wordfit.language.parser import Parser

_CLASSES = {name: word_class for word_class, name in CLASS_NAMES.items()}
_MOST_SELECTED_WORDS = 3


class Reference:
    def __init__(self, pipeline: Path | None, encoding: str) -> None:
        self._pipeline, self._encoding = pipeline, encoding
        self._dictionary = Dictionary()

    def completions(
        self, snapshot: Snapshot, offset: int, lines: LineIndex, past_cursor: bool
    ) -> list[types.CompletionItem]:
        return completions(self._dictionary, self._passage(snapshot, offset), offset, lines, past_cursor)

    def look_up(self, typed: str, snapshot: Snapshot | None, position: types.Position | None) -> dict[str, Any]:
        """As `wordfit lookup` prints it. Where the word stands at the position, its sense there comes first."""
        try:
            context = self._context(typed, snapshot, position) if snapshot and position else ()
            return {"entries": [asdict(entry) for entry in self._dictionary.look_up(typed, *context)]}
        except UnknownWordError as error:
            return {"entries": [], "spellings": error.spellings}
        except WordfitError as error:
            return {"entries": [], "problem": str(error)}

    def insertion(
        self, snapshot: Snapshot, span: types.Range, partner: dict[str, str], entry: dict[str, str]
    ) -> list[types.TextEdit]:
        vocabulary, lines = self._dictionary.vocabulary, LineIndex(snapshot.text, self._encoding)
        word, headword = (vocabulary.number(each["word"], _CLASSES[each["word_class"]]) for each in (partner, entry))
        if word is None or headword is None:
            raise WordfitError("That word is not in the dictionary.")
        start, end = lines.offset(span.start), lines.offset(span.end)
        if len(snapshot.text[start:end].split()) > _MOST_SELECTED_WORDS:
            raise WordfitError("That would replace a lot of your text. Select one word, or none, and choose again.")
        edits = PartnerWriter(self._passage(snapshot, start), vocabulary).inserted(word, headword, start, end)
        return [types.TextEdit(lines.range(edit.start, edit.end), edit.text) for edit in edits]

    def _context(
        self, typed: str, snapshot: Snapshot, position: types.Position
    ) -> tuple[()] | tuple[str, int, str | None]:
        offset = LineIndex(snapshot.text, self._encoding).offset(position)
        try:
            passage = self._passage(snapshot, offset)
            token = passage.token_at(offset)
        except WordfitError:  # a document that cannot be read, or no pipeline: the entry is still of use
            return ()
        if token is None or plain(typed).split()[:1] != [passage.parse.words[token].lower()]:
            return ()
        return passage.sentence, passage.parse.starts[token], passage.word_class(token)

    def _passage(self, snapshot: Snapshot, offset: int) -> Passage:
        return Passage(snapshot.text, format_of(snapshot) or "text", offset, lambda: self._parser)

    @cached_property
    def _parser(self) -> "Parser":
        from wordfit.install.pipeline import load_parser

        return load_parser(self._pipeline, silent)
