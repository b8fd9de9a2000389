"""Prose taken from a source, and the map back."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, pairwise
from operator import itemgetter

# Reads as a name, which the checker leaves alone. A single letter would read as an initial and join two sentences.
PLACEHOLDER = "QXZ"


class Kind(Enum):
    COPIED = auto()  # the same characters as in the source
    LOCKED = auto()  # copied, but also the name of something, such as a link's target
    SPELLED = auto()  # an escape or entity, written out
    MADE_UP = auto()  # a placeholder or a paragraph break


@dataclass(frozen=True, slots=True, eq=False)
class Shape:
    """What a paragraph is, for showing it. The paragraphs of one list item share one Shape."""

    heading: int = 0  # its level, from 1
    depth: int = 0  # how many lists it is in
    number: int | None = None  # in a numbered list


BODY = Shape()

Span = tuple[int, int]
Piece = tuple[str, int, int, Kind]  # prose, and the source span that it stands for
Limit = tuple[int, int, float]  # a source span, and by how many characters a fix there may lengthen it


class Prose:
    """`text` is what gets checked. Its source may itself be the text of an `outer` Prose, as in a notebook."""

    def __init__(
        self,
        pieces: Sequence[Piece],
        limits: Sequence[Limit],
        outer: "Prose | None",
        shapes: Sequence[tuple[int, Shape]] = (),
    ) -> None:
        texts = [piece[0] for piece in pieces]
        self.text = "".join(texts)
        self._starts = list(accumulate(map(len, texts), initial=0))
        self._pieces = pieces
        self._limits = _disjoint(limits)
        self._outer = outer
        self._shapes = shapes  # each holds from its source offset to the next

    def to_source(self, start: int, end: int) -> Span:
        start, end = self._one_step_back(start, end)
        return self._outer.to_source(start, end) if self._outer else (start, end)

    def from_source(self, offset: int) -> int:
        """The place in the prose that is at, or last before, a place in the source."""
        if self._outer:
            offset = self._outer.from_source(offset)
        rank = bisect_right(self._source_order, offset, key=lambda index: self._pieces[index][1]) - 1
        if rank < 0:
            return 0
        index = self._source_order[rank]
        text, start, _, _ = self._pieces[index]
        return self._starts[index] + min(offset - start, len(text))

    def shape_at(self, offset: int) -> Shape:
        offset = self._character(offset)[0]
        if count := bisect_right(self._shapes, offset, key=itemgetter(0)):
            return self._shapes[count - 1][1]
        return self._outer.shape_at(offset) if self._outer else BODY

    def can_replace(self, start: int, end: int, growth: int = 0) -> bool:
        """Whether a fix that adds `growth` characters may rewrite this span: no markup is in it, and checking is on."""
        pieces = self._pieces[self._index(start) : self._index(max(start, end - 1)) + 1]
        if any(piece[3] in (Kind.LOCKED, Kind.MADE_UP) for piece in pieces):
            return False
        if any(left[2] != right[1] for left, right in pairwise(pieces)):
            return False
        start, end = self._one_step_back(start, end)
        if count := bisect_right(self._limits, start, key=itemgetter(0)):
            _, limit_end, room = self._limits[count - 1]
            if start < limit_end and growth > room:
                return False
        return not self._outer or self._outer.can_replace(start, end, growth)

    def shift_of(self, start: int, end: int) -> int | None:
        """What to add to reach the source, if the span is inside one copied piece with no limit on it."""
        index = bisect_right(self._starts, start) - 1
        _, source_start, _, kind = self._pieces[index]
        if kind is not Kind.COPIED or end >= self._starts[index + 1]:
            return None
        shift = source_start - self._starts[index]
        if self._limits:
            count = bisect_right(self._limits, end + shift, key=itemgetter(0))
            if count and start + shift < self._limits[count - 1][1]:
                return None
        further = self._outer.shift_of(start + shift, end + shift) if self._outer else 0
        return None if further is None else shift + further

    @cached_property
    def _source_order(self) -> list[int]:
        # Footnotes are read after the text around them, so the pieces are not in source order.
        return sorted(range(len(self._pieces)), key=lambda index: self._pieces[index][1])

    def _index(self, offset: int) -> int:
        return min(bisect_right(self._starts, offset), len(self._pieces)) - 1

    def _one_step_back(self, start: int, end: int) -> Span:
        first = self._character(start)[0]
        return first, max(first, self._character(end - 1)[1]) if end > start else first

    def _character(self, offset: int) -> Span:
        index = self._index(offset)
        _, start, end, kind = self._pieces[index]
        if kind in (Kind.COPIED, Kind.LOCKED):
            start += offset - self._starts[index]
            return start, start + 1
        return start, end


def _disjoint(limits: Sequence[Limit]) -> list[Limit]:
    merged: list[Limit] = []
    for start, end, room in sorted(limits):
        if merged and start < merged[-1][1]:
            earlier = merged.pop()
            start, end, room = earlier[0], max(end, earlier[1]), min(room, earlier[2])
        merged.append((start, end, room))
    return merged
