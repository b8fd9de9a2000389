"""The words that a reason or a definition may use: every form of the CEFR lists' A1 to B1 words."""

import csv
import re
from collections.abc import Collection, Iterator
from pathlib import Path

from recipes.folders import Folders, write_json

FILE_NAME = "easy-words.json.xz"
LEVELS = ("A1", "A2", "B1", "B2", "C1", "C2")
_QUOTED = re.compile(r'"[^"]*"|\{\w+\}')
_NAME = re.compile(r"(?<=[a-z,] )[A-Z]\w+(?: [A-Z]\w+)*|(?<=\()British")
_CONTRACTED = re.compile(r"\b(?:can't|won't|cannot)\b|n't\b|'(?:s|re|ll|ve|d|m)\b")
_PARTS = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "adverb": "ADV"}


def build_easy_words(folders: Folders) -> None:
    from lemminflect import getAllInflections, getAllInflectionsOOV

    words = set()
    for headword, part, level in cefr_rows(folders.data):
        if level <= LEVELS.index("B1") + 1:
            for lemma in re.findall("[a-z]+", headword.lower()):
                forms = getAllInflections(lemma, _PARTS.get(part, "AUX"))
                if not forms and part in ("noun", "verb"):
                    forms = getAllInflectionsOOV(lemma, _PARTS[part])
                words |= {lemma}.union(*forms.values())
    write_json(folders.built / FILE_NAME, sorted(words))


def cefr_rows(data: Path) -> Iterator[tuple[str, str, int]]:
    """Each spelling of each headword, its part of speech, and its level from 1 (A1) to 6."""
    for path in sorted((data / "cefr").glob("*.csv")):
        for row in csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()):
            for headword in row["headword"].split("/"):
                yield headword, row["pos"], LEVELS.index(row["CEFR"]) + 1


def hard_words(text: str, easy: Collection[str]) -> list[str]:
    """Quoted words aside, which are what is being taught, and names, which the lists leave out."""
    plain = _CONTRACTED.sub(" ", _NAME.sub(" ", _QUOTED.sub(" ", text)).lower())
    return [word for word in re.findall("[a-z]+", plain) if word not in easy]
