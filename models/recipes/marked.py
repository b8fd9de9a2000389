"""Sentences whose wrong words are known: REALEC's, and the model-written essays'."""

import json
import lzma
import re
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from pathlib import Path

from recipes.corpus import read_shard, write_shard
from recipes.folders import MODELS, Folders
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent
from wordfit.language.content_words import content_words
from wordfit.language.parse import Parse
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import source_offsets, tidy
from wordfit.language.vocabulary import VERB, Vocabulary

FOLDS = 4
RELABELLED_CERTAINTY = 0.7  # an error that the annotators passed over is less sure, or less grave
LABELS = MODELS / "labels"
_MARK = re.compile(r"\[([^>\[\]]+)>([^\[\]]+)\]")


@dataclass
class MarkedSentence:
    parse: Parse
    source: str  # "realec", "reread" (REALEC with a second reading), "essays", "planted" or "edited"
    name: str  # finds it again in its source
    fold: int  # the same throughout an essay
    fixes: dict[int, list[int]] = field(default_factory=dict)  # a wrong word's token -> the right words, if known
    doubtful: set[int] = field(default_factory=set)  # tokens changed for another reason, which teach nothing
    relabelled: set[int] = field(default_factory=set)  # wrong words that only the second reading marked
    confirmed: set[int] = field(default_factory=set)  # tokens that a second reading found sound

    @property
    def is_real(self) -> bool:
        return self.source in ("realec", "reread")


def read_learners(folders: Folders, vocabulary: Vocabulary) -> list[MarkedSentence]:
    return relabel(read_realec(folders, vocabulary), vocabulary) + read_essays(folders, vocabulary)


def read_realec(folders: Folders, vocabulary: Vocabulary) -> list[MarkedSentence]:
    with lzma.open(folders.data / "realec-train.jsonl.xz", "rt", encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    sentences = []
    for number, (row, parse) in enumerate(zip(rows, parsed(folders, [row["text"] for row in rows]), strict=True)):
        sentence = MarkedSentence(parse, "realec", str(number), fold_of(row["essay"]))
        if row["edits"]:
            offsets, words = source_offsets(row["text"]), content_words(parse, vocabulary)
            for start, end, correction, kind in row["edits"]:
                tokens = tokens_in(parse, bisect_left(offsets, start), bisect_left(offsets, end))
                _mark_edit(sentence, tokens, correction, words, vocabulary, optional=kind == "suggestion")
            sentence.doubtful -= sentence.fixes.keys()
        sentences.append(sentence)
    return sentences


def relabel(sentences: list[MarkedSentence], vocabulary: Vocabulary) -> list[MarkedSentence]:
    """Apply the model-labelled second reading of words that REALEC's annotators left alone."""
    for number in (LABELS / "realec-read.txt").read_text(encoding="utf-8").partition("\n")[2].split():
        sentences[int(number)].source = "reread"
    for line in (LABELS / "realec.tsv").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            number, start, verdict, *fixes = line.split("\t")
            sentence = sentences[int(number)]
            token = tokens_in(sentence.parse, int(start), int(start) + 1)[0]
            word = content_words(sentence.parse, vocabulary).get(token)
            sentence.doubtful.discard(token)
            if verdict == "wrong" and word is not None and (right := _right_words(fixes, word, vocabulary)):
                sentence.fixes[token] = right
                sentence.relabelled.add(token)
            else:
                (sentence.confirmed if verdict == "sound" else sentence.doubtful).add(token)
    return sentences


def read_essays(folders: Folders, vocabulary: Vocabulary) -> list[MarkedSentence]:
    sentences = []
    for path in sorted((MODELS / "essays").glob("*.txt")):
        sentences += read_marked(path, "essays", folders, vocabulary)
    return sentences


def read_marked(path: Path, source: str, folders: Folders, vocabulary: Vocabulary) -> list[MarkedSentence]:
    """A file with one paragraph a line, in which `[wrong>right|other]` marks a wrong word."""
    paragraphs = [tidy(line) for line in path.read_text(encoding="utf-8").splitlines()]
    marked = [(line, line[start:end]) for line in paragraphs for start, end in sentence_spans(line)]
    parses = parsed(folders, [unmarked(text) for _, text in marked])
    sentences = []
    for number, ((paragraph, text), parse) in enumerate(zip(marked, parses, strict=True)):
        sentence = MarkedSentence(parse, source, f"{path.name}:{number}", fold_of(paragraph))
        words = content_words(parse, vocabulary)
        for start, end, fixes in marks_in(text):
            token, *rest = tokens_in(parse, start, end)
            sentence.doubtful.update(rest)
            if token in words and (right := _right_words(fixes, words[token], vocabulary)):
                sentence.fixes[token] = right
            else:
                sentence.doubtful.add(token)
        sentences.append(sentence)
    return sentences


def parsed(folders: Folders, texts: list[str]) -> list[Parse]:
    texts = [tidy(text) for text in texts]
    copy = folders.work / "marked" / f"{zlib.crc32(' '.join(texts).encode()):08x}.npz"
    if not copy.exists():
        copy.parent.mkdir(parents=True, exist_ok=True)
        write_shard(copy, load_parser(None, silent).parse(texts))
    return read_shard(copy)


def fold_of(essay: str) -> int:
    return zlib.crc32(essay.encode()) % FOLDS


def tokens_in(parse: Parse, start: int, end: int) -> list[int]:
    return [token for token, at in enumerate(parse.starts) if at < end and at + len(parse.words[token]) > start]


def unmarked(text: str) -> str:
    return _MARK.sub(r"\1", text)


def marks_in(text: str) -> Iterator[tuple[int, int, list[str]]]:
    """Each wrong word's span in the unmarked text, and its fixes."""
    removed = 0
    for mark in _MARK.finditer(text):
        yield mark.start() - removed, mark.start() - removed + len(mark[1]), mark[2].split("|")
        removed += len(mark[0]) - len(mark[1])


def _right_words(fixes: Iterable[str], wrong: int, vocabulary: Vocabulary) -> list[int]:
    found = (vocabulary.find(fix.strip().lower(), vocabulary.classes[wrong]) for fix in fixes)
    return [word for word in found if word is not None and word != wrong]


def _mark_edit(
    sentence: MarkedSentence,
    tokens: list[int],
    correction: str,
    words: dict[int, int],
    vocabulary: Vocabulary,
    optional: bool,
) -> None:
    """An edit can span several words, so line it up with its correction to find the one that was swapped."""
    old, new = [sentence.parse.words[token].lower() for token in tokens], correction.lower().split()
    if len(tokens) == 1 and len(new) == 2 and tokens[0] in words and vocabulary.classes[words[tokens[0]]] == VERB:
        new = [" ".join(new)] if vocabulary.find(" ".join(new), VERB) is not None else new
    for operation, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        for token in tokens[a:b] if operation != "equal" else []:
            word = words.get(token)
            if word is not None and not any(vocabulary.find(form, vocabulary.classes[word]) == word for form in new):
                right = _right_words(new[c:d], word, vocabulary) if b - a == d - c == 1 and not optional else []
                if right:
                    sentence.fixes[token] = right
                else:
                    sentence.doubtful.add(token)
