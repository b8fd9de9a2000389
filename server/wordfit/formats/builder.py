"""The builder through which every reader says which spans are prose."""

from itertools import chain
from math import inf

from wordfit.formats.prose import BODY, PLACEHOLDER, Kind, Limit, Piece, Prose, Shape, Span
from wordfit.formats.switches import switched_off
from wordfit.language.lines import SOFT_BREAK

_BREAK = "\n\n"


class ProseBuilder:
    """Whatever a reader does not mention is markup, and is left out."""

    def __init__(self, source: str, *, markup: bool, outer: Prose | None = None, line_end: str = SOFT_BREAK) -> None:
        if markup:
            # Same length, so offsets hold, and readers meet one kind of line end and no byte-order mark.
            source = source.replace("\r\n", " \n").replace("\r", "\n")
            source = "\n" + source[1:] if source.startswith("\ufeff") else source
        self.source = source
        # In markup only the reader knows where a paragraph ends: a line that held one tag is not a blank line.
        self._copy = source.replace("\n", line_end) if markup else source
        self._outer = outer
        self._pieces: list[Piece] = []
        self._interrupted: list[list[Piece]] = []
        self._asides: list[list[Piece]] = []
        self._comments: list[Span] = []
        self._limits: list[Limit] = []
        self._shapes: list[tuple[int, Shape]] = []

    def keep(self, start: int, end: int, kind: Kind = Kind.COPIED) -> None:
        if start < end:
            self._pieces.append((self._copy[start:end], start, end, kind))

    def spell(self, start: int, end: int, text: str) -> None:
        """The span is another way to write `text`."""
        if text:
            self._pieces.append((text, start, end, Kind.SPELLED))

    def placeholder(self, start: int, end: int, reads_as: str = PLACEHOLDER) -> None:
        """The span is code or maths that takes the place of a word."""
        self._pieces.append((reads_as, start, end, Kind.MADE_UP))

    def end_paragraph(self, at: int, following: Shape = BODY) -> None:
        if following is not (self._shapes[-1][1] if self._shapes else BODY):
            self._shapes.append((at, following))
        if self._pieces and self._pieces[-1][0] != _BREAK:
            self._pieces.append((_BREAK, at, at, Kind.MADE_UP))

    def open_aside(self) -> None:
        """Start a footnote or the like. It is read on its own, and the sentence around it stays whole."""
        self._interrupted.append(self._pieces)
        self._pieces = []

    def close_aside(self, at: int) -> None:
        if self._pieces:
            self._asides.append([(_BREAK, at, at, Kind.MADE_UP), *self._pieces])
        self._pieces = self._interrupted.pop()

    def comment(self, start: int, end: int) -> None:
        self._comments.append((start, end))

    def limit_growth(self, start: int, end: int, room: int) -> None:
        self._limits.append((start, end, room))

    def lock_last_word(self) -> None:
        """The word just kept turns out to be the name of something."""
        if self._pieces and self._pieces[-1][3] is Kind.COPIED:
            text, start, end, _ = self._pieces.pop()
            word_start = start + text.rfind(" ") + 1
            self.keep(start, word_start)
            self.keep(word_start, end, Kind.LOCKED)

    def build(self) -> Prose:
        while self._interrupted:
            self.close_aside(len(self.source))
        off = switched_off(self.source, self._comments)
        if (0, len(self.source)) in off:
            return Prose([], [], self._outer)
        limits = self._limits + [(start, end, -inf) for start, end in off]
        return Prose(list(chain(self._pieces, *self._asides)), limits, self._outer, self._shapes)
