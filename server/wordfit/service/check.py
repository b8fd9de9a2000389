"""The check of one text: in short steps for a server, or in large ones shared with other texts."""

import time
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress
from operator import itemgetter

from wordfit.checker.findings import Finding, Suggestion
from wordfit.formats.prose import PLACEHOLDER, Prose
from wordfit.language.function_words import has_function_word
from wordfit.service import hints
from wordfit.service.engines import Engines
from wordfit.service.ignore_entries import Entry, Surroundings, WaysToIgnore, ways_to_ignore
from wordfit.service.text import Text

_STEP_SECONDS = 0.06
_CHECKING_PER_OUTCOME = 20  # in time. An outcome costs in proportion to the whole text, so long ones get fewer
_FEWEST_SENTENCES, _MOST_SENTENCES = 4, 128
_SENTENCES_TOGETHER = 512
_MOST_GARBLED = 0.1  # of a text's characters


@dataclass(frozen=True, slots=True)
class Outcome:
    """What is known of a text so far, in its source's offsets."""

    findings: list[Finding]  # to show
    ignored: list[tuple[Finding, list[Entry]]]  # each with the entries that hide it
    failed: list[tuple[int, int]]  # the sentences whose check raised
    complete: bool
    unreadable: str | None  # why the lack of findings says nothing about the writing
    surroundings: Surroundings

    def ways_to_ignore(self, finding: Finding) -> WaysToIgnore:
        return ways_to_ignore(finding, self.surroundings)

    def sentences(self) -> list[str]:
        """The one that holds each finding, without its markup."""
        return _sentences_of(self.findings, self.surroundings.prose)


class Pace:
    """How many sentences fit in one step, at the speed of the last."""

    def __init__(self) -> None:
        self.sentences = _FEWEST_SENTENCES

    def note(self, sentences: int, seconds: float) -> None:
        fitting = int(sentences * _STEP_SECONDS / max(seconds, 1e-6))
        self.sentences = max(_FEWEST_SENTENCES, min(fitting, 2 * self.sentences, _MOST_SENTENCES))


class Check:
    """Raises WordfitError if no engine works, or the text is too long or not in its format at all."""

    def __init__(self, engines: Engines, text: Text) -> None:
        self._engines, self._text, self._settings = engines, text, text.preferences.settings
        self._pace = Pace()
        self._outcome_due = 0.0
        self._begin()

    @property
    def pending(self) -> int:
        """The number of sentences not yet checked."""
        return self._document.pending

    def step(self, near: int = 0) -> Outcome | None:
        """Check the sentences nearest to `near` for a moment. The first step and the last always give an outcome."""
        started = time.perf_counter()
        self._advance(near, self._pace.sentences)
        self._pace.note(self._pace.sentences, time.perf_counter() - started)
        return self.outcome_if_due()

    def outcome_if_due(self) -> Outcome | None:
        now = time.perf_counter()
        if now < self._outcome_due and self.pending:
            return None
        outcome = self.outcome()
        self._outcome_due = now + _CHECKING_PER_OUTCOME * (time.perf_counter() - now)
        return outcome

    def start_at(self, near: int) -> None:
        """Have shared steps take the sentences nearest to `near` first."""
        self._document.advance(near, sentences=0)

    @staticmethod
    def step_together(checks: Sequence["Check"], sentences: int = _SENTENCES_TOGETHER) -> None:
        """Earlier texts are served first. Short ones keep all cores busy only if they share batches."""
        from wordfit.checker.checker import Draft

        batches: dict[object, list[Check]] = {}
        for check in checks:
            batches.setdefault((check._checker, check._settings.sensitivity), []).append(check)
        for together in batches.values():
            Draft.advance_together([check._document.draft for check in together], sentences)
            if any(check._document.failures for check in together) and together[0]._engine_broke():
                for check in together:
                    check._begin()

    @staticmethod
    def fill_a_step(checks: Sequence["Check"]) -> bool:
        return sum(check.pending for check in checks) >= _SENTENCES_TOGETHER

    def finish(self) -> Outcome:
        while self.pending:
            Check.step_together([self])
        return self.outcome()

    def outcome(self) -> Outcome:
        text, document = self._text, self._document
        surroundings = Surroundings(text.source, document.prose, text.address)
        found = [finding for finding in document.findings() if finding.kind not in self._settings.kinds_off]
        found = _in_english(found, document.prose) if text.may_be_foreign else found
        found = hints.findings(found, self._settings)
        shown, ignored = text.preferences.ignores.sort_out(found, surroundings)
        unreadable = None if found or self.pending else _unreadable(text.source, document.prose.text)
        return Outcome(shown, ignored, document.failures, not self.pending, unreadable, surroundings)

    def better_words(self, start: int, end: int) -> tuple[Suggestion, ...]:
        """Other words that fit in place of the selected one, which need not be wrong."""
        from wordfit.explore.better_words import better_words
        from wordfit.explore.passage import OpenPassage

        if (selected := self._text.source[start:end]).strip():
            start += len(selected) - len(selected.lstrip())
        passage = OpenPassage(self._text.source, self._text.format, start, self._checker)
        token = passage.token_at(start)
        return () if token is None or self.withholds(*passage.span(token)) else tuple(better_words(passage, token))

    def withholds(self, start: int, end: int) -> bool:
        """Whether hints forbid an offer of words for this span."""
        if not self._settings.hints:
            return False
        self._advance(start, _FEWEST_SENTENCES)
        return any(hints.would_answer(each, self._text.source, start, end) for each in self.outcome().findings)

    def _begin(self) -> None:
        from wordfit.document import Document

        self._checker, self.engine = self._engines.checker(self._settings.engine)
        text = self._text
        self._document = Document(self._checker, text.source, text.format, self._settings.sensitivity, text.markup)
        self._document.draft.british = text.british

    def _advance(self, near: int, sentences: int) -> None:
        self._document.advance(near, sentences)
        if self._document.failures and self._engine_broke():
            self._begin()
            self._document.advance(near, sentences)

    def _engine_broke(self) -> bool:
        return self._engines.drop_if_broken(self._checker)


def _sentences_of(findings: list[Finding], prose: Prose) -> list[str]:
    from wordfit.language.sentences import sentence_spans

    spans = list(sentence_spans(prose.text)) if findings else []
    places = (bisect_right(spans, prose.from_source(finding.start), key=itemgetter(0)) - 1 for finding in findings)
    return [prose.text[slice(*spans[place])].replace(PLACEHOLDER, "…") for place in places]


def _in_english(findings: list[Finding], prose: Prose) -> list[Finding]:
    return list(compress(findings, map(has_function_word, _sentences_of(findings, prose))))


def _unreadable(source: str, prose: str) -> str | None:
    if source.count("\0") + source.count("\ufffd") > _MOST_GARBLED * len(source):
        return "This is not a text file, or it was opened with the wrong encoding."
    if any(map(str.isalpha, source)) and not any(map(str.isalpha, prose.replace(PLACEHOLDER, ""))):
        return "Wordfit found only code or markup here, or checking is switched off."
    return None
