"""The adjectives that could be written before a noun."""

from dataclasses import dataclass

from wordfit.checker.findings import Edit
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import Partner
from wordfit.explore.partners import PartnerWriter
from wordfit.explore.passage import Passage
from wordfit.language.vocabulary import ADJECTIVE, NOUN


@dataclass(frozen=True, slots=True)
class Completion:
    word: str  # as it will be written
    partner: Partner
    edits: list[Edit]  # the new word's first


def noun_after(passage: Passage, offset: int) -> int | None:
    """The token of a noun that starts at the offset, or after spaces."""
    noun = passage.token_before(offset) + 1
    if noun == len(passage.parse.words) or passage.word_class(noun) != NOUN or not passage.can_replace(noun):
        return None
    start = passage.span(noun)[0]
    return None if start < offset or passage.source[offset:start].strip(" \t") else noun


def completions(dictionary: Dictionary, passage: Passage, noun: int, offset: int, may_lower: bool) -> list[Completion]:
    """Most typical first."""
    vocabulary, found = dictionary.vocabulary, dict[str, Completion]()
    writer, at_noun = PartnerWriter(passage, vocabulary), offset == passage.span(noun)[0]
    for partner in dictionary.adjectives_for(passage.parse.words[noun], passage.sentence, passage.parse.starts[noun]):
        if (adjective := vocabulary.number(partner.word, ADJECTIVE)) is None:
            continue
        edits = writer.before(noun, adjective, may_lower) if at_noun else writer.in_gap(offset, adjective)
        word = edits[0].text.split()[0]
        found.setdefault(word, Completion(word, partner, edits))
    return list(found.values())
