"""The one API that every front end calls."""

from bisect import bisect_left
from collections import OrderedDict
from collections.abc import Callable, Iterator
from dataclasses import replace

from threadpoolctl import ThreadpoolController

from wordfit.checker.explanation import Explanation
from wordfit.checker.findings import Engine, Finding, Sensitivity
from wordfit.checker.sentence_checker import SentenceChecker, Verdict
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import source_offsets, tidy

CACHED_SENTENCES = 20_000
BATCH_SENTENCES = 128
_FAILED = Verdict((), (), 0)


class Checker:
    """Use it from one thread at a time."""

    def __init__(self, engine: Engine, sentences: SentenceChecker) -> None:
        self.engine = engine
        self.thresholds = sentences.judge.thresholds
        self._sentences = sentences
        self._thread_pools = ThreadpoolController()
        self._cache: OrderedDict[str, Verdict] = OrderedDict()

    def draft(self, text: str) -> "Draft":
        return Draft(self, text)

    def check(self, text: str, sensitivity: Sensitivity = "normal") -> list[Finding]:
        draft = self.draft(text)
        draft.advance(sentences=draft.pending)
        if draft.failures:
            raise RuntimeError(f"the sentences at {draft.failures} could not be checked")
        return draft.findings(sensitivity)

    def explain(self, text: str) -> list[Explanation]:
        findings, explanations = self.check(text), []
        for start, end in sentence_spans(text):
            sentence = text[start:end]
            move = _from_tidy(sentence, start)
            for found in self._sentences.explain(tidy(sentence)):
                a, b = move(found.start, found.end)
                finding = next(
                    (f for f in findings if f.start == a and f.confidence == round(found.confidence, 3)), None
                )
                explanations.append(replace(found, start=a, end=b, finding=finding))
        return explanations

    def alternatives(self, text: str, offset: int) -> Finding | None:
        """Words that could replace the adjective, noun or verb at an offset, whether or not it is wrong."""
        for start, end in sentence_spans(text):
            if start <= offset <= end:
                sentence, british = text[start:end], self.draft(text).spelling_vote > 0
                found = self._sentences.alternatives(
                    tidy(sentence), bisect_left(source_offsets(sentence), offset - start), british
                )
                return found and _as_written(found, sentence).shifted(start)
        return None

    def known(self, sentence: str) -> Verdict | None:
        verdict = self._cache.get(sentence)
        if verdict is not None:
            self._cache.move_to_end(sentence)
        return verdict

    def verdicts(self, sentences: list[str]) -> list[Verdict]:
        try:
            # Our matrices are small, and idle BLAS threads spin on the cores that the encoder and the editor need.
            with self._thread_pools.limit(limits=1, user_api="blas"):
                verdicts = self._sentences.check([tidy(sentence) for sentence in sentences])
        except Exception:  # a fault in one sentence must cost only that sentence; `Draft.failures` reports it
            return [_FAILED] if len(sentences) == 1 else [self.verdicts([sentence])[0] for sentence in sentences]
        for index, (sentence, verdict) in enumerate(zip(sentences, verdicts, strict=True)):
            american, british = (tuple(_as_written(f, sentence) for f in found) for found in verdict[:2])
            verdicts[index] = self._cache[sentence] = Verdict(american, british, verdict.spelling_vote)
        while len(self._cache) > CACHED_SENTENCES:
            self._cache.popitem(last=False)
        return verdicts


class Draft:
    """One version of a text, checked a few sentences at a time."""

    def __init__(self, checker: Checker, text: str) -> None:
        self._checker = checker
        self._sentences = [(start, text[start:end]) for start, end in sentence_spans(text)]
        self._verdicts = {sentence: verdict for _, sentence in self._sentences if (verdict := checker.known(sentence))}
        self._waiting = [entry for entry in reversed(self._sentences) if entry[1] not in self._verdicts]
        self._near = 0  # `_waiting` ends with the sentence nearest to this offset

    @property
    def pending(self) -> int:
        return len(self._waiting)

    @property
    def failures(self) -> list[tuple[int, int]]:
        return [(start, start + len(text)) for start, text in self._sentences if self._verdicts.get(text) is _FAILED]

    @property
    def spelling_vote(self) -> int:
        """Above zero if the sentences checked so far are spelt the British way."""
        return sum(verdict.spelling_vote for verdict in self._verdicts.values())

    def advance(self, near: int = 0, sentences: int = 64) -> None:
        if near != self._near:
            self._near = near
            self._waiting.sort(key=lambda entry: -max(entry[0] - near, near - entry[0] - len(entry[1]), 0))
        taken = dict.fromkeys(self._waiting.pop()[1] for _ in range(min(sentences, self.pending)))
        new = [sentence for sentence in taken if sentence not in self._verdicts]
        for start in range(0, len(new), BATCH_SENTENCES):
            batch = new[start : start + BATCH_SENTENCES]
            self._verdicts.update(zip(batch, self._checker.verdicts(batch), strict=True))

    def findings(self, sensitivity: Sensitivity = "normal") -> list[Finding]:
        return [finding.shifted(start) for start, finding in self.by_sentence(sensitivity)]

    def by_sentence(self, sensitivity: Sensitivity) -> Iterator[tuple[int, Finding]]:
        """Each finding in its sentence's own offsets, after the offset of that sentence."""
        threshold, document_vote = self._checker.thresholds[sensitivity], self.spelling_vote
        for start, sentence in self._sentences:
            if (verdict := self._verdicts.get(sentence)) and verdict.american:
                for finding in verdict.british if (verdict.spelling_vote or document_vote) > 0 else verdict.american:
                    if finding.confidence >= threshold:
                        yield start, finding


def _from_tidy(sentence: str, shift: int = 0) -> Callable[[int, int], tuple[int, int]]:
    offsets = source_offsets(sentence)

    def move(start: int, end: int) -> tuple[int, int]:
        # A span that ends with a space takes the whole run of white space that it stands for.
        after_space = end < len(offsets) and sentence[offsets[end - 1]].isspace()
        return shift + offsets[start], shift + (offsets[end] if after_space else offsets[end - 1] + 1)

    return move


def _as_written(finding: Finding, sentence: str) -> Finding:
    """Put a finding on the tidy form back on the sentence, in its capitals."""
    finding = finding.moved(_from_tidy(sentence))
    if sentence.isupper():
        fixes = []
        for fix in finding.suggestions:
            edits = tuple(replace(edit, text=edit.text.upper()) for edit in fix.edits)
            fixes.append(replace(fix, text=fix.text.upper(), phrase=fix.phrase.upper(), edits=edits))
        finding = replace(finding, pair=finding.pair and finding.pair.upper(), suggestions=tuple(fixes))
    return replace(finding, word=sentence[finding.start : finding.end])
