"""Which words a writer, or a class, gets wrong most often."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from wordfit.checker.findings import Finding
from wordfit.reports.essay import Essay

_PAIRS_SHOWN = 3


@dataclass(frozen=True)
class Confusion:
    wrong: str
    right: str | None  # None where the fix is withheld
    count: int
    essay_count: int
    pairs: list[str]  # as they were written, commonest first


def confusions(essays: Iterable[Essay]) -> list[Confusion]:
    """Commonest first. "did a mistake" and "does an effort" are one confusion, of "do" with "make"."""
    groups: defaultdict[tuple[str, str | None], list[tuple[int, Finding]]] = defaultdict(list)
    for number, essay in enumerate(essays):
        for finding in essay.findings:
            wrong, right = _dictionary_forms(finding)
            groups[wrong, None if essay.hints else right].append((number, finding))
    found = [
        Confusion(wrong, right, len(group), len({number for number, _ in group}), _commonest_pairs(group))
        for (wrong, right), group in groups.items()
    ]
    return sorted(found, key=lambda confusion: (-confusion.count, -confusion.essay_count, confusion.wrong))


def _dictionary_forms(finding: Finding) -> tuple[str, str]:
    """The keys of the pair and of its best fix, without the partner that they share."""
    wrong, right = finding.key.split(), finding.suggestions[0].key.split()
    if len(wrong) > 1 and len(right) > 1:
        if wrong[-1] == right[-1]:
            wrong, right = wrong[:-1], right[:-1]
        elif wrong[0] == right[0]:
            wrong, right = wrong[1:], right[1:]
    return " ".join(wrong), " ".join(right)


def _commonest_pairs(group: list[tuple[int, Finding]]) -> list[str]:
    pairs = Counter(finding.pair.lower() for _, finding in group if finding.pair)
    return [pair for pair, _ in pairs.most_common(_PAIRS_SHOWN)]
