"""The adjectives that could be written before a noun."""

from dataclasses import dataclass

from wordfit.checker.findings import Edit, Sensitivity, Suggestion
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.entries import Partner
from wordfit.explore.passage import OpenPassage
from wordfit.explore.placing.adjectives import may_add
from wordfit.explore.placing.wording import Wording, replacement
from wordfit.language.vocabulary import NOUN

MAX_COMPLETIONS = 12  # each costs a check of the sentence


@dataclass(frozen=True, slots=True)
class Completion:
    word: str  # as it will be written
    partner: Partner
    edits: list[Edit]  # the new word's first


def noun_after(passage: OpenPassage, offset: int) -> int | None:
    """The token of a noun that starts at the offset, or after spaces."""
    noun = passage.token_before(offset) + 1
    if noun not in passage.fit.sentence.forms or passage.word_class(noun) != NOUN or not passage.can_replace(noun):
        return None
    start = passage.span(noun)[0]
    return None if start < offset or passage.source[offset:start].strip(" \t") else noun


def completions(
    dictionary: Dictionary, passage: OpenPassage, noun: int, offset: int, may_lower: bool, sensitivity: Sensitivity
) -> list[Completion]:
    """Most typical first. Before a compound they are those of its last noun, and inside one there are none."""
    fit, parse = passage.fit, passage.parse
    phrase = fit.syntax.noun_phrase(fit.syntax.head_of_compound(noun))
    if phrase.compound != noun:
        return []
    headword, partners = parse.words[phrase.head], dict[Suggestion, Partner]()
    for partner in dictionary.adjectives_for(headword, passage.sentence, parse.starts[phrase.head]):
        wording = Wording.of(partner, fit.vocabulary)
        if len(partners) < MAX_COMPLETIONS and may_add(fit, phrase, wording):
            words = *wording.modifier, fit.syntax.word(noun)
            if offer := passage.written(replacement(noun, noun + 1, words)):
                partners.setdefault(offer, partner)
    found = []
    for offer in passage.offers.sound(list(partners), sensitivity):
        if in_source := passage.in_source(offer):
            *others, new = in_source.edits
            word = new.text.rpartition(" ")[0]
            found.append(
                Completion(word, partners[offer], [*_at_cursor(passage.source, new, offset, may_lower), *others])
            )
    return found


def _at_cursor(source: str, edit: Edit, offset: int, may_lower: bool) -> list[Edit]:
    """An editor wants the new word at the cursor, and as little else as can be."""
    word, _, noun = edit.text.rpartition(" ")
    lowers = may_lower and noun[0] != source[edit.start]
    if offset < edit.start:
        return [Edit(offset, offset, word), *[Edit(edit.start, edit.start + 1, noun[0])] * lowers]
    return [Edit(offset, offset + 1, f"{word} {noun[0]}") if lowers else Edit(offset, offset, f"{word} ")]
