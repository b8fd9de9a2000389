"""Markdown: CommonMark with tables, front matter, footnotes and maths."""

import re
from collections.abc import Iterator, Sequence
from itertools import count
from typing import Any

import pyromark
from pyromark import Options

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.html import HtmlReader
from wordfit.formats.prose import Kind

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
_FENCE = re.compile(rb"`{3,}+|~{3,}+")
_RAW_HTML_END = re.compile(rb"(?i)-->|\?>|\]\]>|</(?:pre|script|style|textarea)>")
_MOST_RECOVERIES = 3  # each one parses the page again

Events = Iterator[tuple[Any, int, int]]


def read_markdown(out: ProseBuilder, start: int = 0, end: int | None = None) -> None:
    end = len(out.source) if end is None else end
    if front_matter := _FRONT_MATTER.match(out.source, start, end):
        start = front_matter.end()
    data = out.source[start:end].encode(errors="replace")  # a lone surrogate becomes one "?"
    _Walk(out, start, end).read(_parse(data), _offsets(data, start))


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

    def read(self, events: Events, offsets: Sequence[int]) -> None:
        out = self._out
        for event, first_byte, end_byte in events:
            start, end = offsets[first_byte], offsets[end_byte]
            if event == "SoftBreak" or event == "HardBreak":
                if start >= self._read_to:
                    out.spell(start, end, " ")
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
            self._out.end_paragraph(start)
            if name == "CodeBlock":
                self._read_to = max(self._read_to, end)
            elif name == "HtmlBlock":
                self._read_html(start, end)

    def _close(self, tag: Any, end: int) -> None:
        if tag in ("Link", "Image"):
            self._link_kinds.pop()
            if tag == "Image":
                self._out.close_aside(end)
        elif isinstance(tag, dict) or tag not in _EMPHASIS:
            self._out.end_paragraph(end)

    def _read_html(self, start: int, end: int) -> None:
        if end > self._read_to:
            self._read_to = self._html.scan(max(start, self._read_to), end)
