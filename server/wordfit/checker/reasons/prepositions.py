"""Reasons for a preposition that no note explains: the pattern of a word beside it, or why none belongs there."""

import re
from collections.abc import Iterator

from wordfit.checker.reasons.fault import Fault, Word
from wordfit.evidence.meanings import Meanings
from wordfit.language.function_words import PREPOSITIONS

_MOST_BEFORE_NOUN = 2  # words


def pattern_reason(fault: Fault, meanings: Meanings) -> tuple[str, str | None] | None:
    """The preposition as the dictionary gives it after the governing word, or before its noun; and an example."""
    link = " ".join(fault.new)
    for word, follows in _neighbours(fault):
        for meaning in meanings.of(*word):
            phrase, stem = meaning.patterns.get(link, ""), rf"\b{re.escape(word.lemma[:-1])}\w*"
            if follows and re.search(rf"{stem}.* {link} (some|doing)", phrase):
                text = f'"{word.lemma}" has "{link}" as its partner here. Learn them together: "{phrase}".'
                return text, meaning.example if re.search(rf"{stem} {link}\b", meaning.example) else None
            if not follows and phrase.startswith(f"{link} "):
                text = f'The noun "{word.lemma}" takes "{link}" before it here. Learn the whole phrase: "{phrase}".'
                return text, meaning.example if phrase in meaning.example else None
    return None


def extra_reason(fault: Fault, meanings: Meanings) -> str:
    old, parse, before = " ".join(fault.old), fault.parse, fault.start - 1
    beside = [*parse.lowered(before, fault.start), *parse.lowered(fault.end, fault.end + 1)]
    if others := [word for word in beside if word in PREPOSITIONS]:
        return f'One preposition is enough here: "{others[0]}" already links these words, so leave out "{old}".'
    if fault.end == len(parse.words) or not parse.words[fault.end][0].isalnum():
        return f'A preposition needs a noun or a pronoun after it. Nothing follows "{old}" here, so leave it out.'
    if before >= 0 and parse.tags[before][0] == "V" and parse.tags[fault.end] != "CD":
        verb = fault.word_at(before)
        phrases = (phrase for meaning in meanings.of(*verb)[:1] for phrase in meaning.partners.values())
        if model := next((each for each in phrases if re.fullmatch(rf"{verb.lemma} (an?|the) \w+", each)), None):
            return f'The object comes right after "{verb.lemma}", with no preposition, as in "{model}".'
    return f'The words on each side of "{old}" join directly here, with no preposition between them.'


def _neighbours(fault: Fault) -> Iterator[tuple[Word, bool]]:
    """The words that may choose the preposition, likeliest first, and whether it follows each."""
    parse = fault.parse
    for token in fault.governors:
        # After an object, the preposition may belong to the verb.
        if parse.deps[token] not in ("dobj", "pobj") or parse.heads[fault.start] == token:
            yield fault.word_at(token), True
    for token in fault.objects:
        # In a compound, the other noun may choose: "on air travel".
        if token - fault.end <= _MOST_BEFORE_NOUN and parse.deps[token - 1] != "compound":
            yield fault.word_at(token), False
