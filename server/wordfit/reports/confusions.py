"""Which words a writer, or a class, gets wrong most often."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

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
            groups[_dictionary_forms(finding) if finding.suggestions else (_marked_lemma(finding), None)].append(
                (number, finding)
            )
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


def _marked_lemma(finding: Finding) -> str:
    """The part of the key that is the marked word. A pair's key ends with its noun, whose forms are all alike."""
    word, parts = finding.word.lower(), finding.key.split()
    if len(parts) < 2 or not finding.pair:
        return finding.key
    closest = get_close_matches(word, parts, n=1)
    return closest[0] if closest and closest[0] != parts[0] else " ".join(parts[:-1])


def _commonest_pairs(group: list[tuple[int, Finding]]) -> list[str]:
    pairs = Counter(finding.phrase.lower() for _, finding in group if finding.phrase != finding.word)
    return [pair for pair, _ in pairs.most_common(_PAIRS_SHOWN)]
