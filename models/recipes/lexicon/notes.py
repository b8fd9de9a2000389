"""Build the usage notes. `models/lexicon/README.md` has their format."""

import re
from pathlib import Path

from recipes.folders import Folders, write_json
from recipes.lexicon.classes import Classes, expanded, items, read_classes, source_lines
from recipes.lexicon.shared_notes import SHARED
from wordfit.evidence.notes import PLACES, Condition, Note
from wordfit.language.patterns import LABELS

MAX_NOTE = 200
_NOTE = re.compile(
    r"(?P<wrong>[^:>|]+)(?:> (?P<right>[^:>|]+))?(?::(?P<setting>[^|]+))?"
    rf"\| (?P<text>[^|]{{1,{MAX_NOTE}}}?)(?: \| (?P<example>[^|]+))?"
)
_CONDITION = re.compile(rf"(not )?({'|'.join(PLACES)}) (.+)")


def build_notes(folders: Folders) -> None:
    notes = read_notes(folders.sources / "lexicon")
    write_json(folders.built / "notes.json.xz", notes)
    print(f"{len(notes)} usage notes")


def read_notes(lexicon: Path) -> list[Note]:
    """Raises ValueError."""
    classes, notes = read_classes([lexicon / "classes.txt"]), []
    for path in sorted((lexicon / "notes").glob("*.txt")):
        for place, line in source_lines(path) if path.name != SHARED.name else ():
            try:
                notes.append(_note(line, classes))
            except ValueError as fault:
                raise ValueError(f"{place}: {fault}") from None
    return notes


def _note(line: str, classes: Classes) -> Note:
    if not (parts := _NOTE.fullmatch(line)):
        raise ValueError(f"expected 'wrong > right : setting | note | example', with a note of at most {MAX_NOTE}")
    wrong, right = items(parts["wrong"]), items(parts["right"] or "")
    conditions = [_condition(each.strip(), classes) for each in (parts["setting"] or "").split(";") if each]
    if not right and len(wrong) < 2:
        raise ValueError("a note needs two words")
    if "{word}" in parts["text"] and not (conditions and conditions[0].wanted):
        raise ValueError("{word} needs a setting to name it")
    return Note(wrong, right, conditions, parts["text"], parts["example"] or "")


def _condition(text: str, classes: Classes) -> Condition:
    if not (parts := _CONDITION.fullmatch(text)):
        raise ValueError(f"a setting starts with one of {', '.join(PLACES)}: {text}")
    words = [word.removesuffix("~") for word in expanded(items(parts[3]), classes)]
    if unknown := [word for word in words if word[0] in "@<" and word not in LABELS]:
        raise ValueError(f"not a known class or label: {unknown[0]}")
    return Condition(parts[2], words, not parts[1])
