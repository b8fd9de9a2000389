"""A click on one of the dictionary's phrases, and its effect: plain data, with the names that the view reads."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordfit.checker.findings import Edit
from wordfit.errors import WordfitError
from wordfit.explore.entries import Entry, Partner

_WORDS_AROUND = 5


@dataclass(frozen=True, slots=True)
class Choice:
    headword: str  # an `Entry`'s word
    word_class: str  # and its class
    phrase: str  # of one of its partners


@dataclass(frozen=True, slots=True)
class Preview:
    """A stretch of the sentence, which will read `before + added + after`."""

    before: str
    removed: str
    added: str
    after: str


@dataclass(frozen=True, slots=True)
class Insertion:
    """Either edits and their preview, or the reason why there are none."""

    edits: tuple[Edit, ...] = ()  # of the source, in text order
    preview: Preview | None = None
    problem: str | None = None


def partner_chosen(entries: Sequence[Entry], choice: Choice) -> Partner:
    senses = (sense for entry in entries if entry.word_class == choice.word_class for sense in entry.senses)
    for partner in (partner for sense in senses for partner in sense.partners):
        if partner.phrase == choice.phrase:
            return partner
    raise WordfitError("That phrase is not in the dictionary.")


def preview_of(sentence: str, rewritten: str) -> Preview:
    old, new = sentence.split(), rewritten.split()
    start = _shared(old, new)
    kept = _shared(old[start:][::-1], new[start:][::-1])
    before, after = old[:start], old[len(old) - kept :]
    return Preview(
        "… " * (len(before) > _WORDS_AROUND) + "".join(f"{word} " for word in before[-_WORDS_AROUND:]),
        " ".join(old[start : len(old) - kept]),
        " ".join(new[start : len(new) - kept]),
        "".join(f" {word}" for word in after[:_WORDS_AROUND]) + " …" * (len(after) > _WORDS_AROUND),
    )


def _shared(one: list[str], other: list[str]) -> int:
    """How many words the two begin with."""
    return next((at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), min(len(one), len(other)))
