"""Converts between offsets in code points and the protocol's positions."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate

from lsprotocol.types import Position, Range, TextDocumentContentChangeEvent, TextEdit

from wordfit.checker.findings import Edit

_LINE_END = re.compile(r"\r\n?|\n")  # the only three that the protocol knows
_LINE_FEED = re.compile(r"\n")  # much quicker to search for
_WIDE = {"utf-8": re.compile(r"[^\x00-\x7f]"), "utf-16": re.compile(r"[\U00010000-\U0010ffff]")}


class LineIndex:
    def __init__(self, text: str, encoding: str) -> None:
        breaks = [match.span() for match in (_LINE_END if "\r" in text else _LINE_FEED).finditer(text)]
        self._starts = [0, *(end for _, end in breaks)]
        self._ends = [*(start for start, _ in breaks), len(text)]
        # Running totals for the characters of several code units, so that a long line costs no more than a short one.
        pattern = None if text.isascii() else _WIDE.get(encoding)
        self._wide = [match.start() for match in pattern.finditer(text)] if pattern else []
        extra = (len(text[at].encode("utf-8", "surrogatepass")) - 1 if encoding == "utf-8" else 1 for at in self._wide)
        self._extra_units = [0, *accumulate(extra)]

    def position(self, offset: int) -> Position:
        return Position(*self.line_and_character(offset))

    def line_and_character(self, offset: int) -> tuple[int, int]:
        line = bisect_right(self._starts, offset) - 1
        start, end = self._starts[line], min(offset, self._ends[line])
        return line, self._units(end) - self._units(start) if self._wide else end - start

    def range(self, start: int, end: int) -> Range:
        return Range(self.position(start), self.position(end))

    def text_edits(self, edits: Iterable[Edit]) -> list[TextEdit]:
        return [TextEdit(self.range(edit.start, edit.end), edit.text) for edit in edits]

    def offsets(self, span: Range) -> tuple[int, int]:
        return self.offset(span.start), self.offset(span.end)

    def offset(self, position: Position) -> int:
        """A position past the end of a line, or of the text, means that end."""
        if position.line >= len(self._starts):
            return self._ends[-1]
        start, end = self._starts[position.line], self._ends[position.line]
        units = self._units(start) + position.character
        return start + bisect_right(range(start, end + 1), units, key=self._units) - 1

    def _units(self, offset: int) -> int:
        return offset + self._extra_units[bisect_left(self._wide, offset)]


def changed(text: str, changes: Iterable[TextDocumentContentChangeEvent], encoding: str) -> str:
    """We ask for whole texts, but a part that comes all the same must not be taken for one."""
    for change in changes:
        if span := getattr(change, "range", None):
            start, end = LineIndex(text, encoding).offsets(span)
            text = text[:start] + change.text + text[end:]
        else:
            text = change.text
    return text
