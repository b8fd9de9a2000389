"""Markdown: CommonMark with tables, front matter, footnotes and maths."""

import re
from collections.abc import Iterator, Sequence
from itertools import count, repeat
from typing import Any

import pyromark
from pyromark import Options

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.html import HtmlReader
from wordfit.formats.lookalikes import looks_like_code, reads_as_english, without_false_marks
from wordfit.formats.prose import BODY, Kind, Shape
from wordfit.language.lines import SOFT_BREAK

_PARSER = pyromark.Markdown(
    options=Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_MATH
    | Options.ENABLE_GFM
)
# The parser's own option also takes prose between two rules in the middle of a page for front matter.
_FRONT_MATTER = re.compile(r"\n?(---|\+\+\+) *+\n(?! *+\n)(?s:.*?)\n(?:\1|\.\.\.) *+(?![^\n])")
_EMPHASIS = frozenset({"Emphasis", "Strong", "Strikethrough"})
_LINKS_NAMED_BY_THEIR_TEXT = ("Shortcut", "Collapsed")
_MATHS_BRACKET = re.compile(r"\\[()]|\\\[(?=\s)|(?<=\s)\\\]")
_BLANK_LINE = re.compile(rb"\n[ \t]*+\n")
_PARAGRAPH = re.compile(r"\S.*+(?:\n[ \t]*+\S.*+)*+")
_UNINDENTED_LINE = re.compile(r"\S.*+\n?")
_SPACES = re.compile(r"[ \t]++")
_FENCE = re.compile(rb"`{3,}+|~{3,}+")
_RAW_HTML_END = re.compile(rb"(?i)-->|\?>|\]\]>|</(?:pre|script|style|textarea)>")
_MOST_RECOVERIES = 3  # each one parses the page again

Events = Iterator[tuple[Any, int, int]]


def read_markdown(out: ProseBuilder, start: int = 0, end: int | None = None) -> None:
    end = len(out.source) if end is None else end
    if front_matter := _FRONT_MATTER.match(out.source, start, end):
        start = front_matter.end()
    data = _for_parser(out.source[start:end])
    _Walk(out, start, end).read(_parse(data), _offsets(data, start))


def _for_parser(markdown: str) -> bytes:
    return without_false_marks(markdown).encode(errors="replace")  # a lone surrogate becomes one "?"


def _parse(data: bytes) -> Events:
    """By the standard, an unclosed fence or comment runs to the end of the page. Here it ends with its paragraph."""
    read_to, page_end = 0, len(data.rstrip())
    for recoveries in count():
        for event, span in _PARSER.events_with_range(data.decode()):
            start = span["start"]
            if span["end"] >= page_end and recoveries < _MOST_RECOVERIES and _is_unclosed(event, data, start):
                read_to = start + len(_BLANK_LINE.split(data[start:], maxsplit=1)[0])
                data = data[:start] + b" " * (read_to - start) + data[read_to:]
                break
            if span["end"] > read_to:
                yield event, start, span["end"]
        else:
            return


def _is_unclosed(event: Any, data: bytes, start: int) -> bool:
    tag = event.get("Start") if isinstance(event, dict) else None
    is_code = isinstance(tag, dict) and "CodeBlock" in tag
    if not (is_code or tag == "HtmlBlock") or not _BLANK_LINE.search(block := data[start:].rstrip()):
        return False
    last_line = block.rpartition(b"\n")[2].lstrip()
    if not is_code:
        return not _RAW_HTML_END.search(last_line)
    fence = _FENCE.match(block)
    return fence is not None and not last_line.startswith(fence[0])


def _offsets(data: bytes, start: int) -> Sequence[int]:
    """The source offset of each of the parser's byte offsets."""
    if data.isascii():
        return range(start, start + len(data) + 1)
    import numpy as np

    starts_character = (np.frombuffer(data + b" ", np.uint8) & 0xC0) != 0x80
    return (np.cumsum(starts_character, dtype=np.int32) + (start - 1)).data


