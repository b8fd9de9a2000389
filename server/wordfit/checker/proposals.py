"""A proposal is one edit of a sentence that a teacher might make. All three steps of the checker work on these."""

from collections.abc import Sequence
from typing import NamedTuple

from wordfit.checker.findings import Kind
from wordfit.evidence.context import ContextModel, SentenceReading
from wordfit.evidence.hashed_counts import HashedText, Hasher
from wordfit.language.parse import Parse, Words
from wordfit.language.sentence import Pairing, Sentence
from wordfit.language.vocabulary import Vocabulary


class Backing(NamedTuple):
    """What the lexicon says for a proposal."""

    kind: Kind
    reason: str
    firm: bool
    rank: int  # among the rule's fixes
    corpus_matches: int = 0  # of a pattern, in edited prose
    example: str = ""  # of a pattern


class Proposal(NamedTuple):
    """Puts `words` in place of the tokens from `start` to `end`. Either may be empty."""

    sentence: int  # in the batch
    start: int
    end: int
    words: Words
    swap: int | None = None  # the new word's number, if it is of the written word's class
    pairing: Pairing | None = None  # the pair that the edit is about
    backing: Backing | None = None


class Batch:
    """Sentences that are checked together, with what is read from them once."""

    def __init__(
        self,
        parses: Sequence[Parse],
        vocabulary: Vocabulary,
        hasher: Hasher,
        context: ContextModel | None,
        thorough: bool,
    ) -> None:
        """`thorough` has the sources propose edits for words that they would pass as sound."""
        self.sentences = [Sentence(parse, vocabulary) for parse in parses]
        self.text = HashedText(parses, hasher)
        self.thorough = thorough
        self.readings: list[SentenceReading] = context.read(parses, thorough) if context else []
