"""A match has one range for all its replacements, while a fix may be several edits, with markup between them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from wordfit.checker.findings import Edit, Finding
from wordfit.formats.prose import Prose

_LONGEST_WORD = 40
_WORD_BEFORE = re.compile(r"\w[\w'’-]* ?\Z")
_WORD_AFTER = re.compile(r" ?\w[\w'’-]*")


@dataclass(frozen=True, slots=True)
class Replacements:
    start: int
    end: int
    values: list[str]  # each has the source's own markup and white space wherever its fix changes nothing


def merged(finding: Finding, source: str, prose: Prose) -> Replacements:
    fixes = [fix.edits for fix in finding.suggestions]
    edits = [edit for fix in fixes for edit in fix]
    start = min([finding.start, *(edit.start for edit in edits)])
    end = max([finding.end, *(edit.end for edit in edits)])
    if not all(_edited(source, start, end, fix).strip() for fix in fixes):  # a menu would show an empty line
        start, end = _with_a_neighbour(source, prose, start, end)
    values = [_edited(source, start, end, fix) for fix in fixes]
    if values and all(text.endswith(" ") for text in [source[start:end], *values]):
        end, values = end - 1, [value[:-1] for value in values]
    return Replacements(start, end, values)


def _edited(source: str, start: int, end: int, edits: Iterable[Edit]) -> str:
    parts = []
    for edit in edits:
        parts += [source[start : edit.start], edit.text]
        start = edit.end
    return "".join([*parts, source[start:end]])


def _with_a_neighbour(source: str, prose: Prose, start: int, end: int) -> tuple[int, int]:
    before = _WORD_BEFORE.search(source, max(0, start - _LONGEST_WORD), start)
    for word in filter(None, [before, _WORD_AFTER.match(source, end, end + _LONGEST_WORD)]):
        a, b = min(start, word.start()), max(end, word.end())
        if prose.text.startswith(source[a:b], prose.from_source(a)):  # so it is no part of a tag
            return a, b
    return start, end
