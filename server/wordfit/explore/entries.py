"""What a look-up returns: plain data, with the same names as in the JSON output."""

from dataclasses import dataclass

from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

CLASS_NAMES = {NOUN: "noun", ADJECTIVE: "adjective", VERB: "verb"}
FREQUENCY_STEPS = (0, 10, 40, 150, 600)  # the counts at which a pair's bar grows
_LEVELS = (None, "A1", "A2", "B1", "B2", "C1", "C2", None)


@dataclass(frozen=True, slots=True)
class Quotation:
    text: str
    credit: str


@dataclass(frozen=True, slots=True)
class Partner:
    word: str  # the dictionary form: "short", "wait for"
    word_class: str
    count: int  # of the pair in the corpus
    frequency: int  # the length of its bar, from 1 to 5
    level: str | None  # CEFR


@dataclass(frozen=True, slots=True)
class Sense:
    definition: str | None  # None for partners whose sense is unclear, and where WordNet lacks the word
    example: Quotation | None
    in_use: bool  # in the sentence that came with the look-up
    partners: tuple[Partner, ...]  # most typical first


@dataclass(frozen=True, slots=True)
class Mistake:
    wrong: str  # "small speech"
    right: tuple[str, ...]  # "short speech", "brief speech"
    reason: str


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    word_class: str
    level: str | None
    senses: tuple[Sense, ...]
    mistakes: tuple[Mistake, ...]


def level_name(level: int) -> str | None:
    return _LEVELS[level]


def frequency_of(count: int) -> int:
    return sum(count >= step for step in FREQUENCY_STEPS)
