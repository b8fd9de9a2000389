"""A checked text, and the views of it that reports show."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from pathlib import Path

from wordfit.checker.findings import Finding
from wordfit.formats.extract import extract
from wordfit.formats.prose import PLACEHOLDER, Prose, Span
from wordfit.language.sentences import sentence_spans

_LINE_END = r"(?:\r\n|\r(?!\n)|\n)"
_PARAGRAPH_END = re.compile(rf"{_LINE_END}[^\S\r\n]*+{_LINE_END}\s*+")
_WORD = re.compile(r"\w\S*")

Paragraph = list[tuple[str, Finding | None]]


def prose_format(format: str) -> str:
    """The reader for an essay's source. A Word file's source is its text."""
    return "text" if format == "docx" else format


@dataclass(frozen=True)
class Essay:
    path: Path
    source: str
    format: str
    findings: Sequence[Finding]  # in source order
    hints: bool = False  # no report may show a fix or a reason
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
        """The whole text without markup, in pieces. A piece with a finding is that finding's word."""
        paragraph: Paragraph = []
        at, size = 0, len(self._prose.text)
        marks = sorted(((self._in_prose(finding), finding) for finding in self.findings), key=itemgetter(0))
        for (start, end), finding in [*marks, ((size, size), None)]:
            *finished, rest = _PARAGRAPH_END.split(self._shown(at, start))
            for text in finished:
                if paragraph or text.strip():
                    yield [*paragraph, (text, None)]
                paragraph = []
            if finding:
                paragraph += [(rest, None), (self._shown(start, end), finding)]
            elif paragraph or rest.strip():
                yield [*paragraph, (rest.rstrip(), None)]
            at = end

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

        return re.sub(PLACEHOLDER, original, self._prose.text[start:end])
