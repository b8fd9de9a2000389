"""Read the lexicon's classes of words, and its tables of wrong and right words."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

MAX_REASON = 140
_CLASS = re.compile(r"(@[a-z0-9-]+) *=(.+)")

Classes = dict[str, list[str]]


def source_lines(path: Path) -> Iterator[tuple[str, str]]:
    """Each line that is not a comment, after its place."""
    for number, line in enumerate(map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()), 1):
        if line and not line.startswith("#"):
            yield f"{path.name}:{number}", line


def items(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(",") if item.strip()]


def read_classes(paths: Iterable[Path]) -> Classes:
    classes: Classes = {}
    for place, line in (entry for path in paths for entry in source_lines(path)):
        if not (match := _CLASS.fullmatch(line)) or match[1] in classes:
            raise ValueError(f"{place}: expected '@new-name = word, word'")
        members = expanded(items(match[2]), classes)
        if unknown := [member for member in members if member.startswith("@")]:
            raise ValueError(f"{place}: {unknown[0]} is not defined above")
        classes[match[1]] = members
    return classes


def expanded(words: Iterable[str], classes: Classes) -> list[str]:
    return list(dict.fromkeys(member for word in words for member in classes.get(word, [word])))
