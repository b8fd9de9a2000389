"""Usage notes on confusions, for findings that no rule explains. `models/lexicon/README.md` has their format."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

ANY, NOTHING = "*", "-"
PLACES = ("after", "next", "verb", "object", "with", "is")

Setting = Mapping[str, Sequence[Sequence[str]]]  # by place, the names of each word that stands there


class Condition(NamedTuple):
    place: str
    words: list[str]  # forms, lemmas and labels such as "<year>"
    wanted: bool


class Note(NamedTuple):
    wrong: list[str]
    right: list[str]  # empty where any of `wrong` may stand for any other
    conditions: list[Condition]
    text: str
    example: str


class Fitting(NamedTuple):
    """A note, with the words of the sentence that met it."""

    note: Note
    wrong: str
    right: str
    word: str  # that met the first condition


class Notes:
    def __init__(self, path: Path) -> None:
        self._path = path  # read on first use

    def fitting(self, wrong: Sequence[str], right: Sequence[str], setting: Setting) -> Fitting | None:
        """Each word comes as its names, best first. A note with a setting wins, then one that names both words."""
        notes, by_right = self._indexed
        numbers = sorted({number for name in right for number in by_right.get(name, ())})
        found = (fit for number in numbers for fit in _fits(notes[number], wrong, right, setting))
        return min(found, key=lambda fit: (not fit.note.conditions, is_last_resort(fit.note)), default=None)

    @cached_property
    def _indexed(self) -> tuple[list[Note], dict[str, list[int]]]:
        notes, by_right = list[Note](), defaultdict(list)
        for wrong, right, conditions, *wording in json.loads(lzma.decompress(self._path.read_bytes())):
            for word in right or wrong:
                by_right[word].append(len(notes))
            notes.append(Note(wrong, right, [Condition(*fields) for fields in conditions], *wording))
        return notes, by_right


def is_last_resort(note: Note) -> bool:
    return not note.conditions and note.wrong in ([ANY], [NOTHING])


def _fits(note: Note, wrong: Sequence[str], right: Sequence[str], setting: Setting) -> Iterator[Fitting]:
    old = wrong[0] if ANY in note.wrong else _first_among(wrong, note.wrong)
    new = _first_among(right, note.right or [word for word in note.wrong if word != old])
    met = [_met(condition, setting) for condition in note.conditions]
    if old and new and all(bool(word) == each.wanted for word, each in zip(met, note.conditions, strict=True)):
        yield Fitting(note, old, new, next(iter(met), ""))


def _met(condition: Condition, setting: Setting) -> str:
    return next(filter(None, (_first_among(names, condition.words) for names in setting[condition.place])), "")


def _first_among(names: Sequence[str], words: Sequence[str]) -> str:
    return next((name for name in names if name in words), "")
