"""Find a sentence's adjective-noun and verb-noun pairs in its parse."""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from wordfit.language.parse import Parse
from wordfit.language.vocabulary import ADJECTIVE, NOUN, OBJECT_PRONOUNS, VERB, Vocabulary

_LINKING_VERBS = frozenset(
    "is are was were be been being 's 're am become becomes became becoming seem seems seemed "  # noqa: SIM905
    "remain remains remained get gets got getting stay stays stayed".split()
)
_RELATIVE_PRONOUNS = ("that", "which", "who", "whom")
_AMOUNTS = frozenset(
    {"lot", "lots", "plenty", "couple", "kind", "kinds", "sort", "type", "types", "some", "many", "much", "most"}
    | {"all", "one", "few", "bit", "series", "piece", "pieces", "hundreds", "thousands", "dozens", "deal"}
)
_CAUSATIVES = ("make", "get", "have", "keep", "let", "find", "leave")
# A relative clause on these seldom has the noun as its object: "the day I arrived".
_CIRCUMSTANCES = frozenset({"time", "day", "year", "moment", "way", "reason", "place", "night", "minute", "week"})


class Construction(IntEnum):
    ATTRIBUTIVE = 0
    PREDICATIVE = 1
    OBJECT = 2
    PASSIVE = 3
    RELATIVE = 4
    PREPOSITIONAL = 5  # "wait for the bus": counted, as evidence for fixes, but not judged as a pair


class Pair(NamedTuple):
    """`first` is the adjective or the verb."""

    first_token: int
    noun_token: int
    first: int
    noun: int
    construction: Construction
    particle_token: int | None = None
    has_complement: bool = False  # "made our homework easier", "the test is hard to pass"


def find_pairs(parse: Parse, words: dict[int, int], vocabulary: Vocabulary) -> list[Pair]:
    """`words` is the result of `content_words`."""
    return list(_PairFinder(parse, words, vocabulary).pairs())


