"""Read the lexicon's rules on pairs. `models/lexicon/README.md` has the format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from recipes.lexicon.classes import MAX_REASON, Classes, expanded, items, read_classes, source_lines

# By file: the wrong word's class, then the partner's.
CLASSES_OF_FILE = {"adjectives": "an", "verbs": "vn", "nouns-with-adjectives": "na", "nouns-with-verbs": "nv"}
_RULE = re.compile(r"(\? )?([^>|]+)>([^>|]+)\|([^|]+)\|([^|]+)(?:\| *unless ([^|]+))?")
_WORD = re.compile(r"[a-z][a-z-]*")
_PHRASE = re.compile(r"[a-z][a-z-]*( [a-z]+){0,2}")


@dataclass(frozen=True)
class SourceRule:
    place: str
    word_class: str
    partner_class: str
    wrong: str
    right: list[str]
    partners: list[str]
    reason: str
    unless: list[str]
    firm: bool


def read_pair_rules(lexicon: Path) -> Iterator[SourceRule]:
    classes = read_classes([lexicon / "classes.txt"])
    for path in sorted((lexicon / "pairs").glob("*.txt")):
        for place, line in source_lines(path):
            try:
                yield _read_rule(line, place, CLASSES_OF_FILE[path.stem], classes)
            except ValueError as fault:
                raise ValueError(f"{place}: {fault}") from None


def _read_rule(line: str, place: str, word_classes: str, classes: Classes) -> SourceRule:
    match = _RULE.fullmatch(line)
    if not match:
        raise ValueError("expected 'wrong > right | partners | reason'")
    wrong, right, reason, unless = match[2].strip(), items(match[3]), match[5].strip(), items(match[6] or "")
    partners = [partner.removesuffix("~") for partner in expanded(items(match[4]), classes)]
    for words, shape in (([wrong, *right], _PHRASE), (partners + unless, _WORD)):
        if odd := [word for word in words if not shape.fullmatch(word)]:
            raise ValueError(f"not a lower-case word or a known class: {', '.join(odd)}")
    if not (partners and 1 <= len(right) <= 3) or wrong in right:
        raise ValueError("a rule needs partners and one to three other right words")
    if not 0 < len(reason) <= MAX_REASON:
        raise ValueError(f"the reason must have 1 to {MAX_REASON} characters")
    return SourceRule(place, word_classes[0], word_classes[1], wrong, right, partners, reason, unless, not match[1])
