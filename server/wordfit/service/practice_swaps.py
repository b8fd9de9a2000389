"""How to make a learner's mistake in another sentence: which words to change into which, and beside what."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from wordfit.explore.dictionary import Dictionary
from wordfit.language.vocabulary import TAGS, Vocabulary

_OWN_WORD, _WORD_OF_A_RULE = 3, 2  # what such a neighbour adds to a sentence's likeness
_ARTICLES = ("a", "an", "the")


@dataclass(frozen=True, slots=True)
class Confusion:
    """A mistake as the page stores it."""

    rule: str  # "word:do>make"
    wrong: str  # "did a mistake"
    right: str  # "made a mistake"


@dataclass
class Swap:
    wrong_for: dict[str, str] = field(default_factory=dict)  # "made": "did"
    neighbours: dict[str, int] = field(default_factory=dict)
    needs_neighbour: bool = False


def swaps_for(confusions: Sequence[Confusion], dictionary: Dictionary) -> tuple[Swap, Swap]:
    """The learner's mistake, and its reverse: "make my homework" for "do a mistake"."""
    vocabulary, swap, other_way = dictionary.vocabulary, Swap(), Swap()
    for confusion in confusions:
        kind, _, change = confusion.rule.replace("_", " ").partition(":")
        old, _, new = change.partition(">")
        before, wrong, right, after = _difference(confusion)
        if not (wrong and right):  # a word too many or too few: the gap takes in its neighbour
            for form in _forms(before[-1], vocabulary) if before else ():
                swap.wrong_for[f"{form} {right}".strip()] = f"{form} {wrong}".strip()
        else:
            swap.wrong_for[right] = wrong
            swap.needs_neighbour = kind == "preposition"
            if kind != "preposition":
                other_way.wrong_for[wrong] = right
        for word_class in TAGS:
            first, second = vocabulary.number(old, word_class), vocabulary.number(new, word_class)
            if first is not None and second is not None and kind != "preposition":
                _add_pair(swap, first, second, dictionary)
                _add_pair(other_way, second, first, dictionary)
        for word in before + after:
            if word not in _ARTICLES:
                swap.neighbours |= dict.fromkeys(_forms(word, vocabulary), _OWN_WORD)
    return swap, other_way


def _difference(confusion: Confusion) -> tuple[list[str], str, str, list[str]]:
    """The words that come before the change, those that go, those that come, and those after."""
    wrong, right = confusion.wrong.lower().split(), confusion.right.lower().split()
    changes = [span for tag, *span in SequenceMatcher(None, wrong, right).get_opcodes() if tag != "equal"]
    if not changes:
        return [], "", "", []
    (start, *_), (_, wrong_end, _, right_end) = changes[0], changes[-1]
    return right[:start], " ".join(wrong[start:wrong_end]), " ".join(right[start:right_end]), right[right_end:]


def _add_pair(swap: Swap, wrong: int, right: int, dictionary: Dictionary) -> None:
    forms = dictionary.vocabulary.forms
    for wrong_form, right_form in zip(forms[wrong], forms[right], strict=True):
        if wrong_form and right_form:
            swap.wrong_for.setdefault(right_form, wrong_form)
    for partner in dictionary.lexicon.confusions(wrong).get(right, ()):
        for form in forms[partner]:
            swap.neighbours.setdefault(form, _WORD_OF_A_RULE)


def _forms(form: str, vocabulary: Vocabulary) -> Iterator[str]:
    yield form
    for word_class in TAGS:
        if (word := vocabulary.find(form, word_class)) is not None:
            yield from filter(None, vocabulary.forms[word])
