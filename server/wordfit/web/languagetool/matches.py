"""Findings, as LanguageTool's matches."""

import re
from typing import Any

from wordfit.checker.findings import Finding, Kind
from wordfit.checker.wording import ask_for_better
from wordfit.service.check import Outcome
from wordfit.web.languagetool.query import Query
from wordfit.web.languagetool.replacements import Replacements, merged
from wordfit.web.utf16 import WIDE, Utf16

_CATEGORIES: dict[Kind, str] = {
    "word": "Word choice",
    "preposition": "Preposition",
    "form": "Word form",
    "countability": "Countable or uncountable",
    "adverb": "Adverb",
    "phrase": "Set phrase",
}
_CONTEXT = 40  # characters on each side
_AS_SPACES = str.maketrans("\r\n\t", "   ")


def matches(outcome: Outcome, query: Query) -> list[dict[str, Any]]:
    source, offsets = query.source, Utf16(query.source)
    found = [
        (merged(finding, source, outcome.surroundings.prose), finding, sentence)
        for finding, sentence in zip(outcome.findings, outcome.sentences(), strict=True)
        if query.wants(_rule_id(finding), _category_id(finding))
    ]
    # Clients assume that matches do not overlap. The other one shows once the likelier is fixed.
    apart: list[tuple[Replacements, Finding, str]] = []
    for each in sorted(found, key=lambda each: each[0].start):
        if not apart or apart[-1][0].end <= each[0].start:
            apart.append(each)
        elif apart[-1][1].confidence < each[1].confidence:
            apart[-1] = each
    return [_match(*each, source, offsets) for each in apart]


def _match(fixes: Replacements, finding: Finding, sentence: str, source: str, offsets: Utf16) -> dict[str, Any]:
    start, end = offsets.to_units(fixes.start), offsets.to_units(fixes.end)
    # With no emoji before the match, its offset here is also right for clients that count code points.
    before = WIDE.split(source[max(0, fixes.start - _CONTEXT) : fixes.start])[-1]
    context = before + source[fixes.start : fixes.end + _CONTEXT]
    more = finding.reason if finding.suggestions else ask_for_better(f'"{finding.word}"')
    return {
        "message": f"{finding.message} {more}" if more else finding.message,
        "shortMessage": finding.problem,
        "offset": start,
        "length": end - start,
        "replacements": [{"value": value} for value in fixes.values],
        "context": {"text": context.translate(_AS_SPACES), "offset": len(before), "length": end - start},
        "sentence": sentence,
        "type": {"typeName": "Other"},
        "rule": {
            "id": _rule_id(finding),
            "description": finding.problem,
            "issueType": "grammar",
            "category": {"id": _category_id(finding), "name": _CATEGORIES[finding.kind]},
        },
        "ignoreForIncompleteSentence": False,
        "contextForSureMatch": 0,
    }


def _rule_id(finding: Finding) -> str:
    """Such as WORDFIT_PREPOSITION_OF__ON. Clients keep ids in lists and attributes, so they hold no other signs."""
    return "WORDFIT_" + re.sub(r"[^A-Z\d]", "_", finding.rule.upper().replace(">", "__"))


def _category_id(finding: Finding) -> str:
    return f"WORDFIT_{finding.kind.upper()}"
