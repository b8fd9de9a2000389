"""Read SemCor's tagged words. Their contexts are read as a user's sentence is, without SemCor's tags."""

import re
import tarfile
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from recipes.dictionary.inventory import Inventory
from recipes.wordnet import WordNet
from wordfit.explore.contexts import WORD, Windows, likeliest_word
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB, Vocabulary

FOLDS, HELD_OUT, TUNING = 5, 0, 1  # a document's fold is its place in name order, modulo FOLDS
UNLISTED = -1  # a sense past the inventory's MAX_SENSES: no method can get it right
_TOKEN = re.compile(r"<wf ([^>]*)>([^<]*)</wf>")
_SENSE = re.compile(r"lemma=(\S+) wnsn=\S+ lexsn=([^\s;]+)")
_CLASSES = {"1": NOUN, "2": VERB, "3": ADJECTIVE, "5": ADJECTIVE}


class Tagged(NamedTuple):
    words: np.ndarray
    senses: np.ndarray  # rows of the inventory
    folds: np.ndarray
    windows: Windows

    def where(self, rows: np.ndarray) -> "Tagged":
        return Tagged(self.words[rows], self.senses[rows], self.folds[rows], self.windows.take(rows))

    def by_word(self) -> Iterator[tuple[int, np.ndarray]]:
        order = np.argsort(self.words, kind="stable")
        words, starts = np.unique(self.words[order], return_index=True)
        return zip(words.tolist(), np.split(order, starts[1:]), strict=True)


def read_semcor(data: Path, wordnet: WordNet, inventory: Inventory, vocabulary: Vocabulary) -> Tagged:
    rows, ambiguous = {name: row for row, name in enumerate(inventory.ids)}, set(inventory.words.tolist())
    number = cache(lambda form: likeliest_word(form, vocabulary))
    stream: list[tuple[int, int, int]] = []
    targets, skipped = [], 0
    for sentence, (fold, markup) in enumerate(_sentences(data)):
        token = 0
        for attributes, text in _TOKEN.findall(markup):
            forms, tag = WORD.findall(text.lower()), _SENSE.search(attributes)
            words = [number(form) for form in forms]
            if tag and len(forms) == 1 and " pn=" not in attributes and (word_class := _CLASSES.get(tag[2][0])):
                word, name = vocabulary.number(tag[1], word_class), f"{tag[1]}%{tag[2]}"
                if word in ambiguous and any(sense["id"] == name for sense in wordnet.senses(tag[1], word_class)):
                    words = [word]
                    targets.append((len(stream), word, rows.get(name, UNLISTED), fold))
                elif word in ambiguous:
                    skipped += 1
            stream += [(sentence, token + at, found) for at, found in enumerate(words) if found is not None]
            token += len(forms)
    print(f"SemCor: {len(targets)} tagged words, and {skipped} skipped whose sense is not in this WordNet")
    places, tagged_words, senses, folds = np.array(targets).T
    return Tagged(tagged_words, senses, folds, Windows.around(np.array(stream), places))


def _sentences(data: Path) -> Iterator[tuple[int, str]]:
    """Of the 186 documents in which every content word is tagged."""
    with tarfile.open(data / "semcor.tar.xz") as archive:
        documents = {
            Path(member.name).name: file.read().decode()
            for member in archive
            if re.search("brown[12]/tagfiles/.", member.name) and (file := archive.extractfile(member))
        }
    for place, name in enumerate(sorted(documents)):
        yield from ((place % FOLDS, markup) for markup in documents[name].split("</s>"))
