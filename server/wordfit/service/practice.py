"""Gap-fill questions on a confusion, from real example sentences.

The learner's wrong words are put into sentences that have the right ones. One becomes a question only if a firm rule
now rejects it, and the checker would change it back. So a question has exactly one right choice.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from wordfit.checker.findings import Finding
from wordfit.checker.writing import applied
from wordfit.explore.dictionary import Dictionary
from wordfit.explore.examples import Example, real_examples
from wordfit.service.practice_swaps import Confusion, Swap, swaps_for

_LEAST_CONFIDENCE = 0.8
_TRIED, _TRIED_THE_OTHER_WAY = 30, 12
_QUESTIONS, _QUESTIONS_THE_OTHER_WAY = 4, 1
_WORD = re.compile(r"[a-z]+")
_WORDS_NEAR = 3
_LETTERS_A_POINT = 25
_BREAK = "\n\n"


@dataclass(frozen=True, slots=True)
class Question:
    before: str
    after: str
    choices: tuple[str, ...]
    answer: str
    credit: str


@dataclass(frozen=True, slots=True)
class _Trial:
    example: Example
    start: int
    end: int
    wrong: str
    other_way: bool  # the learner's wrong word is the right one here

    @property
    def sentence(self) -> str:
        return self.example.text[: self.start] + self.wrong + self.example.text[self.end :]


class Practice:
    """Have `text` checked, and pass its findings to `questions`."""

    def __init__(self, confusions: Sequence[Confusion], dictionary: Dictionary, chance: Random) -> None:
        self._vocabulary, self._chance = dictionary.vocabulary, chance
        examples = real_examples()
        chance.shuffle(examples)
        swap, other_way = swaps_for(confusions, dictionary)
        self._trials = self._likeliest(examples, swap, False)[:_TRIED]
        self._trials += self._likeliest(examples, other_way, True)[:_TRIED_THE_OTHER_WAY]
        self.text = _BREAK.join(trial.sentence for trial in self._trials)

    def questions(self, findings: Sequence[Finding]) -> list[Question]:
        rejected = list(self._rejected(findings))
        if not (chosen := [trial for trial in rejected if not trial.other_way]):
            return []
        others = [trial for trial in rejected if trial.other_way][:_QUESTIONS_THE_OTHER_WAY]
        chosen = chosen[: _QUESTIONS - len(others)] + others
        self._chance.shuffle(chosen)
        return [self._question(trial) for trial in chosen]

    def _likeliest(self, examples: list[Example], swap: Swap, other_way: bool) -> list[_Trial]:
        """Short sentences like the learner's come first."""
        if not swap.wrong_for:
            return []
        words = "|".join(map(re.escape, sorted(swap.wrong_for, key=len, reverse=True)))
        pattern, scored = re.compile(rf"(?<= )(?:{words})(?![\w'’-])"), []
        for example in examples:
            # With the right word twice, the sentence would show the answer.
            if len(matches := list(pattern.finditer(example.text))) == 1:
                trial = _Trial(example, *matches[0].span(), swap.wrong_for[matches[0][0]], other_way)
                before, after = (_WORD.findall(side.lower()) for side in _sides(trial))
                score = sum(swap.neighbours.get(word, 0) for word in before[-_WORDS_NEAR:] + after[:_WORDS_NEAR])
                if (score or not swap.needs_neighbour) and not self._article_tells(before, trial):
                    scored.append((score - len(example.text) / _LETTERS_A_POINT, trial))
        return [trial for _, trial in sorted(scored, key=lambda each: -each[0])]

    def _article_tells(self, before: list[str], trial: _Trial) -> bool:
        return before[-1:] in (["a"], ["an"]) and self._vocabulary.article_for(trial.wrong) != before[-1]

    def _rejected(self, findings: Sequence[Finding]) -> Iterator[_Trial]:
        start = 0
        for trial in self._trials:
            end = start + len(trial.sentence)
            found = [finding.shifted(-start) for finding in findings if start <= finding.start < end]
            if len(found) == 1 and found[0].firm and found[0].confidence >= _LEAST_CONFIDENCE:
                fixed = (applied(trial.sentence, fix.edits) for fix in found[0].suggestions)
                if trial.example.text in fixed:
                    yield trial
            start = end + len(_BREAK)

    def _question(self, trial: _Trial) -> Question:
        answer = trial.example.text[trial.start : trial.end]
        choices = tuple(self._chance.sample([answer, trial.wrong], 2))
        return Question(*_sides(trial), choices, answer, trial.example.credit)


def _sides(trial: _Trial) -> tuple[str, str]:
    return trial.example.text[: trial.start], trial.example.text[trial.end :]
