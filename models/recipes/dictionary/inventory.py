"""WordNet's senses of the dictionary's words, with the words that describe each sense and those related to it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from recipes.wordnet import WordNet
from wordfit.explore.contexts import WORD, likeliest_word
from wordfit.language.vocabulary import Vocabulary

MAX_SENSES, MIN_COUNT = 12, 150  # a rarer word has too few partners to divide
_RELATED = {"hypernym": 0.7, "similar": 0.7, "hyponym": 0.5, "also": 0.4, "domain_topic": 0.5, "attribute": 0.5}
_MAX_RELATED = 12


@dataclass
class Inventory:
    """One row a sense, of the words that have several. The matrices have a column for each word."""

    words: np.ndarray
    ids: list[str]
    glosses: csr_array  # the definition and the examples
    wider_glosses: csr_array  # the synonyms, and the names and definitions of related senses
    relatives: csr_array  # words of the same class that can stand for the sense

    def senses_of(self, word: int) -> slice:
        return slice(*self.words.searchsorted([word, word + 1]))


def senses_in(wordnet: WordNet, vocabulary: Vocabulary, word: int) -> list[dict[str, Any]]:
    return wordnet.senses(vocabulary.lemmas[word], vocabulary.classes[word])[:MAX_SENSES]


def examples_of(synset: dict[str, Any]) -> list[str]:
    """Quotations, which WordNet stores with their authors, are left out."""
    return [example for example in synset.get("example", []) if isinstance(example, str)]


def build_inventory(wordnet: WordNet, vocabulary: Vocabulary) -> Inventory:
    for name, synset in wordnet.synsets.items():
        for parent in synset.get("hypernym", []):
            wordnet.synsets[parent].setdefault("hyponym", {})[name] = None
    number = cache(lambda form: likeliest_word(form, vocabulary))

    def bag(texts: Iterable[str], weight: float = 1) -> list[tuple[int, float]]:
        return [(n, weight) for form in WORD.findall(" ".join(texts).lower()) if (n := number(form)) is not None]

    words, ids, glosses, wider, relatives = [], [], [], [], []
    for word in range(len(vocabulary)):
        senses = senses_in(wordnet, vocabulary, word)
        if len(senses) < 2 or vocabulary.counts[word] < MIN_COUNT:
            continue
        for sense in senses:
            synset = wordnet.synsets[sense["synset"]]
            related = [
                (n, weight) for link, weight in _RELATED.items() for n in list(synset.get(link, []))[:_MAX_RELATED]
            ]
            words.append(word)
            ids.append(sense["id"])
            glosses.append(bag(synset["definition"] + examples_of(synset)))
            wider.append(bag(synset["members"], 2) + _described(related, wordnet, bag))
            relatives.append(_relatives([(sense["synset"], 1), *related], word, wordnet, vocabulary))
    return Inventory(np.array(words), ids, *(_matrix(r, words, len(vocabulary)) for r in (glosses, wider, relatives)))


def _described(related: list[tuple[str, float]], wordnet: WordNet, bag: Callable) -> list[tuple[int, float]]:
    synsets = [(wordnet.synsets[name], weight) for name, weight in related]
    return [
        entry for s, weight in synsets for entry in bag(s["members"], 2 * weight) + bag(s["definition"], weight / 2)
    ]


def _relatives(
    related: list[tuple[str, float]], word: int, wordnet: WordNet, vocabulary: Vocabulary
) -> list[tuple[int, float]]:
    """A relative counts for less when the related sense is not its main one."""
    found, word_class = [], vocabulary.classes[word]
    for name, weight in related:
        for member in wordnet.synsets[name]["members"]:
            if (other := vocabulary.number(member, word_class)) is not None:
                own = [sense["synset"] for sense in wordnet.senses(member, word_class)]
                if name in own:
                    found.append((other, weight / (own.index(name) + 1) ** 1.5 / len(own) ** 0.3))
            elif " " in member and (head := vocabulary.number(member.split()[-1], word_class)) is not None:
                found.append((head, weight * 0.1))
    return found


def _matrix(rows: list[list[tuple[int, float]]], words: list[int], columns: int) -> csr_array:
    """A word says nothing about its own senses, so it is left out."""
    cells = [(row, other, weight) for row, bag in enumerate(rows) for other, weight in bag if other != words[row]]
    senses, others, weights = zip(*cells, strict=True)
    return csr_array((np.array(weights, np.float32), (senses, others)), shape=(len(rows), columns))