class _PairFinder:
    def __init__(self, parse: Parse, words: dict[int, int], vocabulary: Vocabulary) -> None:
        self.parse, self.words, self.vocabulary = parse, words, vocabulary
        self.deps, self.heads, self.tags = parse.deps, parse.heads, parse.tags
        self.children = parse.children()

    def pairs(self) -> Iterator[Pair]:
        for token, word in self.words.items():
            if self.vocabulary.classes[word] == ADJECTIVE:
                yield from self._adjective_pairs(token, word)
            elif self.vocabulary.classes[word] == VERB:
                yield from self._verb_pairs(token, word)

    def _adjective_pairs(self, token: int, adjective: int) -> Iterator[Pair]:
        leader = self._first_conjunct(token)
        head, dep = self.heads[leader], self.deps[leader]
        if dep in ("amod", "compound", "nmod") and token < head:
            if (noun := self._noun(head)) is not None:
                yield Pair(token, head, adjective, noun, Construction.ATTRIBUTIVE)
        elif dep == "acomp" and self.parse.words[head].lower() in _LINKING_VERBS:
            complement = self._child(token, "xcomp", "ccomp") is not None or self._child(head, "xcomp") is not None
            for subject in self._with_conjuncts(self._subject(head, "nsubj")):
                if (noun := self._noun(subject)) is not None:
                    yield Pair(token, subject, adjective, noun, Construction.PREDICATIVE, None, complement)

    def _verb_pairs(self, token: int, verb: int) -> Iterator[Pair]:
        particle = self._child(token, "prt")
        whole_verb = verb if particle is None else self._extended(verb, particle)
        objects, construction = self._objects(token)
        receiver = self._child(token, "dative")
        for target in objects + ([receiver] if receiver is not None and self.tags[receiver] == "PRP" else []):
            if whole_verb is not None and (noun := self._noun(target, pronouns=True)) is not None:
                complement = self._has_complement(token, verb, target)
                yield Pair(token, target, whole_verb, noun, construction, particle, complement)
        if not objects and particle is None and (preposition := self._child(token, "prep")) == token + 1:
            whole_verb = self._extended(verb, preposition)
            for target in self._with_conjuncts(self._child(preposition, "pobj")):
                if whole_verb is not None and (noun := self._noun(target, pronouns=True)) is not None:
                    yield Pair(token, target, whole_verb, noun, Construction.PREPOSITIONAL, preposition)

    def _objects(self, verb: int) -> tuple[list[int], Construction]:
        direct = [child for child in self.children[verb] if self.deps[child] == "dobj"]
        if direct and not self._is_relative_pronoun(direct[-1]):
            return self._with_conjuncts(self._measured(direct[-1])), Construction.OBJECT
        if not direct and self.tags[verb + 1 : verb + 2] == ["PRP"] and self.deps[self.heads[verb + 1]] == "ccomp":
            clause = self.heads[verb + 1]
            if self.tags[clause] in ("NN", "NNS"):  # the parser reads "make me a favour" as "make me a doctor"
                return [clause], Construction.OBJECT
        if self._child(verb, "auxpass") is not None or (self.tags[verb] == "VBN" and self.deps[verb] == "conj"):
            return self._with_conjuncts(self._measured(self._subject(verb, "nsubjpass"))), Construction.PASSIVE
        antecedent = self.heads[verb]
        if self.deps[verb] == "acl" and self.tags[verb] == "VBN":
            return [antecedent], Construction.PASSIVE
        if self.deps[verb] == "relcl" and (direct or self._lacks_object(verb)):
            return [antecedent], Construction.RELATIVE
        return [], Construction.OBJECT

    def _lacks_object(self, verb: int) -> bool:
        """True of "the mistake I did", but not of "the man who ran" or "the house where I live"."""
        subject = self._child(verb, "nsubj")
        if subject is None or self._is_relative_pronoun(subject):
            return False
        if self.parse.words[self.heads[verb]].lower() in _CIRCUMSTANCES:
            return False
        for child in self.children[verb]:
            stranded = self.deps[child] == "prep" and (child < verb or self._child(child, "pobj", "pcomp") is None)
            if stranded or self.deps[child] in ("ccomp", "xcomp", "acomp") or self.tags[child] == "WRB":
                return False
        return all(self.tags[child] != "WP$" for child in self.children[subject])

    def _has_complement(self, token: int, verb: int, target: int) -> bool:
        if self._child(token, "oprd", "acomp") is not None:
            return True
        after = target + 1
        while after < len(self.tags) and self.tags[after] in ("RB", "RBR"):
            after += 1
        causative = self.vocabulary.lemmas[verb] in _CAUSATIVES and token < target and after < len(self.tags)
        return causative and self.tags[after] in ("JJ", "JJR", "VB", "VBN") and self.deps[after] != "amod"

    def _subject(self, verb: int, dep: str) -> int | None:
        subject = self._child(verb, "nsubj", "nsubjpass")
        if subject is None and self.deps[verb] == "conj":
            subject = self._child(self._first_conjunct(verb), "nsubj", "nsubjpass")
        if subject is None or self.deps[subject] != dep:
            return None
        return self.heads[self.heads[subject]] if self._is_relative_pronoun(subject) else subject

    def _measured(self, token: int | None) -> int | None:
        """Looks through "a lot of" to the noun."""
        if token is not None and self.parse.words[token : token + 2][-1].lower() == "of":
            inner = self._child(token + 1, "pobj") if token + 1 < len(self.tags) else None
            if inner is not None and self.parse.words[token].lower() in _AMOUNTS:
                return inner
        return token

    def _is_relative_pronoun(self, token: int) -> bool:
        return self.parse.words[token].lower() in _RELATIVE_PRONOUNS and self.deps[self.heads[token]] == "relcl"

    def _noun(self, token: int, pronouns: bool = False) -> int | None:
        word = self.words.get(token)
        if word is not None:
            return word if self.vocabulary.classes[word] == NOUN else None
        form = self.parse.words[token].lower()
        is_object = pronouns and form in OBJECT_PRONOUNS and self.deps[token] in ("dobj", "pobj", "dative")
        return self.vocabulary.number(form, NOUN) if is_object else None

    def _extended(self, verb: int, particle: int) -> int | None:
        return self.vocabulary.number(f"{self.vocabulary.lemmas[verb]} {self.parse.words[particle].lower()}", VERB)

    def _child(self, token: int, *deps: str) -> int | None:
        for child in self.children[token]:
            if self.deps[child] in deps:
                return child
        return None

    def _first_conjunct(self, token: int) -> int:
        while self.deps[token] == "conj":
            token = self.heads[token]
        return token

    def _with_conjuncts(self, token: int | None) -> list[int]:
        tokens = []
        while token is not None:
            tokens.append(token)
            token = self._child(token, "conj")
        return tokens
