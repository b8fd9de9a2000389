"""Findings for other programs: one JSON array, with a finding to a line."""

import json
from collections.abc import Iterable
from dataclasses import asdict

from wordfit.checker.findings import Finding
from wordfit.explore.examples import example_of
from wordfit.reports.essay import Essay


def json_report(essays: Iterable[Essay]) -> str:
    records = (json.dumps(_record(essay, finding)) for essay in essays for finding in essay.findings)
    return "[" + ",\n ".join(records) + "]\n"


def _record(essay: Essay, finding: Finding) -> dict[str, object]:
    line, column = essay.position(finding.start)
    return {
        "path": str(essay.path),
        "start": finding.start,
        "end": finding.end,
        "line": line,
        "column": column,
        "word": finding.word,
        "phrase": finding.phrase,
        "kind": finding.kind,
        "rule": finding.rule,
        "pair": finding.pair,
        "relation": finding.relation,
        "confidence": round(finding.confidence, 3),
        "message": finding.message,
        "reason": finding.reason,
        "key": finding.key,
        "count": finding.count,
        "suggestions": [_suggestion(finding, place) for place in range(len(finding.suggestions))],
    }


def _suggestion(finding: Finding, place: int) -> dict[str, object]:
    fix, example = finding.suggestions[place], example_of(finding, place)
    return {
        "text": fix.text,
        "phrase": fix.phrase,
        "key": fix.key,
        "count": fix.count,
        "example": example and example._asdict(),
        "edits": list(map(asdict, fix.edits)),
    }
