"""Run the right reader on a source."""

from collections.abc import Callable, Sequence

from wordfit.errors import WordfitError
from wordfit.formats.annotated import Markup, read_annotated
from wordfit.formats.builder import ProseBuilder
from wordfit.formats.catalogue import FORMATS
from wordfit.formats.commit import CommitReader
from wordfit.formats.embedded import read_embedded
from wordfit.formats.html import HtmlReader
from wordfit.formats.latex import LatexReader
from wordfit.formats.markdown import read_markdown
from wordfit.formats.notebook import markdown_cells
from wordfit.formats.org import OrgReader
from wordfit.formats.prose import Prose
from wordfit.formats.rst import RstReader
from wordfit.formats.text import TextReader
from wordfit.formats.typst import TypstReader
from wordfit.language.lines import SOFT_BREAK

MAX_CHARACTERS = 3_000_000  # about half a million words
MAX_NOTEBOOK_CHARACTERS = 30_000_000  # its outputs hold images

_READERS: dict[str, Callable[[ProseBuilder], None]] = {
    "text": TextReader.read,
    "markdown": read_markdown,
    "html": HtmlReader.read,
    "latex": LatexReader.read,
    "rst": RstReader.read,
    "org": OrgReader.read,
    "typst": TypstReader.read,
    "commit": CommitReader.read,
}


def extract(source: str, format: str, markup: Sequence[Markup] = ()) -> Prose:
    """`markup`, where the caller has found it already, takes the place of the format's reader."""
    if format not in FORMATS:
        raise WordfitError(f'There is no format "{format}". Use one of: {", ".join(FORMATS)}.')
    if markup:
        prose = read_annotated(source, markup)
    else:
        prose = _read_notebook(source) if format == "notebook" else _read(source, format)
    out = ProseBuilder(prose.text, markup=False, outer=prose)
    read_embedded(out)
    return out.build()


def _read(source: str, format: str) -> Prose:
    _refuse_past(MAX_CHARACTERS, source)
    # Programs write HTML, and end its lines anywhere.
    out = ProseBuilder(source, markup=format != "text", line_end=" " if format == "html" else SOFT_BREAK)
    _READERS[format](out)
    return out.build()


def _read_notebook(source: str) -> Prose:
    _refuse_past(MAX_NOTEBOOK_CHARACTERS, source)
    markdown, cells = markdown_cells(source)
    _refuse_past(MAX_CHARACTERS, markdown.text)
    out = ProseBuilder(markdown.text, markup=True, outer=markdown)
    for start, end in cells:
        read_markdown(out, start, end)
    return out.build()


def _refuse_past(limit: int, text: str) -> None:
    if len(text) > limit:
        raise WordfitError(f"This document has more than {limit:,} characters. Split it into smaller files.")
