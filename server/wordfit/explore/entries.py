"""What a look-up returns: plain data, with the same names as in the JSON output."""

from dataclasses import dataclass
from typing import Literal

from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB

ADVERB = "r"  # a class of the dictionary alone: the checker's vocabulary has no adverbs
CLASS_NAMES = {NOUN: "noun", ADJECTIVE: "adjective", VERB: "verb", ADVERB: "adverb"}
PHRASE = "phrase"  # the class of the entry that says what is known of a typed phrase
FREQUENCY_STEPS = (0, 10, 40, 150, 600)  # the counts at which a pair's bar grows
_LEVELS = (None, "A1", "A2", "B1", "B2", "C1", "C2", None)

Relation = Literal[
    "adjective-noun",  # heavy rain
    "verb-noun",  # make a decision, wait for a bus
    "subject-verb",  # prices rise
    "noun-noun",  # a traffic jam
    "adverb-verb",  # rise sharply, deeply regret
    "adverb-adjective",  # highly likely
    "verb-adjective",  # feel afraid
    "pattern",  # afraid of something, enjoy doing something, on foot
]
Side = Literal["before", "after"]
Countability = Literal["countable", "uncountable", "countable or uncountable", "singular", "plural"]

# By the headword's class, in the order shown: the class of each relation's partners, and their heading.
GROUPS: dict[str, dict[Relation, tuple[str, str]]] = {
    NOUN: {
        "adjective-noun": ("adjective", "Adjectives"),
        "verb-noun": ("verb", 'Verbs before "{}"'),
        "subject-verb": ("verb", 'Verbs after "{}"'),
        "noun-noun": ("noun", "With other nouns"),
        "pattern": ("pattern", "Patterns"),
    },
    ADJECTIVE: {
        "pattern": ("pattern", "Patterns"),
        "adjective-noun": ("noun", "Nouns"),
        "adverb-adjective": ("adverb", "Adverbs"),
        "verb-adjective": ("verb", "Verbs"),
    },
    VERB: {
        "pattern": ("pattern", "Patterns"),
        "verb-noun": ("noun", 'Nouns after "{}"'),
        "subject-verb": ("noun", 'Nouns before "{}"'),
        "adverb-verb": ("adverb", "Adverbs"),
    },
    ADVERB: {"adverb-verb": ("verb", "Verbs"), "adverb-adjective": ("adjective", "Adjectives")},
}


@dataclass(frozen=True, slots=True)
class Quotation:
    text: str
    credit: str


@dataclass(frozen=True, slots=True)
class Partner:
    word: str  # the dictionary form: "short", "wait for"; of a pattern, its link: "of", "to do", "doing", "that"
    word_class: str  # one of CLASS_NAMES, or "pattern"
    count: int  # of the two words in this relation in the corpus, in any form
    frequency: int  # the length of its bar, from 1 to 5
    level: str | None  # CEFR
    phrase: str  # as one writes it: "make a decision", "prices rise", "afraid of something"
    relation: Relation
    side: Side  # where the partner stands, from the headword
    template: str  # the phrase with "~" for the headword, or "~s" for its plural or -s form: "make a ~", "~s rise"
    heading: str  # of its group. A sense's partners of one heading are adjacent


@dataclass(frozen=True, slots=True)
class Sense:
    definition: str | None  # None for partners whose sense is unclear, and where WordNet lacks the word
    example: Quotation | None
    in_use: bool  # in the sentence that came with the look-up
    partners: tuple[Partner, ...]  # group by group, and in each the most typical first
    countability: Countability | None = None  # of a noun, where it is known
    credit: str | None = None  # of the definition


@dataclass(frozen=True, slots=True)
class Mistake:
    wrong: str  # "a small speech"
    right: tuple[str, ...]  # "a short speech", "a brief speech"
    reason: str


@dataclass(frozen=True, slots=True)
class Entry:
    word: str
    word_class: str  # one of CLASS_NAMES, or "phrase" or "short form"
    level: str | None
    senses: tuple[Sense, ...]
    mistakes: tuple[Mistake, ...]


def heading_of(headword: str, word_class: str, relation: Relation) -> str:
    return GROUPS[word_class][relation][1].format(headword)


def level_name(level: int) -> str | None:
    return _LEVELS[level]


def frequency_of(count: int) -> int:
    return sum(count >= step for step in FREQUENCY_STEPS)
