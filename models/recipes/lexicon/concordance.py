"""An index of parsed sentences, for finding what a pattern rule matches."""

import sqlite3
from collections.abc import Iterable, Iterator
from pathlib import Path

from recipes.lexicon.pattern_source import PatternReader
from wordfit.evidence.pattern_rules import PatternMatch, PatternRule
from wordfit.language.parse import Parse
from wordfit.language.patterns import LABELS, read_pattern

MOST_TRIED = 1500  # sentences for one rule; the count of its matches is scaled up from these
_MOST_PHRASES = 400


def write_concordance(path: Path, parses: Iterable[Parse]) -> None:
    path.unlink(missing_ok=True)
    with sqlite3.connect(path) as index:
        index.execute(
            "create virtual table sentences using fts5(words, tags unindexed, deps unindexed, heads unindexed)"
        )
        rows = (tuple("\t".join(map(str, column)) for column in (p.words, p.tags, p.deps, p.heads)) for p in parses)
        index.executemany("insert into sentences values (?, ?, ?, ?)", rows)
    index.close()


class Concordance:
    def __init__(self, path: Path, reader: PatternReader) -> None:
        self._index, self._reader = sqlite3.connect(path), reader

    def matches(self, rule: PatternRule) -> tuple[int, list[tuple[Parse, PatternMatch]]]:
        """About how many there are, and some of them."""
        found = [row for (row,) in self._index.execute("select rowid from sentences(?)", [self._query(rule)])]
        tried, matcher = found[:: len(found) // MOST_TRIED + 1], self._reader.matcher([rule])
        matches = [(parse, match) for parse in self._parses(tried) for match in matcher.matches(parse)]
        return round(len(matches) * len(found) / max(1, len(tried))), matches

    def _query(self, rule: PatternRule) -> str:
        """Every step that names words must be there, and neighbouring ones side by side."""
        pattern = read_pattern(rule.pattern)
        groups, last = [], list[str]()
        for step in (*pattern.before[::-1], *pattern.wrong, *pattern.after):
            named = step.least and not step.negated and step.any_of.isdisjoint(LABELS)
            forms = [form for label in step.any_of for form in self._reader.forms_of(label)] if named else []
            forms = forms if all(form.isalnum() for form in forms) else []
            together = [f"{a} {b}" for a in last for b in forms] if len(last) * len(forms) <= _MOST_PHRASES else []
            if phrases := together or forms:
                groups.append("(" + " OR ".join(f'"{phrase}"' for phrase in phrases) + ")")
            last = forms
        return " AND ".join(groups) or " OR ".join(f'"{f}"' for t in rule.trigger for f in self._reader.forms_of(t))

    def _parses(self, rows: list[int]) -> Iterator[Parse]:
        for row in rows:
            stored = self._index.execute("select * from sentences where rowid = ?", [row]).fetchone()
            words, tags, deps, heads = (column.split("\t") for column in stored)
            yield Parse("", words, [], tags, deps, list(map(int, heads)))
