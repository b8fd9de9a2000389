"""Why a word was, or was not, reported."""

from dataclasses import dataclass

from wordfit.checker.findings import Finding, Relation


@dataclass(frozen=True, slots=True)
class TreeStep:
    feature: str
    value: float
    threshold: float
    went_below: bool


@dataclass(frozen=True, slots=True)
class Explanation:
    """The evidence on one word. A pair has two: either word can be the wrong one."""

    start: int
    end: int
    word: str
    pair: str | None
    relation: Relation | None
    features: dict[str, float]
    neighbours: dict[str, list[tuple[str, float]]]  # by composition: the nearest words and phrases, with cosines
    candidates: list[tuple[str, float]]  # possible replacements and their scores, best first
    path: list[TreeStep]  # through the tree that moved the decision most
    confidence: float
    threshold: float
    finding: Finding | None
