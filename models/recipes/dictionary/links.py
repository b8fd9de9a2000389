"""Count how the corpus links two words, in every relation of the dictionary, and in what shape it writes them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path

import numpy as np
from tqdm import tqdm

from recipes.corpus import source_of
from recipes.dictionary.link_table import AFTER, BEFORE, FILE_NAME, KINDS, LEAST_KEPT, NOUN_SHAPES, SHAPES, WITH_OBJECT
from recipes.folders import Folders, written_whole
from recipes.streams import weight_of
from recipes.wordnet import read_wordnet
from wordfit.explore.entries import ADVERB
from wordfit.explore.templates import AMOUNTS, CLAUSES
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB, Vocabulary

_BITS = (4, 18, 7, 18, 3)  # of a row: kind, first word, its particle or preposition, second word, shape


def build_links(folders: Folders) -> None:
    vocabulary, wordnet = (
        Vocabulary.load(folders.built / "vocabulary.json.xz"),
        read_wordnet(folders.data, folders.work),
    )
    adverbs = [word for word in wordnet.entries if word.isalpha() and word.islower() and wordnet.senses(word, ADVERB)]
    del wordnet
    names, by_source = _Names(vocabulary, adverbs), defaultdict(list)
    for shard in tqdm(folders.shards(), "count links", mininterval=30):
        rows = np.concatenate(list(_Shard(shard, names).links()))
        by_source[source_of(shard)].append(np.unique(rows, return_counts=True))
    with written_whole(folders.work / FILE_NAME) as file:
        np.savez(file, allow_pickle=False, names=np.array(names.names), **_table(by_source))


def _table(by_source: dict[str, list[tuple[np.ndarray, np.ndarray]]]) -> dict[str, np.ndarray]:
    shaped, damped = [], []
    for source in list(by_source):
        rows, counts = _summed(by_source.pop(source))
        shaped.append((rows, counts))
        keys, totals = _summed([(rows >> _BITS[-1], counts)])
        damped.append((keys, weight_of(source) * totals**0.7))  # no one source can make a link typical
    keys, weights = _summed(damped)
    sources = np.unique(np.concatenate([keys for keys, _ in damped]), return_counts=True)[1]
    rows, counts = _summed(shaped)
    kept = _summed([(rows >> _BITS[-1], counts)])[1] >= LEAST_KEPT
    keys, shapes = keys[kept], np.zeros((kept.sum(), SHAPES), np.int32)
    listed = np.isin(rows >> _BITS[-1], keys)
    shapes[keys.searchsorted(rows[listed] >> _BITS[-1]), rows[listed] % SHAPES] = counts[listed]
    parts = np.stack(np.unravel_index(keys, [1 << bits for bits in _BITS[:-1]]), axis=1).astype(np.int32)
    return {"parts": parts, "shapes": shapes, "damped": weights[kept], "sources": sources[kept]}


def _summed(parts: Iterable[tuple[np.ndarray, np.ndarray]]) -> tuple[np.ndarray, np.ndarray]:
    keys, values = map(np.concatenate, zip(*parts, strict=True))
    distinct, index = np.unique(keys, return_inverse=True)
    return distinct, np.bincount(index, values)


class _Names:
    """Numbers every known form, from 1, and gives by arrays the number of its lemma in each class."""

    def __init__(self, vocabulary: Vocabulary, adverbs: list[str]) -> None:
        forms = {form for forms in vocabulary.forms for form in forms}.union(*vocabulary.other_forms.values())
        uncounted = [forms[0] for forms in vocabulary.forms if forms[1:] == [""]]
        forms |= {*adverbs, *AMOUNTS, "the", "that"} | {f"{noun}s" for noun in uncounted}
        small = ["", *sorted(PREPOSITIONS)]  # first, so that they fit in a row
        self.names = [*small, *sorted((forms | set(CLAUSES)) - set(small))]
        self.numbers = {name: number for number, name in enumerate(self.names)}

        def lemmas(word_class: str, tag: str = "") -> np.ndarray:
            words = (vocabulary.find(name, word_class, tag) for name in self.names)
            return np.array([0 if word is None else self.numbers[vocabulary.lemmas[word]] for word in words])

        self.nouns, self.adjectives = lemmas(NOUN), lemmas(ADJECTIVE)
        self.verbs, self.base_verbs = lemmas(VERB), lemmas(VERB, "VB")
        self.is_adverb, self.is_uncounted = self.mask(adverbs), self.mask(uncounted)
        self.is_preposition, self.is_amount = self.mask(PREPOSITIONS), self.mask(AMOUNTS)

    def mask(self, words: Iterable[str]) -> np.ndarray:
        mask = np.zeros(len(self.names), bool)
        mask[[self.numbers[word] for word in words]] = True
        return mask


class _Shard:
    """Arrays with one entry a token. A word is a number among the names, or 0 where the token is no such word."""

    def __init__(self, path: Path, names: _Names) -> None:
        self.names = names
        with np.load(path) as arrays:
            words, tags, deps = (
                arrays[name].tobytes().decode().lower().split("\n") for name in ("words", "tags", "deps")
            )
            lengths = arrays["lengths"]
            self.heads = arrays["heads"] + np.repeat(lengths.cumsum() - lengths, lengths)
        self._labels = {label: number for number, label in enumerate({*tags, *deps})}
        self._tags, self._deps = (np.fromiter(map(self._labels.get, each), np.int16) for each in (tags, deps))
        self.forms = forms = np.fromiter(map(names.numbers.get, words, repeat(0)), np.int64)
        forms[np.roll(self.tag("hyph"), 1) | np.roll(self.tag("hyph"), -1)] = 0
        self.offsets = np.arange(len(forms)) - self.heads  # -1 is just before the head
        self.nouns = names.nouns[forms] * self.tag("nn nns")
        participles = self.tag("vbn vbg") & ~self.has(self.dep("dobj agent aux")) | self.dep("amod")
        self.adjectives = names.adjectives[forms] * (self.tag("jj jjr jjs") | participles)
        self.verbs = np.where(self.tag("vb vbp"), names.base_verbs[forms], names.verbs[forms])
        self.verbs *= self.tag("vb vbp vbz vbd vbn vbg") & ~self.dep("amod aux auxpass")
        self.adverbs = forms * (names.is_adverb[forms] & self.tag("rb rbr rbs"))
        self.prepositions = forms * (names.is_preposition[forms] & self.dep("prep dative agent"))
        self.particles = self.has(forms * (names.is_preposition[forms] & self.dep("prt")))
        self.is_active = ~self.has(self.dep("auxpass")) & ~(self.tag("vbn") & ~self.has(self.dep("aux")))
        self.has_object, self.is_leaf = self.has(self.dep("dobj")), ~self.has(self.offsets != 0)
        self.shapes = self._noun_shapes()

    def tag(self, tags: str) -> np.ndarray:
        return np.isin(self._tags, [self._labels.get(tag, -1) for tag in tags.split()])

    def dep(self, deps: str) -> np.ndarray:
        return np.isin(self._deps, [self._labels.get(dep, -1) for dep in deps.split()])

    def has(self, values: np.ndarray) -> np.ndarray:
        """For each token, the value of one of its dependents, where any has one."""
        found = np.zeros_like(values)
        found[self.heads[values != 0]] = values[values != 0]
        return found

    def is_word(self, *words: str) -> np.ndarray:
        return self.names.mask(words)[self.forms]

    def links(self) -> Iterator[np.ndarray]:
        yield _rows("noun", self.nouns > 0, self.nouns, self.nouns, self.shapes)
        yield _rows("adverb", self.adverbs > 0, self.adverbs, self.adverbs, 0)
        yield from self._with_nouns(self.nouns, self.shapes)
        # "Advices" is counted apart from "advice" as well, for whoever asks about it.
        odd_plurals = self.forms * (self.tag("nns") & self.names.is_uncounted[self.nouns] & (self.forms != self.nouns))
        yield from self._with_nouns(odd_plurals, np.zeros_like(self.shapes))
        yield from self._with_verbs_and_adjectives()
        yield from self._patterns()

    def _noun_shapes(self) -> np.ndarray:
        plural, determiner = self.tag("nns"), self.dep("det predet poss nummod") | self.names.is_amount[self.forms]
        openings = {
            "": ~self.has(determiner),
            "a ": self.has(self.is_word("a", "an")),
            "the ": self.has(self.is_word("the")),
            "your ": self.has(self.tag("prp$")),
        }
        shapes = np.zeros(len(plural), np.int64)
        for number, shape in enumerate(NOUN_SHAPES, 1):
            opening, _, ending = shape.partition("~")
            shapes[openings[opening] & (plural == bool(ending))] = number
        return shapes * self.dep("nsubj nsubjpass dobj pobj attr")

    def _with_nouns(self, nouns: np.ndarray, shapes: np.ndarray) -> Iterator[np.ndarray]:
        heads, forms = self.heads, self.forms
        alone = (self.offsets == -1) & self.is_leaf
        plain = shapes[heads] * (alone & (forms == self.adjectives))
        yield _rows("adjective-noun", self.dep("amod"), self.adjectives, nouns[heads], plain)
        plain = shapes[heads] * (alone & (forms == self.nouns))
        yield _rows("noun-noun", self.dep("compound") & (self.offsets == -1), self.nouns, nouns[heads], plain)
        plain = shapes * ~self.has(self.dep("compound"))
        complete = ~self.has(self.dep("oprd xcomp ccomp acomp attr"))[heads]
        verbs, particles = self.verbs[heads], self.particles[heads]
        yield _rows("verb-noun", self.dep("dobj"), verbs, nouns, plain * complete, particles)
        linked = self.dep("pobj") & (self.offsets[heads] == 1) & (self.prepositions[heads] > 0)
        governors = heads[heads]
        active = plain * self.is_active[governors]
        yield _rows("verb-noun", linked, self.verbs[governors], nouns, active, self.prepositions[heads])
        ends = complete & ~self.has_object[heads] & ~self.has((self.prepositions > 0) & (self.offsets == 1))[heads]
        yield _rows("verb-subject", self.dep("nsubj"), verbs, nouns, plain * ends, particles)
        plain = plain * ~self.has(self.dep("amod prep"))
        yield _rows("preposition-noun", self.dep("pobj"), self.prepositions[heads], nouns, plain)

    def _with_verbs_and_adjectives(self) -> Iterator[np.ndarray]:
        heads, offsets, modifies = self.heads, self.offsets, self.dep("advmod")
        verbs, particles = self.verbs[heads], self.particles[heads]
        follows = (offsets > 0) & self.is_active[heads]
        places = [offsets == -1, follows & self.has_object[heads], follows]
        sides = np.select(places, [BEFORE * self.is_active[heads], WITH_OBJECT, AFTER])
        yield _rows("verb-adverb", modifies, verbs, self.adverbs, sides, particles)
        yield _rows("adverb-adjective", modifies & (offsets == -1), self.adverbs, self.adjectives[heads], BEFORE)
        sides = np.where(self.has_object[heads], WITH_OBJECT, AFTER * self.is_active[heads])
        yield _rows("verb-adjective", self.dep("acomp oprd"), verbs, self.adjectives, sides, particles)
        amounts = self.forms * (self.names.is_amount[self.forms] & (offsets < 0))
        yield _rows("amount-noun", self.dep("det amod"), amounts, (self.forms * (self.nouns > 0))[heads], 0)

    def _patterns(self) -> Iterator[np.ndarray]:
        heads, numbers, has_to = self.heads, self.names.numbers, self.has(self.is_word("to") & self.dep("aux"))
        clauses = {
            "to do": self.dep("xcomp acl ccomp") & has_to,
            "doing": self.dep("xcomp") & self.tag("vbg") & ~has_to,
            "that": self.dep("ccomp acl") & self.has(self.is_word("that") & self.dep("mark")),
        }
        links = np.select(list(clauses.values()), [numbers[name] for name in clauses], self.prepositions)
        follows = self.offsets > 0
        is_next = (self.offsets == 1) | (self.prepositions == 0)
        yield _rows("noun-pattern", follows & is_next, self.nouns[heads], links, self.shapes[heads])
        yield _rows("adjective-pattern", follows & is_next, self.adjectives[heads], links, AFTER)
        has_object = self.has_object[heads] | (clauses["to do"] & self.has(self.dep("nsubj")))
        sides = np.where(has_object, WITH_OBJECT, AFTER * (is_next & self.is_active[heads]))
        yield _rows("verb-pattern", follows, self.verbs[heads], links, sides, self.particles[heads])


def _rows(
    kind: str,
    where: np.ndarray,
    firsts: np.ndarray,
    seconds: np.ndarray,
    shapes: np.ndarray | int,
    particles: np.ndarray | int = 0,
) -> np.ndarray:
    at = np.flatnonzero(where & (firsts > 0) & (seconds > 0))
    columns = np.broadcast_arrays(KINDS.index(kind), firsts, particles, seconds, shapes)
    return np.asarray(np.ravel_multi_index([column[at] for column in columns], [1 << bits for bits in _BITS]))
