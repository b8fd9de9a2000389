"""Read the lexicon's pattern rules. `models/lexicon/README.md` has the format."""

import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from recipes.lexicon.classes import MAX_REASON, Classes, items, source_lines
from recipes.lexicon.shared_notes import SharedNotes
from wordfit.evidence.pattern_rules import SIDE, UNCOUNTABLE, PatternRule, PatternRules
from wordfit.language.patterns import LABELS, Labels, Pattern, read_pattern
from wordfit.language.vocabulary import TAGS, Vocabulary

_RULE = re.compile(
    r"(?P<weak>\? )?(?P<before>[^\[\]|]*)"
    r"\[(?:(?P<table>@[a-z0-9-]+)|(?P<wrong>(?:[^\[\]]* )?)>(?P<right> [^\[\]>]*|))\]"
    r"(?P<after>[^\[\]|]*)\|(?P<reason>[^|]+)(?:\| *unless (?P<unless>[^|]+))?"
    r"(?:\| *example (?P<example>[^|]+))?"
)
_TOKEN = re.compile(r"\w+(?=n't)|n't|'?\w+|\S")
_FORM = re.compile(r"[a-z0-9'.%$,:;-]+~?")


class PatternReader:
    """Gathers rules and their faults. A file's name, up to any hyphen, is the kind of its rules."""

    def __init__(self, classes: Classes, shared: SharedNotes, vocabulary: Vocabulary) -> None:
        self._classes, self._shared, self._vocabulary = classes, shared, vocabulary
        self._other_forms = defaultdict(list)
        for forms in vocabulary.other_forms.values():
            for form, word in forms.items():
                self._other_forms[word].append(form)
        self.rules: dict[str, PatternRule] = {}  # by place
        self.faults: list[str] = []
        self._places: dict[tuple[str, ...], str] = {}

    def read(self, paths: Iterable[Path]) -> None:
        for path in paths:
            for place, line in source_lines(path):
                try:
                    rule = self._rule(path.stem.partition("-")[0], line)
                    self._claim(rule, place)
                    self.rules[place] = rule
                except ValueError as fault:
                    self.faults.append(f"{place}: {fault}")

    def matcher(self, rules: list[PatternRule]) -> PatternRules:
        names = {name for name in self._classes if name == UNCOUNTABLE or name.startswith(SIDE)}
        for rule in rules:
            pattern = read_pattern(rule.pattern)
            for step in (*pattern.before, *pattern.wrong, *pattern.after):
                names |= step.any_of | step.also
            names.update(rule.unless)
        classes_of = defaultdict(list)
        for name in sorted(name for name in names if name[0] == "@" or name[-1] == "~"):
            for form in self.forms_of(name):
                classes_of[form].append(name)
        tables = {rule.table: self._table(rule.table) for rule in rules if rule.table}
        return PatternRules(rules, dict(classes_of), tables)

    def forms_of(self, label: str) -> list[str]:
        if label[0] == "@":
            members = (member.partition(">")[0].strip() for member in self._classes[label])
            return sorted({form for member in members for form in self.forms_of(member)})
        if label[-1] != "~":
            return [label]
        words = [word for c in TAGS if (word := self._vocabulary.number(label[:-1], c)) is not None]
        forms = {form for word in words for form in (*self._vocabulary.forms[word], *self._other_forms[word]) if form}
        return sorted(forms | {label[:-1]} | ({"am", "are", "were", "'m", "'re"} if label == "be~" else set()))

    def _rule(self, kind: str, line: str) -> PatternRule:
        if not (parts := _RULE.fullmatch(line)):
            raise ValueError("expected 'words [wrong > right] words | reason', with spaces around the >")
        table, unless = parts["table"] or "", items(parts["unless"] or "")
        reason, example = self._shared.resolved(parts["reason"].strip()), (parts["example"] or "").strip()
        text = " ".join(f"{parts['before']}[{table or parts['wrong'].strip()}]{parts['after']}".split())
        pattern, fixes = read_pattern(text), [] if table else items(parts["right"]) or [""]
        fixes = [fix.replace("∅", "") for fix in fixes]
        for step in (*pattern.before, *pattern.wrong, *pattern.after):
            self._check_labels(step.any_of | step.also)
        self._check_labels(unless)
        for word in " ".join(self._table(table).values() if table else fixes).split():
            if not self._is_known(word):
                raise ValueError(f"the fix has an unknown word: {word}")
        if len(fixes) > 3 or any(len(fix.split()) > 4 for fix in fixes) or len(pattern.wrong) > 4:
            raise ValueError("a rule has at most three fixes, and changes at most four words")
        if any(len(pattern.wrong) == 1 and fix in pattern.wrong[0].any_of for fix in fixes):
            raise ValueError("a fix is the wrong word itself")
        if not 0 < len(reason) <= MAX_REASON:
            raise ValueError(f"the reason must have 1 to {MAX_REASON} characters")
        if not (named := [labels for labels in pattern.needs if labels.isdisjoint(LABELS)]):
            raise ValueError("a pattern must name a word or a class")
        trigger = sorted(min(named, key=self._frequency))
        if example and not self._shows(example, pattern, self._table(table).values() if table else fixes):
            raise ValueError("the example does not hold the pattern's words with a fix")
        return PatternRule(kind, text, fixes, table, reason, unless, not parts["weak"], trigger, example=example)

    def _shows(self, example: str, pattern: Pattern, fixes: Iterable[str]) -> bool:
        tokens = {*_TOKEN.findall(example.lower()), *example.lower().rstrip(".?!").split()}

        def holds(label: str) -> bool:
            return label in LABELS or label[0] == "#" or not tokens.isdisjoint(self.forms_of(label.lower()))

        needed = [step.any_of for step in (*pattern.before, *pattern.after) if step.least and not step.negated]
        return all(any(map(holds, labels)) for labels in needed) and any(all(map(holds, f.split())) for f in fixes)

    def _claim(self, rule: PatternRule, place: str) -> None:
        """Two rules on the same words would conflict, or one would be dead."""
        before, _, rest = rule.pattern.partition("[")
        wrong, _, after = rest.partition("]")
        for choice in wrong.split("/") if " " not in wrong else [wrong]:
            if (first := self._places.setdefault((before, choice, after), place)) != place:
                raise ValueError(f"{first} has the same pattern")

    def _check_labels(self, labels: Iterable[str]) -> None:
        for label in labels:
            if not (label in LABELS or label in self._classes or _FORM.fullmatch(label)):
                raise ValueError(f"not a lower-case word, a known class or a known label: {label}")
            if label[-1] == "~" and not self._is_known(label):
                raise ValueError(f"no forms are known of {label}; list them instead")

    def _is_known(self, word: str) -> bool:
        if word[-1] == "~":
            return any(self._vocabulary.number(word[:-1], word_class) is not None for word_class in TAGS)
        return re.fullmatch(r"[A-Za-z'-]+|#[1-4]", word) is not None

    def _table(self, name: str) -> dict[str, str]:
        rows = [member.partition(">") for member in self._classes.get(name, [""])]
        if not all(arrow for _, arrow, _ in rows):
            raise ValueError(f"{name} is not a table of 'wrong>right'")
        return {form: right.strip() for wrong, _, right in rows for form in self.forms_of(wrong.strip())}

    def _frequency(self, labels: Labels) -> int:
        vocabulary, total = self._vocabulary, 0
        for form in {form for label in labels for form in self.forms_of(label)}:
            words = [word for word_class in TAGS if (word := vocabulary.find(form, word_class)) is not None]
            is_function_word = len(form) <= 4 and form in vocabulary.other_words
            total += 10**6 if is_function_word else max((vocabulary.counts[word] for word in words), default=5000)
        return total
