"""A checked text, and the views of it that reports show."""

import re
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from operator import itemgetter
from pathlib import Path

from wordfit.checker.findings import Finding
from wordfit.formats.extract import extract
from wordfit.formats.prose import PLACEHOLDER, Prose, Shape, Span
from wordfit.language.lines import SOFT_BREAK, is_wrap
from wordfit.language.sentences import plain_punctuation, sentence_spans
from wordfit.language.tidy import unbroken

_LINE_END = r"(?:\r\n|\r(?!\n)|\n)"
_WORD = re.compile(r"\w\S*")


@dataclass(frozen=True)
class Paragraph:
    pieces: list[tuple[str, Finding | None]]  # one with a finding is that finding's word
    shape: Shape
    goes_on: bool  # with the list item of the paragraph before


def prose_format(format: str) -> str:
    """The reader for an essay's source. A Word file's source is its text."""
    return "text" if format == "docx" else format


@dataclass(frozen=True)
class Essay:
    path: Path
    source: str
    format: str
    findings: Sequence[Finding]  # in source order
    failed: Sequence[int] = ()  # where the sentences that could not be checked start

    @property
    def unit(self) -> str:
        """What `position` counts. Word's lines depend on the page."""
        return "paragraph" if self.format == "docx" else "line"

    @cached_property
    def word_count(self) -> int:
        return sum(1 for _ in _WORD.finditer(self._prose.text))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column, counted from 1."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def sentence(self, finding: Finding) -> tuple[str, str, str]:
        """The sentence before the word, the word, and the rest, without markup."""
        start, end = self._in_prose(finding)
        first, last = self._sentences[max(0, bisect_right(self._sentences, start, key=itemgetter(0)) - 1)]
        return self._shown(first, start), self._shown(start, end), self._shown(end, last)

    def paragraphs(self) -> Iterator[Paragraph]:
        """The whole text without markup."""
        marks = deque(sorted(((self._in_prose(finding), finding) for finding in self.findings), key=itemgetter(0)))
        last_shape = None
        for at, paragraph_end in self._paragraph_spans():
            shape, pieces = self._prose.shape_at(at), list[tuple[str, Finding | None]]()
            while marks and marks[0][0][0] < paragraph_end:
                (start, end), finding = marks.popleft()
                pieces += [(self._shown(at, start), None), (self._shown(max(at, start), end), finding)]
                at = max(at, end)
            pieces.append((self._shown(at, paragraph_end), None))
            yield Paragraph(pieces, shape, goes_on=shape is last_shape)
            last_shape = shape

    def _paragraph_spans(self) -> Iterator[Span]:
        """A line that its writer ended is a paragraph, with or without a blank line after it."""
        text, sentences = plain_punctuation(self._prose.text), self._sentences
        start = sentences[0][0] if sentences else 0
        for (_, end), (following, _) in pairwise(sentences):
            gap = text[end:following]
            if gap.count("\n") > 1 or "\f" in gap or (_has_line_end(gap) and not is_wrap(text, end, following)):
                yield start, end
                start = following
        if sentences:
            yield start, sentences[-1][1]

    @cached_property
    def _prose(self) -> Prose:
        return extract(self.source, prose_format(self.format))

    @cached_property
    def _sentences(self) -> list[Span]:
        return list(sentence_spans(self._prose.text))

    @cached_property
    def _line_starts(self) -> list[int]:
        ends = re.finditer(_LINE_END if self.unit == "line" else r"\n+", self.source)
        return [0, *(end.end() for end in ends)]

    def _in_prose(self, finding: Finding) -> Span:
        return self._prose.from_source(finding.start), self._prose.from_source(finding.end)

    def _shown(self, start: int, end: int) -> str:
        """Prose, with the code, maths and addresses that the checker never saw put back."""

        def original(placeholder: re.Match[str]) -> str:
            first, last = self._prose.to_source(start + placeholder.start(), start + placeholder.end())
            return self.source[first:last].replace(PLACEHOLDER, "…")

        return unbroken(re.sub(PLACEHOLDER, original, self._prose.text[start:end]))


def _has_line_end(gap: str) -> bool:
    return "\n" in gap or SOFT_BREAK in gap
