"""The one API that every front end calls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordfit.checker.as_written import from_tidy
from wordfit.checker.cache import FAILED, SentenceCache
from wordfit.checker.explaining import explained
from wordfit.checker.explanation import Explanation
from wordfit.checker.findings import Engine, Finding, Sensitivity
from wordfit.checker.offers import Offers
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import tidy


class Checker:
    """Use it from one thread at a time. It spreads its work over `threads` of its own."""

    def __init__(self, engine: Engine, sentences: SentenceChecker, threads: int = 1) -> None:
        self.engine = engine
        self.thresholds = sentences.scales.thresholds
        self._sentences = sentences
        self._cache = SentenceCache(sentences, threads)

    def draft(self, text: str, sensitivity: Sensitivity = "normal") -> "Draft":
        return Draft(self._sentences, self._cache, text, sensitivity)

    def check(self, text: str, sensitivity: Sensitivity = "normal") -> list[Finding]:
        draft = self.draft(text, sensitivity)
        draft.advance(sentences=draft.pending)
        if draft.failures:
            raise RuntimeError(f"the sentences at {draft.failures} could not be checked")
        return draft.findings()

    def offers(self, sentence: str) -> Offers:
        """For a tidy sentence."""
        return Offers(self._sentences, self._cache, sentence)

    def explain(self, text: str) -> list[Explanation]:
        findings, explanations = {(f.start, f.confidence): f for f in self.check(text)}, []
        for start, end in sentence_spans(text):
            sentence = text[start:end]
            move = from_tidy(sentence, start)
            for found in explained(self._sentences, tidy(sentence)):
                a, b = move(found.start, found.end)
                finding = findings.get((a, round(found.confidence, 3)))
                explanations.append(replace(found, start=a, end=b, finding=finding))
        return explanations


class Draft:
    """One version of a text, checked a few sentences at a time."""

    def __init__(self, checker: SentenceChecker, cache: SentenceCache, text: str, sensitivity: Sensitivity) -> None:
        self._checker, self._cache, self._sensitivity = checker, cache, sensitivity
        self._sentences = [(start, text[start:end]) for start, end in sentence_spans(text)]
        self._results = cache.known([sentence for _, sentence in self._sentences], sensitivity)
        self._waiting = [entry for entry in reversed(self._sentences) if entry[1] not in self._results]
        self._near = 0  # `_waiting` ends with the sentence nearest to this offset
        self.british = False  # settles the spelling where the text does not

    @property
    def pending(self) -> int:
        return len(self._waiting)

    @property
    def failures(self) -> list[tuple[int, int]]:
        return [(start, start + len(text)) for start, text in self._sentences if self._results.get(text) is FAILED]

    @property
    def spelling_vote(self) -> int:
        """Above zero if the sentences checked so far are spelt the British way."""
        return sum(result.spelling_vote for result in self._results.values()) or int(self.british)

    def advance(self, near: int = 0, sentences: int = 64) -> None:
        if near != self._near:
            self._near = near
            self._waiting.sort(key=lambda entry: -max(entry[0] - near, near - entry[0] - len(entry[1]), 0))
        self.advance_together([self], sentences)

    @staticmethod
    def advance_together(drafts: Sequence["Draft"], sentences: int) -> None:
        """For drafts of one checker and sensitivity. Short texts keep all cores busy only if they share batches."""
        taken: list[tuple[Draft, str]] = []
        for draft in drafts:
            taken += [(draft, draft._waiting.pop()[1]) for _ in range(min(sentences - len(taken), draft.pending))]
        results = drafts[0]._cache.checked([sentence for _, sentence in taken], drafts[0]._sensitivity)
        for draft, sentence in taken:
            draft._results[sentence] = results[sentence]

    def findings(self) -> list[Finding]:
        return [finding.shifted(start) for start, finding in self.by_sentence()]

    def by_sentence(self) -> Iterator[tuple[int, Finding]]:
        """Each finding in its sentence's own offsets, after the offset of that sentence."""
        document_vote = self.spelling_vote
        for start, sentence in self._sentences:
            if (result := self._results.get(sentence)) and result.american:
                for finding in result.british if (result.spelling_vote or document_vote) > 0 else result.american:
                    yield start, finding
