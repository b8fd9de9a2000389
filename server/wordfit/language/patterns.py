"""Match patterns of words and word classes against a parse. `models/lexicon/README.md` has their syntax."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from wordfit.language.parse import Parse

_TAGS_OF_LABEL = {
    "noun": "NN NNS",
    "singular": "NN",
    "plural": "NNS",
    "name": "NNP NNPS",
    "adj": "JJ JJR JJS",
    "comparative": "JJR RBR",
    "adv": "RB RBR RBS",
    "verb": "VB VBP VBZ VBD VBN VBG",
    "base": "VB VBP",
    "ing": "VBG",
    "participle": "VBN",
    "modal": "MD",
    "det": "DT PRP$ PDT",
    "pron": "PRP",
    "num": "CD",
    "prep": "IN RP TO",
    "np": "DT PRP$ PDT PRP NN NNS NNP NNPS JJ JJR JJS CD",
    "modifier": "DT PRP$ PDT POS JJ JJR JJS CD",
}
_DEPENDENCIES = {"nsubj", "dobj", "pobj", "amod", "compound", "advmod", "acomp", "prt", "mark", "aux"}
LABELS = {f"<{name}>" for name in (*_TAGS_OF_LABEL, *_DEPENDENCIES, "word", "punct", "year", "active", "start", "end")}

_PATTERN = re.compile(r"([^\[\]]*)\[([^\[\]]*)\]([^\[\]]*)")
_REPEATS = {"?": (0, 1), "*": (0, 4)}
_YEAR = re.compile(r"(1[5-9]|20)\d\d")

Labels = frozenset[str]  # all that a step can call a token: its form, "<noun>", "go~", "@person"


class Step(NamedTuple):
    any_of: Labels
    also: Labels  # the token needs all of these too
    least: int = 1
    most: int = 1
    negated: bool = False  # takes no token

    def fits(self, token: Labels) -> bool:
        return not self.any_of.isdisjoint(token) and self.also <= token


class Pattern(NamedTuple):
    before: tuple[Step, ...]  # nearest first
    wrong: tuple[Step, ...]  # none for an insertion
    after: tuple[Step, ...]
    needs: tuple[Labels, ...]  # a sentence must have one of each

    def matches(self, tokens: Sequence[Labels]) -> Iterator[tuple[int, int]]:
        """The spans, in tokens of the parse, that the bracket covers. `tokens` comes from `labelled`."""
        for start in range(1, len(tokens)):
            end = start + len(self.wrong)
            if (
                (not self.wrong or self.wrong[0].fits(tokens[start]))
                and _follow(self.before, tokens, start - 1, -1)
                and _follow(self.wrong + self.after, tokens, start, 1)
            ):
                yield start - 1, end - 1


@cache
def read_pattern(text: str) -> Pattern:
    """Such as "depend~ [of/from]". Raises ValueError."""
    if not (parts := _PATTERN.fullmatch(text)):
        raise ValueError("a pattern needs one pair of square brackets")
    before, wrong, after = (tuple(map(_read_step, part.split())) for part in parts.groups())
    if any(step.negated or not step.least for step in wrong):
        raise ValueError("each step in the brackets must take one word")
    needs = tuple(step.any_of for step in (*before, *wrong, *after) if step.least and not step.negated)
    return Pattern(before[::-1], wrong, after, needs)


def labelled(parse: Parse, classes_of: Mapping[str, Sequence[str]]) -> list[Labels]:
    """Each token's labels, between those of the sentence's two edges."""
    passive = {head for head, dep in zip(parse.heads, parse.deps, strict=True) if dep == "auxpass"}
    tokens = [frozenset({"<start>"})]
    for token, (word, tag, dep) in enumerate(zip(parse.words, parse.tags, parse.deps, strict=True)):
        form = word.lower()
        labels = [form, *classes_of.get(form, ()), *_labels_of(tag, dep)]
        if form[-1].isalnum():
            labels.append("<word>")
            if form[0].isdigit() and _YEAR.fullmatch(form):
                labels.append("<year>")
        else:
            labels += ["<punct>", "<end>"] if form[0] in ".!?" else ["<punct>"]
        if tag[0] == "V" and token not in passive and not (tag == "VBN" and dep in ("acl", "amod", "advcl")):
            labels.append("<active>")
        tokens.append(frozenset(labels))
    return [*tokens, frozenset({"<end>"})]


@cache
def _labels_of(tag: str, dep: str) -> list[str]:
    names = [name for name, tags in _TAGS_OF_LABEL.items() if tag in tags.split()]
    names += [dep] if dep in _DEPENDENCIES else []
    names += ["modifier"] if dep in ("amod", "compound", "poss") else []
    return [f"<{name}>" for name in names]


def _read_step(text: str) -> Step:
    if text == "...":
        text = "<modifier>*"
    least, most = _REPEATS.get(text[-1], (1, 1))
    choices, *also = text.removeprefix("!").rstrip("?*").split("+")
    return Step(frozenset(choices.split("/")), frozenset(also), least, most, text[0] == "!")


def _follow(steps: Sequence[Step], tokens: Sequence[Labels], at: int, direction: int) -> bool:
    if not steps:
        return True
    step, rest = steps[0], steps[1:]
    for taken in range(step.most + 1):
        fits = 0 <= at < len(tokens) and step.fits(tokens[at])
        if step.negated:
            return not fits and _follow(rest, tokens, at, direction)
        if taken >= step.least and _follow(rest, tokens, at, direction):
            return True
        if not fits:
            break
        at += direction
    return False
