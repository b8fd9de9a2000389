"""The Markdown cells of a Jupyter notebook. `json` gives no offsets, and stops at the first half-typed line."""

import re
from collections.abc import Iterator

from wordfit.errors import WordfitError
from wordfit.formats.builder import ProseBuilder
from wordfit.formats.prose import Prose, Span

_TOKEN = re.compile(r'"(?P<string>(?:[^"\\\n]++|\\.)*+)"?(?P<colon>\s*+:)?|[{}]')
_ESCAPE = re.compile(r"\\(?:u([dD][89abAB]\w\w)\\u([dD][c-fC-F]\w\w)|u(\w{4})|.)".replace(r"\w", "[0-9A-Fa-f]"))
_SHORT_ESCAPES = {"n": "\n", "r": "\r", "t": "\t", "b": "\b", "f": "\f"}
_CELL_DEPTH = 2  # in objects: the notebook, then the cell


def markdown_cells(source: str) -> tuple[Prose, list[Span]]:
    """The cells' decoded Markdown as one text, and each cell's span in it."""
    out = ProseBuilder(source, markup=False)
    cells, length = [], 0
    for strings in _markdown_sources(source):
        start = length
        length += sum(_decode(out, *string) for string in strings)
        cells.append((start, length))
        out.spell(strings[-1][1], strings[-1][1], "\n")  # so that no two cells share a line
        length += 1
    return out.build(), cells


def _markdown_sources(source: str) -> Iterator[list[Span]]:
    depth, section, key, cell_type, has_cells = 0, "", "", "", False
    strings: list[Span] = []
    for token in _TOKEN.finditer(source):
        if token.lastgroup is None:
            if token[0] == "}" and depth == _CELL_DEPTH:
                if cell_type == "markdown" and strings:
                    yield strings
                key, cell_type, strings = "", "", []
            depth += 1 if token[0] == "{" else -1
        elif depth == 1 and token["colon"]:
            section = token["string"]
            has_cells |= section == "cells"
        elif depth == _CELL_DEPTH and section == "cells":
            if token["colon"]:
                key = token["string"]
            elif key == "cell_type":
                cell_type = token["string"]
            elif key == "source":
                strings.append(token.span("string"))
    if not has_cells and source.strip("\ufeff \t\r\n"):
        raise WordfitError('This is not a Jupyter notebook: it has no "cells". Open it in Jupyter and save it again.')


def _decode(out: ProseBuilder, start: int, end: int) -> int:
    """Add a JSON string's characters. Returns how many there are."""
    length = end - start
    for escape in _ESCAPE.finditer(out.source, start, end):
        out.keep(start, escape.start())
        out.spell(*escape.span(), _character(escape))
        start = escape.end()
        length -= len(escape[0]) - 1
    out.keep(start, end)
    return length


def _character(escape: re.Match[str]) -> str:
    high, low, single = escape.groups()
    if high:
        return bytes.fromhex(high + low).decode("utf-16-be")
    return chr(int(single, 16)) if single else _SHORT_ESCAPES.get(escape[0][1], escape[0][1])
