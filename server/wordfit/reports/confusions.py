"""Which words a writer, or a class, gets wrong again and again, as a lesson."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass

from wordfit.checker.findings import Finding, Kind
from wordfit.explore.examples import Example, example_of
from wordfit.reports.essay import Essay

_CONFUSIONS_OF_A_KIND, _NOTES_SHOWN, _CASES_SHOWN = 8, 2, 3

Found = tuple[int, Finding]  # with its essay's number


@dataclass(frozen=True)
class Point:
    """One note, with what it explains. "In" for "on" has one for days and another for buses."""

    note: str | None  # None where the fix is withheld
    cases: list[tuple[str, str | None]]  # as they were written and as they are fixed, commonest first
    example: Example | None


@dataclass(frozen=True)
class Confusion:
    wrong: str  # empty for a missing word
    right: str | None  # empty for a needless word, and None where the fix is withheld
    count: int
    essay_count: int
    points: list[Point]


@dataclass(frozen=True)
class Topic:
    kind: Kind
    count: int  # of all its findings
    confusions: list[Confusion]  # those that recur, commonest first

    @property
    def others(self) -> int:
        return self.count - sum(confusion.count for confusion in self.confusions)


def lesson(essays: Iterable[Essay]) -> list[Topic]:
    """Commonest first. "did a mistake" and "does an effort" are one confusion, of "do" with "make"."""
    found = [(number, finding) for number, essay in enumerate(essays) for finding in essay.findings]
    topics = []
    for of_kind in _grouped(found, lambda finding: finding.kind):
        recurring = [group for group in _grouped(of_kind, lambda finding: finding.rule) if len(group) > 1]
        topics.append(Topic(of_kind[0][1].kind, len(of_kind), list(map(_confusion, recurring[:_CONFUSIONS_OF_A_KIND]))))
    return topics


def _grouped(found: Sequence[Found], key: Callable[[Finding], Hashable]) -> list[list[Found]]:
    """The largest first, and of equals the one in most essays."""
    groups = defaultdict(list)
    for each in found:
        groups[key(each[1])].append(each)
    return sorted(groups.values(), key=lambda group: (-len(group), -_essay_count(group)))


def _essay_count(group: Sequence[Found]) -> int:
    return len({number for number, _ in group})


def _confusion(group: Sequence[Found]) -> Confusion:
    wrong, arrow, right = group[0][1].rule.partition(":")[2].replace("_", " ").partition(">")
    notes = _grouped(group, lambda finding: finding.reason)[:_NOTES_SHOWN]
    points = [_point([finding for _, finding in note]) for note in notes]
    return Confusion(wrong, right if arrow else None, len(group), _essay_count(group), points)


def _point(findings: Sequence[Finding]) -> Point:
    cases = Counter((each.phrase, each.suggestions[0].phrase if each.suggestions else None) for each in findings)
    example = next(filter(None, map(example_of, findings)), None)
    return Point(findings[0].reason, [case for case, _ in cases.most_common(_CASES_SHOWN)], example)
