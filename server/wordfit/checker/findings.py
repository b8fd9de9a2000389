"""What the checker reports. Every span is half-open and counts code points."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

Relation = Literal["adjective-noun", "verb-noun"]
Kind = Literal["word", "preposition", "form", "countability", "adverb", "phrase"]
Sensitivity = Literal["low", "normal", "high"]
Engine = Literal["light", "full"]


@dataclass(frozen=True, slots=True)
class Edit:
    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Suggestion:
    text: str  # replaces the finding's range: "made", "wait for", or nothing
    phrase: str  # "made a mistake"
    edits: tuple[Edit, ...]  # the whole fix in text order; each edit covers one word
    key: str  # dictionary forms, as in `Finding.key`
    count: int | None  # of the pair in the corpus; None outside a pair
    example: str | None = None  # model-written; `explore.examples.example_of` knows those of pairs too


@dataclass(frozen=True, slots=True)
class Finding:
    start: int
    end: int
    word: str
    pair: str | None  # "did a mistake"
    relation: Relation | None
    confidence: float
    reason: str | None  # about the first suggestion; None in a hint
    suggestions: tuple[Suggestion, ...]  # one to three, best first; none in a hint
    key: str  # lower-case dictionary forms, the same in every tense and number: "do mistake", or one word
    count: int | None  # of the pair in the corpus; None outside a pair
    kind: Kind
    rule: str  # the same for every finding of one confusion: "preposition:of>on"
    phrase: str  # the fault among its nearest words: the pair, "depends of the weather", or else `word`
    firm: bool = False  # whether a rule says that these words have no sound reading

    @property
    def problem(self) -> str:
        """The message without the fix."""
        return f'"{self.phrase}" {"sounds unnatural" if " " in self.phrase else "may be the wrong word here"}.'

    @property
    def message(self) -> str:
        return f'{self.problem} Try "{self.suggestions[0].phrase}".' if self.suggestions else self.problem

    def as_hint(self) -> "Finding":
        """Without the fixes, and without the reason and the end of `rule`, which name one."""
        return replace(self, rule=self.rule.partition(">")[0], reason=None, suggestions=())

    def moved(self, move: Callable[[int, int], tuple[int, int]]) -> "Finding":
        """This finding with each of its spans passed through `move`."""
        # A keystroke moves every finding, and `dataclasses.replace` is too slow for that.
        fixes = []
        for fix in self.suggestions:
            edits = tuple([Edit(*move(edit.start, edit.end), edit.text) for edit in fix.edits])
            fixes.append(Suggestion(fix.text, fix.phrase, edits, fix.key, fix.count, fix.example))
        about = self.word, self.pair, self.relation, self.confidence, self.reason
        start, end = move(self.start, self.end)
        names = self.key, self.count, self.kind, self.rule, self.phrase
        return Finding(start, end, *about, tuple(fixes), *names, self.firm)

    def shifted(self, by: int) -> "Finding":
        return self.moved(lambda start, end: (start + by, end + by))
