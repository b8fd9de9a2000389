"""The sentence at a place in a document, as the dictionary and the parser read it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from wordfit.formats.extract import extract
from wordfit.language.content_words import class_at
from wordfit.language.parse import Parse
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import source_offsets, tidy
from wordfit.language.vocabulary import Vocabulary

if TYPE_CHECKING:
    from wordfit.language.parser import Parser

_SPELLING_REACH = 20_000  # characters on each side


class Passage:
    """`sentence` is tidy prose: the one that holds the place, or else the last before it, or else empty."""

    def __init__(self, source: str, format: str, offset: int, parser: Callable[[], "Parser"]) -> None:
        self.source = source
        self._parser = parser
        self._prose = extract(source, format)
        at, self._start, end = self._prose.from_source(offset), 0, 0
        for span in sentence_spans(self._prose.text):
            if span[0] > at:
                break
            self._start, end = span
        written = self._prose.text[self._start : end]
        self.sentence, self._offsets = tidy(written), source_offsets(written)

    @cached_property
    def parse(self) -> Parse:
        return self._parser().parse([self.sentence])[0]

    def token_at(self, offset: int) -> int | None:
        """The word of prose that holds or touches a source offset."""
        last = self.token_before(offset + 1)
        for token in (last, last - 1):
            if token >= 0 and self.parse.words[token].isalpha() and self.can_replace(token):
                start, end = self.span(token)
                if start <= offset <= end:
                    return token
        return None

    def token_before(self, offset: int) -> int:
        """The last token that starts before a source offset, or -1."""
        at = bisect_left(self._offsets, self._prose.from_source(offset) - self._start)
        return bisect_right(self.parse.starts, at - 1) - 1

    def span(self, token: int) -> tuple[int, int]:
        """In the source."""
        return self._prose.to_source(*self._prose_span(token))

    def can_replace(self, token: int) -> bool:
        return self._prose.can_replace(*self._prose_span(token))

    def word_class(self, token: int) -> str | None:
        return class_at(self.parse, token)

    def opens_sentence(self, token: int) -> bool:
        return not any(word[0].isalnum() for word in self.parse.words[:token])

    def is_british(self, vocabulary: Vocabulary) -> bool:
        around = self._prose.text[max(0, self._start - _SPELLING_REACH) : self._start + _SPELLING_REACH]
        return (vocabulary.spelling_vote(self.sentence) or vocabulary.spelling_vote(around)) > 0

    def _prose_span(self, token: int) -> tuple[int, int]:
        start, end = self.parse.span(token)
        return self._start + self._offsets[start], self._start + self._offsets[end - 1] + 1
