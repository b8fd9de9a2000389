"""A source in some format, checked as prose and reported in the source's own offsets."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from wordfit.checker.findings import Edit, Finding, Sensitivity, Suggestion
from wordfit.formats.annotated import Markup
from wordfit.formats.extract import extract
from wordfit.formats.prose import PLACEHOLDER, Prose

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

_PLAIN_WORDS = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")
_PLACEHOLDER = re.compile(PLACEHOLDER, re.IGNORECASE)


class Document:
    """Raises WordfitError for a source past the size limit, or one that is not in its format at all."""

    def __init__(
        self,
        checker: "Checker",
        source: str,
        format: str,
        sensitivity: Sensitivity = "normal",
        markup: Sequence[Markup] = (),
    ) -> None:
        self.prose = extract(source, format, markup)
        self._has_markup = format != "text" or bool(markup)
        self.draft = checker.draft(self.prose.text, sensitivity)

    @property
    def pending(self) -> int:
        """The number of sentences not yet checked."""
        return self.draft.pending

    @property
    def failures(self) -> list[tuple[int, int]]:
        """The spans of the sentences whose check raised."""
        return sorted(self.prose.to_source(start, end) for start, end in self.draft.failures)

    def advance(self, near: int = 0, sentences: int = 64) -> None:
        """Check some pending sentences, the nearest to source offset `near` first."""
        self.draft.advance(near=self.prose.from_source(near), sentences=sentences)

    def findings(self) -> list[Finding]:
        """The findings so far, in source order, each with only the fixes that leave the markup whole."""
        findings = (
            self._in_plain_source(finding, start) or self._in_source(finding.shifted(start))
            for start, finding in self.draft.by_sentence()
        )
        return sorted(filter(None, findings), key=lambda finding: finding.start)

    def _in_plain_source(self, finding: Finding, sentence_start: int) -> Finding | None:
        """A quick way to what `_in_source` gives, for the usual finding, with no markup among its words."""
        start, end, wording = finding.start, finding.end, f"{finding.key} {finding.phrase}"
        for fix in finding.suggestions:
            start, end = min(start, fix.edits[0].start), max(end, fix.edits[-1].end)
            wording += f" {fix.phrase}"
            for edit in fix.edits if self._has_markup else ():
                if not (edit.text.isalpha() or _are_plain_words(edit.text)):
                    return None
        shift = self.prose.shift_of(sentence_start + start, sentence_start + end)
        return None if shift is None or _PLACEHOLDER.search(wording) else finding.shifted(sentence_start + shift)

    def _in_source(self, finding: Finding) -> Finding | None:
        fixes = tuple(
            _presentable(fix) for fix in finding.suggestions if is_safe(fix.edits, self.prose, self._has_markup)
        )
        if not fixes or _PLACEHOLDER.search(finding.key):
            return None
        phrase = _PLACEHOLDER.sub("…", finding.phrase)
        return replace(finding, pair=finding.pair and phrase, phrase=phrase, suggestions=fixes).moved(
            self.prose.to_source
        )


def is_safe(edits: Sequence[Edit], prose: Prose, has_markup: bool) -> bool:
    """Whether these edits of the prose leave the markup whole."""
    growth = sum(len(edit.text) - (edit.end - edit.start) for edit in edits)
    return all(
        prose.can_replace(edit.start, edit.end, growth) and (not has_markup or _is_inert(edit, prose)) for edit in edits
    )


def _is_inert(edit: Edit, prose: Prose) -> bool:
    """Whether the new text cannot be read as markup, nor leave an empty pair of marks behind."""
    if edit.text:
        return _are_plain_words(edit.text)
    neighbours = [(edit.start - 1, edit.end), (edit.start, edit.end + 1)]
    return any(prose.can_replace(a, b) for a, b in neighbours if a >= 0 and b <= len(prose.text))


def _are_plain_words(text: str) -> bool:
    return _PLAIN_WORDS.fullmatch(text.strip(" ")) is not None


def _presentable(fix: Suggestion) -> Suggestion:
    return replace(fix, phrase=_PLACEHOLDER.sub("…", fix.phrase))
