"""Judges a learner's own fix. That the underline has gone proves nothing: any nonsense would make it go."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Literal

from wordfit.checker.findings import Finding, Suggestion
from wordfit.checker.writing import applied
from wordfit.language.sentences import sentence_spans
from wordfit.service.service import Service
from wordfit.service.text import Preferences, Text

_WORD = re.compile(r"[^\W_]+")
_WORDS_AROUND = 4
_REACH = 5_000  # in characters; no sentence is longer


@dataclass(frozen=True, slots=True)
class Attempt:
    before: str
    marked: int  # where the finding starts in `before`
    after: str
    changed: int  # in `after`: a place in that sentence, or just before it


def judge(
    attempt: Attempt, service: Service, preferences: Preferences
) -> Finding | Literal["almost", "marked", "unsure"]:
    """If the attempt is right, the finding with only the fix that the learner found. So no other answer leaves."""
    preferences = preferences.with_hints(False)
    found = _findings_near(Text(attempt.before, preferences=preferences), attempt.marked, service)
    finding = next((each for each in found if each.start == attempt.marked), None)
    if finding is None:
        return "unsure"
    start, end = _sentence_at(attempt.before, finding.start)
    finding_here, sentence = finding.shifted(-start), attempt.before[start:end]
    start, end = _sentence_at(attempt.after, attempt.changed)
    written = _words(attempt.after[start:end])
    for fix, fix_here in zip(finding.suggestions, finding_here.suggestions, strict=True):
        if _has_fix(written, sentence, fix_here):
            return replace(finding, suggestions=(fix,))
    added = set(Counter(written) - Counter(_words(sentence)))
    if any(_is_almost(added, finding, fix) for fix in finding.suggestions):
        return "almost"
    found = _findings_near(Text(attempt.after, preferences=preferences), start, service)
    place = start + finding_here.start
    return (
        "marked" if any(each.start <= place + len(finding.word) and place <= each.end for each in found) else "unsure"
    )


def _findings_near(text: Text, offset: int, service: Service) -> list[Finding]:
    outcome = service.check(text).step(offset)
    return outcome.findings if outcome else []


def _sentence_at(text: str, offset: int) -> tuple[int, int]:
    shift = max(0, offset - _REACH)
    spans = ((start + shift, end + shift) for start, end in sentence_spans(text[shift : offset + _REACH]))
    return next((span for span in spans if span[1] > offset), (offset, offset))


def _has_fix(written: list[str], sentence: str, fix: Suggestion) -> bool:
    """The learner may have changed the sentence elsewhere, away from the words that the fix rests on."""
    fixed = _words(applied(sentence, fix.edits))
    before, after = len(_words(sentence[: fix.edits[0].start])), len(_words(sentence[fix.edits[-1].end :]))
    with_ends = ["^", *fixed, "$"]
    near = with_ends[max(0, before + 1 - _WORDS_AROUND) : len(with_ends) - max(0, after + 1 - _WORDS_AROUND)]
    keeps_phrase = set(_words(fix.phrase)) <= set(written)
    return written == fixed or (keeps_phrase and f" {' '.join(near)} " in f" ^ {' '.join(written)} $ ")


def _is_almost(added: set[str], finding: Finding, fix: Suggestion) -> bool:
    """The right word in its dictionary form, or without the other changes that it needs."""
    wanted = set(_words(f"{fix.text} {fix.key}")) - set(_words(f"{finding.word} {finding.key}"))
    return bool(added & wanted) and added <= wanted.union(*(_words(edit.text) for edit in fix.edits))


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
