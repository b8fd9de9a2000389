"""Read the model-written entries. `models/dictionary/README.md` has their format."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from wordfit.language.tidy import tidy

RELATIONS = {
    "n": ("adj", "verb", "subj", "noun", "prep"),
    "a": ("noun", "adv", "verb", "prep"),
    "v": ("noun", "subj", "adv", "prep"),
    "r": ("verb", "adj"),
}
COUNTABILITY = ("C", "U", "C/U", "singular", "plural")
MAX_DEFINITION = 120


@dataclass
class WrittenSense:
    wordnet: list[int]  # places among the word's WordNet senses, from 1
    countability: str | None
    definition: str
    example: str
    phrases: dict[str, list[str]] = field(default_factory=dict)  # by relation; "~" stands for the headword


@dataclass
class WrittenEntry:
    lemma: str
    word_class: str
    senses: list[WrittenSense] = field(default_factory=list)


def read_written_entries(paths: Iterable[Path]) -> Iterator[WrittenEntry]:
    for path in paths:
        for block in filter(str.strip, re.split(r"\n\s*\n", path.read_text(encoding="utf-8-sig"))):
            try:
                yield written_entry(block)
            except ValueError as error:
                raise ValueError(f"{path.name}, {block.strip().splitlines()[0]}: {error}") from None


def written_entry(block: str) -> WrittenEntry:
    head, *lines = (tidy(line).strip() for line in block.strip().splitlines())
    lemma, _, word_class = head.rpartition(" ")
    if word_class not in RELATIONS or not lines or not lines[0].startswith("="):
        raise ValueError("an entry starts with its word and class, and then a sense")
    entry = WrittenEntry(lemma, word_class)
    for line in lines:
        if line.startswith("="):
            entry.senses.append(_sense(line, word_class))
            continue
        relation, _, listed = line.partition(": ")
        if relation not in RELATIONS[word_class] or relation in entry.senses[-1].phrases:
            raise ValueError(f"a sense takes one line each of {', '.join(RELATIONS[word_class])}: {line}")
        phrases = entry.senses[-1].phrases[relation] = listed.strip().split(", ")
        if faulty := [phrase for phrase in phrases if phrase.count("~") != 1 or phrase in ("~", "~s") or "/" in phrase]:
            raise ValueError(f"a phrase has one ~, another word and no slash: {faulty}")
    return entry


def _sense(line: str, word_class: str) -> WrittenSense:
    places, *fields = (each.strip() for each in line[1:].split("|"))
    countability = fields.pop(0) if word_class == "n" and fields else None
    if len(fields) != 2 or not all(fields) or (word_class == "n" and countability not in COUNTABILITY):
        raise ValueError(f"a sense has its numbers, a noun's countability, a definition and an example: {line}")
    if len(fields[0]) > MAX_DEFINITION:
        raise ValueError(f"a definition has at most {MAX_DEFINITION} characters: {fields[0]}")
    return WrittenSense([int(place) for place in places.split()], countability, fields[0], fields[1])
