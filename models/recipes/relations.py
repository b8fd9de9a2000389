"""Build the table of words that may be confused: by WordNet, by spelling and by learners' own swaps."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher

import numpy as np

from recipes.folders import Folders, read_json, write_json
from recipes.learners import read_learners
from recipes.marked import MarkedSentence
from recipes.spelling import without_variety
from recipes.wordnet import WordNet, read_wordnet
from wordfit.evidence.lexicon import Lexicon
from wordfit.evidence.relations import RELATIONS, WordRelations
from wordfit.language.content_words import content_words
from wordfit.language.vocabulary import ADJECTIVE, Vocabulary

MIN_COUNT = 60  # of a word that is not on the CEFR lists, to be worth suggesting
SYNONYMS, LOOK_ALIKES = 24, 5
_NEGATIONS = ("un", "in", "im", "il", "ir", "dis", "non")

Table = dict[tuple[int, int], int]


def build_relations(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    relations_from(read_learners(folders, vocabulary), folders, vocabulary).save(folders.built / "relations.npz")


def relations_from(sentences: Iterable[MarkedSentence], folders: Folders, vocabulary: Vocabulary) -> WordRelations:
    """The trees are trained on tables built without the sentences that they learn from."""
    tables = _dictionary_tables(folders, vocabulary)
    swaps, record = Counter[tuple[int, int]](), np.zeros((len(vocabulary), 2), np.int32)
    for sentence in sentences:
        words = content_words(sentence.parse, vocabulary)
        record[list(words.values()), 0] += 1
        for mark in sentence.marks:
            if mark.end - mark.start == 1 and mark.certainty > 0.5 and (word := words.get(mark.start)) is not None:
                rights = {vocabulary.find(" ".join(fix), vocabulary.classes[word]) for fix in mark.fixes} - {word}
                swaps.update((word, right) for right in rights if right is not None)
                record[word, 1] += bool(rights - {None})
    tables |= {"learner_swaps": swaps, "reverse_swaps": {(right, wrong): n for (wrong, right), n in swaps.items()}}
    for rule in Lexicon.load(folders.built / "lexicon.json.xz").rules:
        for right in rule.right:
            tables["barred"].pop((rule.wrong, right), None)  # WordNet opposes "borrow" and "lend"
    pairs = sorted(set().union(*tables.values()))
    values = np.array([[tables[name].get(pair, 0) for pair in pairs] for name in RELATIONS]).T.clip(max=255)
    return WordRelations(np.array([a << 16 | b for a, b in pairs], np.uint32), values.astype(np.uint8), record)


def _dictionary_tables(folders: Folders, vocabulary: Vocabulary) -> dict[str, Table]:
    copy = folders.work / "dictionary-relations.json"
    if not copy.exists():
        usable = {w for w in range(len(vocabulary)) if vocabulary.counts[w] >= MIN_COUNT or vocabulary.levels[w] < 7}
        thesaurus = _Thesaurus(read_wordnet(folders.data, folders.work), vocabulary, usable)
        rows: dict[str, list[tuple[int, int, int]]] = {"wordnet_closeness": [], "barred": []}
        plain_spellings = [without_variety(lemma) for lemma in vocabulary.lemmas]
        for word in range(len(vocabulary)):
            close = thesaurus.close_words(word)
            rows["wordnet_closeness"] += [(word, other, value) for other, value in close.most_common(SYNONYMS)]
            variants = {other for other in close if plain_spellings[other] == plain_spellings[word]}
            rows["barred"] += [(word, other, 1) for other in sorted(thesaurus.antonyms(word, close) | variants)]
        write_json(copy, rows | {"spelling_likeness": list(_look_alikes(vocabulary, usable))})
    return {name: {(a, b): value for a, b, value in rows} for name, rows in read_json(copy).items()}


class _Thesaurus:
    def __init__(self, wordnet: WordNet, vocabulary: Vocabulary, usable: set[int]) -> None:
        self._wordnet, self._vocabulary, self._usable = wordnet, vocabulary, usable
        self._hyponyms: dict[str, list[str]] = defaultdict(list)
        for name, synset in wordnet.synsets.items():
            for hypernym in synset.get("hypernym", []):
                self._hyponyms[hypernym].append(name)
        senses = (sense for entry in wordnet.entries.values() for part in entry.values() for sense in part["sense"])
        self._synset_of = {sense["id"]: sense["synset"] for sense in senses}

    def close_words(self, word: int) -> Counter[int]:
        """Closeness falls with the rank of the sense in either word, and with each step between synsets."""
        close: Counter[int] = Counter()
        for rank, sense in enumerate(self._senses(word)[:12]):
            synset = self._wordnet.synsets[sense["synset"]]
            near = [
                *synset.get("similar", []),
                *synset.get("also", []),
                *synset.get("hypernym", []),
                *self._hyponyms[sense["synset"]],
            ]
            for name, strength in [(sense["synset"], 100), *((name, 45) for name in near)]:
                for other in self._members(name, word):
                    other_rank = next((n for n, s in enumerate(self._senses(other)) if s["synset"] == name), 5)
                    close[other] = max(close[other], round(strength / (1 + 0.25 * (rank + other_rank))))
        return close

    def antonyms(self, word: int, close: Counter[int]) -> set[int]:
        vocabulary, opposed = self._vocabulary, set()
        lemma, word_class = vocabulary.lemmas[word], vocabulary.classes[word]
        for sense in self._senses(word)[:4]:
            synset = self._wordnet.synsets[sense["synset"]]
            # "huge" has no antonym of its own, but is a satellite of "large", which has.
            for name in [sense["synset"], *(synset.get("similar", []) if synset["partOfSpeech"] == "s" else [])]:
                for member in self._wordnet.synsets[name]["members"]:
                    own = (s for s in self._wordnet.senses(member, word_class) if s["synset"] == name)
                    opposed |= {self._synset_of[antonym] for s in own for antonym in s.get("antonym", [])}
        if word_class == ADJECTIVE:
            opposed |= {name for head in opposed for name in self._wordnet.synsets[head].get("similar", [])}
        found = {other for name in opposed for other in self._members(name, word) if close[other] < 50}
        if word_class == ADJECTIVE or lemma.startswith(("un", "dis")):
            negated = [prefix + lemma for prefix in _NEGATIONS] + [lemma.removeprefix(prefix) for prefix in _NEGATIONS]
            negated += [lemma.replace("ful", "less"), lemma.replace("less", "ful")]
            found |= {other for form in negated if (other := vocabulary.number(form, word_class)) not in (None, word)}  # type: ignore[misc]
        return found

    def _senses(self, word: int) -> list[dict]:
        return self._wordnet.senses(self._vocabulary.lemmas[word], self._vocabulary.classes[word])

    def _members(self, synset: str, beside: int) -> list[int]:
        numbers = (
            self._vocabulary.number(m, self._vocabulary.classes[beside])
            for m in self._wordnet.synsets[synset]["members"]
        )
        return [word for word in numbers if word is not None and word in self._usable and word != beside]


def _look_alikes(vocabulary: Vocabulary, usable: set[int]) -> Iterator[tuple[int, int, int]]:
    """Words that share a stem, or differ by a letter or two."""
    groups: dict[str, list[int]] = defaultdict(list)
    marks = []
    for word, (lemma, word_class) in enumerate(zip(vocabulary.lemmas, vocabulary.classes, strict=True)):
        shortened = {lemma, *(lemma[:at] + lemma[at + 1 :] for at in range(len(lemma)))}
        marks.append([] if " " in lemma else [word_class + mark for mark in (*sorted(shortened), lemma[:5] + "-")])
        for mark in marks[-1] if word in usable else []:
            groups[mark].append(word)
    for word, lemma in enumerate(vocabulary.lemmas):
        others = sorted({other for mark in marks[word] for other in groups[mark]} - {word})[:30]
        likeness = Counter({o: round(100 * SequenceMatcher(None, lemma, vocabulary.lemmas[o]).ratio()) for o in others})
        yield from ((word, other, value) for other, value in likeness.most_common(LOOK_ALIKES) if value >= 70)
