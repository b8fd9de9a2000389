"""Group each word's senses, with their definitions, examples and partners. `assembly.py` makes entries of these."""

from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from tqdm import tqdm

from recipes.dictionary.grouping import LIKELY, SURE, Grouper
from recipes.dictionary.inventory import examples_of, senses_in
from recipes.dictionary.materials import Materials
from recipes.dictionary.quotable import Quotable
from recipes.folders import Folders, write_json
from wordfit.evidence.shelf import Shelf
from wordfit.explore import examples, senses
from wordfit.explore.contexts import WORD, window_in
from wordfit.language.vocabulary import NOUN

FILE_NAME = "groups.json"
MAX_LISTED = 30  # partners of one class in one group
TYPICAL_TRIED, OTHERS_TRIED = 6, 20  # sentences
MIN_COUNT_WITHOUT_PARTNERS = 30


class Group(NamedTuple):
    """Senses too close to tell apart. A word's groups come commonest first."""

    senses: list[int]  # places among the word's senses in the `SenseModel`
    definition: str | None
    example: str | None  # see `examples.packed`
    always_shown: bool  # the others are shown only when they are in use
    partners: list[tuple[str, str, int]]  # lemma, class and the pair's count


def build_entries(folders: Folders) -> None:
    materials = Materials(folders)
    writer, vocabulary = EntryWriter(materials), materials.vocabulary
    entries = [
        (vocabulary.lemmas[word], vocabulary.classes[word], groups)
        for word in tqdm(range(len(vocabulary)), "group partners")
        if (groups := writer.groups(word))
    ]
    write_json(folders.work / FILE_NAME, entries)


class EntryWriter:
    def __init__(self, materials: Materials) -> None:
        self._materials, self._vocabulary = materials, materials.vocabulary
        self._model = senses.SenseModel.load(materials.folders.built / senses.FILE_NAME)
        self._ambiguous = set(self._model.words.tolist())
        self._grouper = Grouper(materials, self._model)
        self._partners = materials.typical.by_word(self._vocabulary.classes)
        self._quotable = Quotable(self._vocabulary, materials.knowledge.lexicon)
        self._examples = Shelf(materials.folders.built / examples.FILE_NAME, cached_pages=None)

    def groups(self, word: int) -> list[Group]:
        wordnet, vocabulary = self._materials.wordnet, self._vocabulary
        synsets = [wordnet.synsets[sense["synset"]] for sense in senses_in(wordnet, vocabulary, word)]
        partners, rows = np.array(self._partners.get(word, []), int).reshape(-1, 2).T
        if not len(partners) and not (synsets and vocabulary.counts[word] >= MIN_COUNT_WITHOUT_PARTNERS):
            return []
        groups, classes = [], np.array([vocabulary.classes[partner] for partner in partners])
        for group in self._grouper.groups(word, partners, rows):
            listed = np.flatnonzero(group.listed)
            listed = listed[np.tril(classes[listed, None] == classes[listed]).sum(axis=1) <= MAX_LISTED]
            own = [synsets[sense] for sense in group.senses if synsets]
            definition, counts = own[0]["definition"][0] if own else None, self._materials.typical.counts[rows[listed]]
            example = self._example(word, partners[group.sure].tolist(), group.senses, own)
            named = [
                (vocabulary.lemmas[partner], vocabulary.classes[partner], count)
                for partner, count in zip(partners[listed].tolist(), counts.tolist(), strict=True)
            ]
            groups.append(Group(group.senses, definition, example, group.shown, named))
        return groups

    def _example(self, word: int, partners: list[int], members: list[int], synsets: list[dict[str, Any]]) -> str | None:
        """A whole sentence is best, but for an adjective or a verb only WordNet is sure of the sense."""
        lemmas, classes = self._vocabulary.lemmas, self._vocabulary.classes
        is_noun, in_wordnet = classes[word] == NOUN, self._wordnet_example(word, synsets)
        if in_wordnet and not is_noun:
            return in_wordnet
        pairs = [(partner, word) if is_noun else (word, partner) for partner in partners]
        found = ((self._examples.get(lemmas[n]) or {}).get(f"{classes[f]} {lemmas[f]}") for f, n in pairs)
        of_any_pair = (self._examples.get(lemmas[word]) or {}).values() if is_noun else []
        return (
            self._best_example(word, list(islice(filter(None, found), TYPICAL_TRIED)), members, LIKELY)
            or in_wordnet
            or self._best_example(word, list(islice(of_any_pair, OTHERS_TRIED)), members, SURE)
        )

    def _best_example(self, word: int, candidates: list[str], members: list[int], least: float) -> str | None:
        """Of those that the disambiguator gives these senses: a short, everyday one, early in the list."""
        costs = {}
        for rank, stored in enumerate(candidates):
            text, credit = examples.unpacked(stored)
            if (chance := self._chance(word, text, members)) >= least:
                costs[stored] = 0.2 * rank + len(text) / 80 + 0.7 * (credit != examples.CREDITS["tatoeba"]) - chance
        return min(costs, key=costs.__getitem__, default=None)

    def _chance(self, word: int, text: str, members: list[int]) -> float:
        if (start := self._start_in(text, word)) is None:
            return 0
        if not members or word not in self._ambiguous:
            return 1
        window = window_in(text, start, word, self._vocabulary)
        return self._model.probabilities(word, window, self._materials.space.vectors(window))[0, members].sum()

    def _wordnet_example(self, word: int, synsets: list[dict[str, Any]]) -> str | None:
        for text in (text for synset in synsets for text in examples_of(synset)):
            if self._start_in(text, word) is not None and self._quotable.is_decent(text):
                return examples.packed(text, "wordnet")
        return None

    def _start_in(self, text: str, word: int) -> int | None:
        forms = {form.partition(" ")[0] for form in self._vocabulary.forms[word]}
        return next((match.start() for match in WORD.finditer(text) if match[0].lower() in forms), None)
