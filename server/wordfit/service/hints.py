"""With hints on, no answer leaves the service. Front ends show what they are given, and never test the setting."""

from dataclasses import replace
from typing import TYPE_CHECKING

from wordfit.checker.explanation import Explanation
from wordfit.checker.findings import Finding
from wordfit.language.function_words import PREPOSITIONS
from wordfit.service.settings import Settings

if TYPE_CHECKING:
    from wordfit.explore.comparison import PairFacts
    from wordfit.explore.entries import Entry


def findings(found: list[Finding], settings: Settings) -> list[Finding]:
    return [finding.as_hint() for finding in found] if settings.hints else found


def entries(found: "list[Entry]", settings: Settings) -> "list[Entry]":
    """A word's partners stay, since searching them is the exercise."""
    if not settings.hints:
        return found
    return [replace(entry, mistakes=()) for entry in found if entry.senses or not entry.mistakes]


def comparison(found: "list[PairFacts]", settings: Settings) -> "list[PairFacts]":
    return [replace(facts, mistake=None) for facts in found] if settings.hints else found


def explanations(found: list[Explanation], settings: Settings) -> list[Explanation]:
    if not settings.hints:
        return found
    return [
        replace(each, candidates=[], neighbours={}, finding=each.finding and each.finding.as_hint()) for each in found
    ]


def word_to_look_up(finding: Finding) -> str | None:
    """The word whose entry may lead to the fix: a pair's noun, or the word that takes the preposition."""
    first, *others = finding.key.split(" ")
    if finding.kind == "preposition":
        return first if finding.pair or (others and others[-1] in PREPOSITIONS) else None
    if finding.pair and others:
        return others[-1]
    return finding.word.lower() if finding.kind in ("word", "form", "countability") and not others else None


def would_answer(finding: Finding, source: str, start: int, end: int) -> bool:
    """Whether the words offered for a span could give away a finding of its sentence."""
    between = source[min(end, finding.end) : max(start, finding.start)]
    is_partner = source[start:end].casefold() in finding.phrase.casefold().split()
    return not any(map(str.isalpha, between)) or (is_partner and not any(stop in between for stop in ".!?"))