class _Walk:
    def __init__(self, out: ProseBuilder, start: int, end: int) -> None:
        self._out = out
        self._html = HtmlReader(out, start, end)
        self._read_to = start  # text before this is code, or has been read as HTML
        self._link_kinds = [Kind.COPIED]
        self._is_indented = False
        self._items = [BODY]  # and the list items that are open
        self._numbers: list[Iterator[int | None]] = []  # of each open list

    def read(self, events: Events, offsets: Sequence[int]) -> None:
        out = self._out
        for event, first_byte, end_byte in events:
            start, end = offsets[first_byte], offsets[end_byte]
            if event == "SoftBreak" or event == "HardBreak":
                if start >= self._read_to:
                    # With the spaces around it, which the parser drops, so that a fix can cross it.
                    start = self._read_to if self._read_to == start - 1 and out.source[start - 1] == " " else start
                    out.spell(start, self._html.past(_SPACES, end), SOFT_BREAK)
            elif isinstance(event, dict):
                [(name, value)] = event.items()
                if name == "Text":
                    self._text(value, start, end)
                elif name == "Start":
                    self._open(value, start, end)
                elif name == "End":
                    self._close(value, end)
                elif name == "InlineHtml":
                    self._read_html(start, end)
                elif name in ("Code", "InlineMath", "DisplayMath") and start >= self._read_to:
                    out.placeholder(start, end)

    def _text(self, text: str, start: int, end: int) -> None:
        if end <= self._read_to:
            return
        if len(text) != end - start:
            self._out.spell(start, end, text)
            return
        # The parser takes the backslash of \( for an escape. It is kept, so that the maths is known later.
        if text[0] in "()[]" and start and _MATHS_BRACKET.match(self._out.source, start - 1):
            start -= 1
        self._out.keep(max(start, self._read_to), end, self._link_kinds[-1])
        self._read_to = end

    def _open(self, tag: Any, start: int, end: int) -> None:
        name, details = next(iter(tag.items())) if isinstance(tag, dict) else (tag, {})
        if name in ("Link", "Image"):
            named = details["link_type"] in _LINKS_NAMED_BY_THEIR_TEXT
            self._link_kinds.append(Kind.LOCKED if named else self._link_kinds[-1])
            if name == "Image":
                self._out.open_aside()
        elif name not in _EMPHASIS:
            self._out.end_paragraph(start, self._shape_of(name, details))
            if name == "CodeBlock":
                if details == "Indented" and start >= self._read_to and not self._is_indented:
                    self._read_indented(start, end)
                self._read_to = max(self._read_to, end)
            elif name == "HtmlBlock":
                self._read_html(start, end)

    def _close(self, tag: Any, end: int) -> None:
        if tag in ("Link", "Image"):
            self._link_kinds.pop()
            if tag == "Image":
                self._out.close_aside(end)
        elif isinstance(tag, dict) or tag not in _EMPHASIS:
            if tag == "Item":
                self._items.pop()
            elif isinstance(tag, dict) and "List" in tag:
                self._numbers.pop()
            self._out.end_paragraph(end, self._items[-1])

    def _shape_of(self, name: str, details: Any) -> Shape:
        """For a block that opens."""
        if name == "Heading":
            return Shape(heading=int(details["level"][1]))
        if name == "List":
            self._numbers.append(repeat(None) if details is None else count(details))
        elif name == "Item":
            self._items.append(Shape(depth=len(self._numbers), number=next(self._numbers[-1])))
        return self._items[-1]

    def _read_indented(self, start: int, end: int) -> None:
        """Writers indent paragraphs. A block that is mostly English is read as if it had no indent."""
        source = self._out.source
        paragraphs = list(_PARAGRAPH.finditer(source, start, end))
        if 2 * sum(len(one[0]) for one in paragraphs if reads_as_english(one[0])) <= sum(
            len(one[0]) for one in paragraphs
        ):
            return
        self._is_indented = True
        for paragraph in paragraphs:
            if not looks_like_code(paragraph[0]):
                lines = list(_UNINDENTED_LINE.finditer(source, *paragraph.span()))
                places = [at for line in lines for at in range(*line.span())] + [paragraph.end()]
                data = _for_parser("".join(line[0] for line in lines))
                self.read(_parse(data), [places[at] for at in _offsets(data, 0)])
        self._is_indented = False

    def _read_html(self, start: int, end: int) -> None:
        if end > self._read_to:
            self._read_to = self._html.scan(max(start, self._read_to), end)
