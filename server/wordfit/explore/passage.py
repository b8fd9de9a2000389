"""The sentence at a place in a document, as the dictionary and the parser read it."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from wordfit.checker.as_written import from_tidy
from wordfit.checker.findings import Edit, Suggestion
from wordfit.checker.proposals import Proposal
from wordfit.checker.writing import applied
from wordfit.document import is_safe
from wordfit.explore.fit import Fit
from wordfit.formats.extract import extract
from wordfit.formats.prose import PLACEHOLDER
from wordfit.language.content_words import class_at
from wordfit.language.parse import Parse
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import source_offsets, tidy

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

_SPELLING_REACH = 20_000  # characters on each side


class Passage:
    """`sentence` is tidy prose: the one that holds the place, or else the last before it, or else empty."""

    def __init__(self, source: str, format: str, offset: int, parse: Callable[[str], Parse]) -> None:
        self.source = source
        self._parse = parse
        self._prose = extract(source, format)
        at, self._start, end = self._prose.from_source(offset), 0, 0
        for span in sentence_spans(self._prose.text):
            if span[0] > at:
                break
            self._start, end = span
        self._written = self._prose.text[self._start : end]
        self.sentence, self._offsets = tidy(self._written), source_offsets(self._written)

    @cached_property
    def parse(self) -> Parse:
        return self._parse(self.sentence)

    def token_at(self, offset: int) -> int | None:
        """The word of prose that holds or touches a source offset."""
        last = self.token_before(offset + 1)
        for token in (last, last - 1):
            if token >= 0 and self.parse.words[token].isalpha() and self.can_replace(token):
                start, end = self.span(token)
                if start <= offset <= end:
                    return token
        return None

    def token_before(self, offset: int) -> int:
        """The last token that starts before a source offset, or -1."""
        at = bisect_left(self._offsets, self._prose.from_source(offset) - self._start)
        return bisect_right(self.parse.starts, at - 1) - 1

    def span(self, token: int) -> tuple[int, int]:
        """In the source."""
        return self._prose.to_source(*self._prose_span(token))

    def can_replace(self, token: int) -> bool:
        return self._prose.can_replace(*self._prose_span(token))

    def word_class(self, token: int) -> str | None:
        return class_at(self.parse, token)

    def _prose_span(self, token: int) -> tuple[int, int]:
        start, end = self.parse.span(token)
        return self._start + self._offsets[start], self._start + self._offsets[end - 1] + 1


class OpenPassage(Passage):
    """One that words can be written into, by the checker's own writer."""

    def __init__(self, source: str, format: str, offset: int, checker: "Checker") -> None:
        super().__init__(source, format, offset, lambda _: self.offers.sentence.parse)
        self._has_markup = format != "text"
        self.offers = checker.offers(self.sentence)
        self.fit = Fit(self.offers.sentence, self.offers.known)

    def tokens_in(self, start: int, end: int) -> range:
        """Those of a selection, or the one at or before a cursor. The sentence must have one."""
        first = self.token_at(start + len(self.source[start:end]) - len(self.source[start:end].lstrip()))
        first = max(0, self.token_before(start)) if first is None else first
        return range(first, max(first, self.token_before(end)) + 1)

    def is_before_a_sentence(self, offset: int) -> bool:
        """Whether a new one would begin at this source offset, with nothing written of it yet."""
        before, after = self.source[:offset], self.source[offset:].partition("\n")[0]
        if after.strip() or before[-1:].strip("\ufeff").strip():
            return False
        gap = before[len(before.rstrip()) :]
        return not self.sentence or self.sentence.rstrip("\"')")[-1:] in (".", "!", "?") or gap.count("\n") > 1

    def written(self, proposal: Proposal) -> Suggestion | None:
        """With edits of the tidy sentence. None where the words cannot be made to fit."""
        return self.offers.written(proposal, self.is_british)

    def in_source(self, offer: Suggestion) -> Suggestion | None:
        """None where it would harm the markup."""
        move, case = from_tidy(self._written, self._start), self._in_case
        edits = [Edit(*move(edit.start, edit.end), case(edit.text)) for edit in offer.edits]
        if not is_safe(edits, self._prose, self._has_markup):
            return None
        moved = tuple(Edit(*self._prose.to_source(edit.start, edit.end), edit.text) for edit in edits)
        return replace(offer, text=case(offer.text), phrase=self._shown(offer.phrase), edits=moved)

    def before_and_after(self, offer: Suggestion) -> tuple[str, str]:
        """The sentence, to show."""
        return self._shown(self.sentence), self._shown(applied(self.sentence, offer.edits))

    @cached_property
    def is_british(self) -> bool:
        vote = self.fit.vocabulary.spelling_vote
        around = self._prose.text[max(0, self._start - _SPELLING_REACH) : self._start + _SPELLING_REACH]
        return (vote(self.sentence) or vote(around)) > 0

    def _in_case(self, text: str) -> str:
        return text.upper() if self._written.isupper() and len(self._written) > 1 else text

    def _shown(self, text: str) -> str:
        return self._in_case(text.replace(PLACEHOLDER, "…"))
