"""A source whose markup the caller has found already, as LanguageTool's clients do."""

from collections.abc import Sequence
from typing import NamedTuple

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.prose import Prose


class Markup(NamedTuple):
    start: int
    end: int
    reads_as: str  # such as a blank line for "<p>", or nothing. No fix may change it


def read_annotated(source: str, markup: Sequence[Markup]) -> Prose:
    out, kept = ProseBuilder(source, markup=False), 0
    for start, end, reads_as in markup:
        out.keep(kept, start)
        if reads_as:
            out.placeholder(start, end, reads_as)
        kept = end
    out.keep(kept, len(source))
    return out.build()
