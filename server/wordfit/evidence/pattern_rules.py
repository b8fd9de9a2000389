"""The lexicon's rules on words in a row: prepositions, word forms, countability, adverbs and set phrases."""

import json
import lzma
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from wordfit.language.parse import Parse
from wordfit.language.patterns import labelled, read_pattern

UNCOUNTABLE = "@uncountable"
SIDE = "@side-"  # "@side-trend-up" and "@side-trend-down" are two sides of one scale


class PatternRule(NamedTuple):
    kind: str
    pattern: str  # with only the wrong words in its brackets
    fixes: list[str]  # best first; "make~" takes the wrong word's form
    table: str  # where each wrong word has its own fix: the name of that table
    reason: str
    unless: list[str]
    firm: bool
    trigger: list[str]  # the labels of the pattern's rarest step
    corpus_matches: int = 0
    example: str = ""  # model-written


class PatternMatch(NamedTuple):
    rule: PatternRule
    start: int
    end: int
    fixes: list[str]


class PatternRules:
    def __init__(
        self, rules: list[PatternRule], classes_of: dict[str, list[str]], tables: dict[str, dict[str, str]]
    ) -> None:
        """`classes_of` gives a form's "@class" and "lemma~" labels."""
        self.rules, self.classes_of, self.tables = rules, classes_of, tables
        self._by_trigger: dict[str, list[int]] = defaultdict(list)
        for number, rule in enumerate(rules):
            for label in rule.trigger:
                self._by_trigger[label].append(number)

    @classmethod
    def load(cls, path: Path) -> Self:
        stored = json.loads(lzma.decompress(path.read_bytes()))
        return cls([PatternRule(*fields) for fields in stored["rules"]], stored["classes_of"], stored["tables"])

    def is_uncountable(self, form: str) -> bool:
        return UNCOUNTABLE in self.classes_of.get(form, ())

    def are_opposed(self, form: str, other: str) -> bool:
        """Whether one in place of the other would change the facts, as "remained" for "rose" does."""
        first, second = ({name for name in self.classes_of.get(f, ()) if name.startswith(SIDE)} for f in (form, other))
        scales = [{name.rpartition("-")[0] for name in sides} for sides in (first, second)]
        return first.isdisjoint(second) and not scales[0].isdisjoint(scales[1])

    def matches(self, parse: Parse) -> Iterator[PatternMatch]:
        tokens = labelled(parse, self.classes_of)
        present = frozenset().union(*tokens)
        for number in sorted({number for label in present for number in self._by_trigger.get(label, ())}):
            rule = self.rules[number]
            pattern = read_pattern(rule.pattern)
            if not any(map(present.isdisjoint, pattern.needs)) and present.isdisjoint(rule.unless):
                for start, end in pattern.matches(tokens):
                    fixes = [self.tables[rule.table][parse.words[start].lower()]] if rule.table else rule.fixes
                    yield PatternMatch(rule, start, end, fixes)
