"""Sentences whose wrong words are known, and the text format `[wrong>right|other]` that marks them."""

import re
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from recipes.corpus import read_shard, write_shard
from recipes.folders import Folders
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent
from wordfit.language.parse import Parse, Words
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import source_offsets, tidy

FOLDS = 8
SURE, DOUBTFUL = 0.9, 0.4  # the share of teachers who would make an edit that one reader marked, or marked with "?"
_MARK = re.compile(r"\[([^>\[\]]*)>([^\[\]]*?)(\?)?\]")


class TextMark(NamedTuple):
    start: int
    end: int
    fixes: list[str]
    certainty: float


class Mark(NamedTuple):
    """Only the tokens that change: none for an insertion."""

    start: int
    end: int
    fixes: list[Words]  # best first
    certainty: float


@dataclass
class MarkedSentence:
    parse: Parse
    source: str  # "realec", "essays", "classics" or "edited"
    fold: int  # the same throughout an essay
    marks: list[Mark] = field(default_factory=list)

    @property
    def is_held_out(self) -> bool:
        """From the context model's tuning, so that the trees can learn how it reads new text."""
        return self.fold == 0 or (self.fold == 1 and self.source != "realec")


def read_marked(path: Path, source: str, folders: Folders) -> list[MarkedSentence]:
    """A file with one paragraph a line."""
    pieces = []
    for line in path.read_text(encoding="utf-8").splitlines():
        text, marks = unmarked(line), list(marks_in(line))
        for a, b in sentence_spans(text):
            inside = [m._replace(start=m.start - a, end=m.end - a) for m in marks if a <= m.start and m.end <= b]
            pieces.append((text[a:b], fold_of(text), inside))
    parses = parsed(folders, [text for text, _, _ in pieces])
    return [
        MarkedSentence(parse, source, fold, list(in_tokens(marks, text, parse)))
        for parse, (text, fold, marks) in zip(parses, pieces, strict=True)
    ]


def parsed(folders: Folders, texts: list[str]) -> list[Parse]:
    texts = [tidy(text) for text in texts]
    copy = folders.work / "marked" / f"{zlib.crc32(' '.join(texts).encode()):08x}.npz"
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_shard(copy, load_parser(None, silent).parse(texts))
    return read_shard(copy)


def in_tokens(marks: Iterable[TextMark], text: str, parse: Parse) -> Iterator[Mark]:
    """`text` is the sentence as written, and `parse` that of its tidy form."""
    offsets = None
    for mark in marks:
        offsets = offsets or source_offsets(text)
        start, end = (bisect_left(parse.starts, bisect_left(offsets, at)) for at in mark[:2])
        edits = [parse.narrowed(start, end, tuple(fix.lower().split())) for fix in mark.fixes]
        if edits[0][0] < edits[0][1] or edits[0][2]:
            yield Mark(*edits[0][:2], [edit[2] for edit in edits if edit[:2] == edits[0][:2]], mark.certainty)


def fold_of(essay: str) -> int:
    return zlib.crc32(essay.encode()) % FOLDS


def unmarked(text: str) -> str:
    return _MARK.sub(r"\1", text)


def marks_in(text: str) -> Iterator[TextMark]:
    """With their spans in the unmarked text."""
    removed = 0
    for mark in _MARK.finditer(text):
        start = mark.start() - removed
        yield TextMark(start, start + len(mark[1]), mark[2].split("|"), DOUBTFUL if mark[3] else SURE)
        removed += len(mark[0]) - len(mark[1])
