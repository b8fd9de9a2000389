"""What stands around a noun or a verb in a parsed sentence."""

from typing import NamedTuple

from wordfit.language.content_words import GRAMMATICAL_ADJECTIVES
from wordfit.language.parse import Parse

INDEFINITE, DEFINITE, OWNER = "a", "the", "your"
FORMS_OF_BE = {"be": "VB", "am": "VB", "are": "VB", "is": "VBZ", "was": "VBD", "were": "VBD"}
FORMS_OF_BE |= {"been": "VBN", "being": "VBG"}
_DETERMINER_TAGS = ("DT", "PDT", "PRP$", "POS", "CD", "WDT", "WP$")
_AMOUNTS = frozenset({"more", "most", "less", "many", "much", "few", "fewer", "several", "enough", "such"})
_QUESTION_TAGS = ("WDT", "WP", "WP$", "WRB")


class NounPhrase(NamedTuple):
    """Tokens, in order: "all the | very old | train | station". A part that is missing starts where the next does."""

    start: int
    modifiers: int
    compound: int
    head: int
    opening: str  # INDEFINITE, DEFINITE, OWNER, another determiner as written, or nothing
    adjectives: tuple[int, ...]  # those that describe: not "other" or "own"
    is_plural: bool

    @property
    def is_bare_singular(self) -> bool:
        return not (self.opening or self.is_plural)


class Frame(NamedTuple):
    """What a verb takes."""

    has_object: bool
    clause: str  # "to do", "doing", "that", "something" for a second object, "other", or nothing


class Syntax:
    def __init__(self, parse: Parse) -> None:
        self.parse, self._children = parse, parse.children()

    def word(self, token: int) -> str:
        """In lower case. Beyond either end of the sentence there is nothing."""
        return self.parse.words[token].lower() if 0 <= token < len(self.parse.words) else ""

    def tag(self, token: int) -> str:
        return self.parse.tags[token] if 0 <= token < len(self.parse.words) else ""

    def dep(self, token: int) -> str:
        return self.parse.deps[token] if 0 <= token < len(self.parse.words) else ""

    def child(self, token: int, *deps: str) -> int | None:
        return next(iter(self.children(token, *deps)), None)

    def children(self, token: int, *deps: str) -> list[int]:
        return [child for child in self._children[token] if self.parse.deps[child] in deps]

    def end_of(self, token: int) -> int:
        """Just past the last word that depends on this one."""
        while self._children[token] and self._children[token][-1] > token:
            token = self._children[token][-1]
        return token + 1

    def ends_clause(self, token: int) -> bool:
        following = self.word(token + 1)
        return following in ("", ".", ",", "!", "?", ";", ")", "and", "but", "because", "when", "if", "although")

    def is_last(self, token: int) -> bool:
        """Of a sentence that is still being written."""
        return token == len(self.parse.words) - 1

    def head_of_compound(self, noun: int) -> int:
        while self.dep(noun) in ("compound", "nmod") and self.tag(noun + 1).startswith("NN"):
            noun += 1
        return noun

    def noun_phrase(self, head: int) -> NounPhrase:
        compound = head
        while self.dep(compound - 1) in ("compound", "nmod") and self.tag(compound - 1).startswith("NN"):
            compound -= 1
        modifiers = compound
        while self._modifies(modifiers - 1, head):
            modifiers -= 1
        start = modifiers
        while start and self._determines(start - 1, head):
            start -= 1
        adjectives = tuple(
            token
            for token in range(modifiers, compound)
            if self.tag(token)[:2] in ("JJ", "VB", "NN") and self.word(token) not in GRAMMATICAL_ADJECTIVES
        )
        opening = self._opening(modifiers - 1) if start < modifiers else ""
        return NounPhrase(start, modifiers, compound, head, opening, adjectives, self.tag(head) in ("NNS", "NNPS"))

    def subject(self, verb: int) -> int | None:
        while (subject := self.child(verb, "nsubj", "nsubjpass", "csubj")) is None and self.dep(verb) == "conj":
            verb = self.parse.heads[verb]
        return subject

    def is_passive(self, verb: int) -> bool:
        helpers = [self.word(helper) for helper in self.children(verb, "aux")]
        is_perfect = any(helper in ("have", "has", "had", "having", "'ve", "'d", "'s") for helper in helpers)
        return self.child(verb, "auxpass") is not None or (self.tag(verb) == "VBN" and not is_perfect)

    def frame(self, verb: int) -> Frame:
        objects = [child for child in self.children(verb, "dobj", "dative") if self.tag(child) != "IN"]
        has_object = bool(objects) or self.is_passive(verb)
        if self.children(verb, "acomp", "oprd", "attr", "expl"):
            return Frame(has_object, "other")
        if (clause := self.child(verb, "xcomp", "ccomp")) is None:
            return Frame(has_object, "something" if len(objects) + self.is_passive(verb) > 1 else "")
        helpers, subject = self.children(clause, "aux", "auxpass"), self.subject(clause)
        first = min([clause, *self._children[clause]])
        if clause < verb or self.tag(first) in _QUESTION_TAGS or self.word(first) in ("if", "whether"):
            return Frame(has_object, "other")
        if any(self.word(helper) == "to" for helper in helpers):
            return Frame(has_object or subject is not None, "to do")
        if self.tag(clause) == "VBG" and subject is None:
            return Frame(has_object, "doing")
        is_finite = self.tag(min([clause, *helpers])) in ("VBD", "VBZ", "VBP", "MD")
        return Frame(has_object, "that" if is_finite else "other")

    def _modifies(self, token: int, head: int) -> bool:
        if token < 0 or (self.word(token) in _AMOUNTS and self.dep(token) != "advmod"):
            return False
        is_inside = token < self.parse.heads[token] <= head or self.dep(self.parse.heads[token]) == "amod"
        kinds = ("amod", "advmod", "cc", "conj", "punct", "npadvmod", "compound", "nmod")
        return is_inside and self.dep(token) in kinds and self.tag(token) not in ("``", "-LRB-", "WRB")

    def _determines(self, token: int, head: int) -> bool:
        is_inside = token < self.parse.heads[token] <= head or self.tag(token) == "POS"
        return is_inside and (self.tag(token) in _DETERMINER_TAGS or self.word(token) in _AMOUNTS)

    def _opening(self, token: int) -> str:
        if self.tag(token) in ("PRP$", "POS", "WP$"):
            return OWNER
        return INDEFINITE if self.word(token) == "an" else self.word(token)
