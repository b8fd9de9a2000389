"""Read the lexicon's source files. `models/lexicon/README.md` has the format."""

import re
import sys
from dataclasses import dataclass
from pathlib import Path

MAX_REASON = 140
# The wrong word's class, then the partner's.
CLASSES_OF_KIND = {"adj": ("a", "n"), "verb": ("v", "n"), "noun+adj": ("n", "a"), "noun+verb": ("n", "v")}
_RULE = re.compile(r"(adj|verb|noun\+adj|noun\+verb)\?? ([^>|]+)>([^>|]+)\|([^|]+)\|([^|]+)(?:\| *unless ([^|]+))?")
_CLASS = re.compile(r"(@[a-z-]+) *=(.+)")
_WORD = re.compile(r"[a-z][a-z-]*")
_PHRASE = re.compile(r"[a-z][a-z-]*( [a-z]+){0,2}")


@dataclass(frozen=True)
class SourceRule:
    place: str
    kind: str
    wrong: list[str]
    right: list[str]
    partners: list[str]
    reason: str
    unless: list[str]
    firm: bool


def read_rules(path: Path) -> list[SourceRule]:
    lines = [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    classes = {match[1]: _items(match[2]) for line in lines if (match := _CLASS.fullmatch(line))}
    rules, faults = [], []
    for number, line in enumerate(lines, 1):
        if line and not line.startswith("#") and not _CLASS.fullmatch(line):
            try:
                rules.append(_read_rule(line, f"{path.name}:{number}", classes))
            except ValueError as fault:
                faults.append(f"{path.name}:{number}: {fault}")
    if faults:
        raise ValueError("\n".join(faults))
    return rules


def _read_rule(line: str, place: str, classes: dict[str, list[str]]) -> SourceRule:
    match = _RULE.fullmatch(line)
    if not match:
        raise ValueError("expected 'kind wrong > right | partners | reason'")
    wrong, right, unless = _items(match[2]), _items(match[3]), _items(match[6] or "")
    partners = list(dict.fromkeys(word for item in _items(match[4]) for word in classes.get(item, [item])))
    reason = match[5].strip()
    for words, shape in ((wrong + right, _PHRASE), (partners + unless, _WORD)):
        if odd := [word for word in words if not shape.fullmatch(word)]:
            raise ValueError(f"not a lower-case word or a known class: {', '.join(odd)}")
    if not (wrong and partners and 1 <= len(right) <= 3) or set(wrong) & set(right):
        raise ValueError("a rule needs wrong words, partners and one to three other right words")
    if not 0 < len(reason) <= MAX_REASON:
        raise ValueError(f"the reason must have 1 to {MAX_REASON} characters")
    return SourceRule(place, match[1], wrong, right, partners, reason, unless, firm=line[len(match[1])] != "?")


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",") if item.strip()]


if __name__ == "__main__":
    for name in sys.argv[1:]:
        try:
            found = read_rules(Path(name))
        except ValueError as error:
            sys.exit(str(error))
        print(f"{name}: {len(found)} rules, {sum(len(r.wrong) * len(r.partners) for r in found)} pairs")
