"""Run the right reader on a source."""

from collections.abc import Callable

from wordfit.errors import WordfitError
from wordfit.formats.builder import ProseBuilder
from wordfit.formats.catalogue import FORMATS
from wordfit.formats.embedded import read_embedded
from wordfit.formats.html import HtmlReader
from wordfit.formats.markdown import read_markdown
from wordfit.formats.prose import Prose
from wordfit.formats.text import TextReader

MAX_CHARACTERS = 3_000_000  # about half a million words

_READERS: dict[str, Callable[[ProseBuilder], None]] = {
    "text": TextReader.read,
    "markdown": read_markdown,
    "html": HtmlReader.read,
}


def extract(source: str, format: str) -> Prose:
    if format not in _READERS:
        raise WordfitError(f'There is no format "{format}". Use one of: {", ".join(FORMATS)}.')
    _refuse_past(MAX_CHARACTERS, source)
    out = ProseBuilder(source, markup=format != "text")
    _READERS[format](out)
    prose = out.build()
    out = ProseBuilder(prose.text, markup=False, outer=prose)
    read_embedded(out)
    return out.build()


def _refuse_past(limit: int, text: str) -> None:
    if len(text) > limit:
        raise WordfitError(f"This document has more than {limit:,} characters. Split it into smaller files.")
