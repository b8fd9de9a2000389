"""Learners' text with its marks: REALEC under three readings, and the model-written essays."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from recipes.folders import Folders
from recipes.marked import DOUBTFUL, SURE, Mark, MarkedSentence, TextMark, fold_of, in_tokens, parsed, read_marked
from wordfit.language.function_words import GRAMMAR_WORDS, PREPOSITIONS
from wordfit.language.parse import Parse
from wordfit.language.vocabulary import TAGS, Vocabulary

# Where the reading of all kinds passed a word, another reading's mark on it is weak evidence.
ANNOTATORS, CONTENT_WORD_READING = 0.3, 0.4


def read_learners(folders: Folders, vocabulary: Vocabulary) -> list[MarkedSentence]:
    sentences = read_realec(folders, vocabulary)
    for path in sorted((folders.sources / "essays").glob("*.txt")):
        sentences += read_marked(path, "classics" if path.name.startswith("classic") else "essays", folders)
    return sentences


def realec_rows(folders: Folders) -> list[dict]:
    with lzma.open(folders.data / "realec-train.jsonl.xz", "rt", encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def read_realec(folders: Folders, vocabulary: Vocabulary, annotators_only: bool = False) -> list[MarkedSentence]:
    rows = realec_rows(folders)
    readings = [
        _read_labels(folders.sources / "labels" / f"realec-{name}.tsv", certainty)
        for name, certainty in (("all-kinds", SURE), ("content-words", CONTENT_WORD_READING))
        if not annotators_only
    ]
    sentences = []
    for number, (row, parse) in enumerate(zip(rows, parsed(folders, [row["text"] for row in rows]), strict=True)):
        marks = [mark for reading in readings for mark in in_tokens(reading[number], row["text"], parse)]
        edits = [TextMark(a, b, [fix], ANNOTATORS) for a, b, fix, kind in row["edits"] if kind != "suggestion"]
        marks += [mark for mark in in_tokens(edits, row["text"], parse) if _is_wording(mark, parse, vocabulary)]
        sentences.append(MarkedSentence(parse, "realec", fold_of(row["essay"]), list(_agreed(marks))))
    return sentences


def _read_labels(path: Path, certainty: float) -> dict[int, list[TextMark]]:
    marks = defaultdict(list)
    for line in path.read_text(encoding="utf-8").splitlines():
        number, start, end, fixes, *doubt = line.split("\t")
        marks[int(number)].append(TextMark(int(start), int(end), fixes.split("|"), DOUBTFUL if doubt else certainty))
    return marks


def _is_wording(mark: Mark, parse: Parse, vocabulary: Vocabulary) -> bool:
    """REALEC's types do not tell wording from grammar and spelling, so compare the words."""
    old, new = [word.lower() for word in parse.words[mark.start : mark.end]], mark.fixes[0]
    if len(old) > 1 or len(new) > 1 or not GRAMMAR_WORDS.isdisjoint([*old, *new]):
        return False
    if not (old and new):
        following = parse.tags[mark.end : mark.end + 1]
        return PREPOSITIONS.issuperset([*old, *new]) and following != ["VB"]
    same_word = any(vocabulary.find(old[0], c) == vocabulary.find(new[0], c) is not None for c in TAGS)
    return vocabulary.is_english(old[0]) and vocabulary.is_english(new[0]) and not same_word


def _agreed(marks: list[Mark]) -> Iterator[Mark]:
    """One mark a place. Each further reading that has it makes it surer, and may add a fix."""
    places: dict[tuple[int, int], Mark] = {}
    for mark in marks:
        if first := places.get(mark[:2]):
            fixes = list(dict.fromkeys(first.fixes + mark.fixes))
            places[mark[:2]] = first._replace(fixes=fixes, certainty=min(1.0, first.certainty + 0.35))
        elif not any(start < mark.end and mark.start < end for start, end in places):
            places[mark[:2]] = mark
    yield from places.values()
