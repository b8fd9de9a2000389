"""Check tidy sentences, each on its own."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordfit.checker.assessor import Assessor
from wordfit.checker.explanation import Explanation
from wordfit.checker.findings import Finding, Sensitivity, Suggestion
from wordfit.checker.fixes import FindingWriter, applied
from wordfit.checker.judge import Judge, fitting_alternatives, ranked, worth_offering
from wordfit.checker.screen import Screen
from wordfit.checker.slots import NONE, Slot
from wordfit.language.parse import Parse
from wordfit.language.parser import Parser


class Verdict(NamedTuple):
    """A sentence's findings in both spellings: the whole document decides which."""

    american: tuple[Finding, ...]
    british: tuple[Finding, ...]
    spelling_vote: int


class _Suspect(NamedTuple):
    slot: Slot
    confidence: float
    writer: FindingWriter
    fixes: dict[int, Suggestion]  # by word, best first


class SentenceChecker:
    def __init__(self, parser: Parser, assessor: Assessor, judge: Judge, screens: Mapping[Sensitivity, Screen]) -> None:
        self._parser, self._assessor, self.judge, self._screens = parser, assessor, judge, screens

    def check(self, sentences: Sequence[str], sensitivity: Sensitivity) -> list[Verdict]:
        """Several threads may call this at once."""
        parses = self._parser.parse(sentences)
        threshold, screen = self.judge.thresholds[sensitivity], self._screens.get(sensitivity)
        suspects = self._suspects(parses, self._assessor.slots(parses), threshold, screen)
        self._drop_fixes_that_would_be_reported(parses, suspects)
        found: list[list[_Suspect]] = [[] for _ in sentences]
        for suspect in suspects:
            if suspect.fixes:
                found[suspect.slot.sentence].append(suspect)
        return [self._verdict(sentence, its) for sentence, its in zip(sentences, found, strict=True)]

    def explain(self, sentence: str) -> list[Explanation]:
        parses, known = self._parser.parse([sentence]), self._assessor.knowledge
        assessment = self._assessor.assess(parses, self._assessor.slots(parses), everything=True)
        verdicts, lemmas, explanations = self.judge.weigh(assessment), known.vocabulary.lemmas, []
        for row, slot in enumerate(assessment.slots):
            writer = FindingWriter(parses[0], slot, known)
            neighbours = known.space.neighbours(*slot.pair) if slot.in_pair else {}
            explanations.append(
                Explanation(
                    *writer.span, writer.word, writer.pair, writer.relation,
                    features={name: float(values[row]) for name, values in verdicts.features.items()},
                    neighbours={
                        name: [(" ".join(lemmas[word] for word in words), cosine) for words, cosine in nearest]
                        for name, nearest in neighbours.items()
                    },
                    candidates=[(lemmas[word], fit) for word, fit in ranked(assessment, verdicts.fits, row)[:5]],
                    path=self.judge.detector.path(verdicts.features, row),
                    confidence=float(verdicts.confidence[row]),
                    threshold=self.judge.thresholds["normal"],
                    finding=None,
                )
            )  # fmt: skip
        return explanations

    def alternatives(self, sentence: str, offset: int, british: bool) -> Finding | None:
        """Other words for the one at an offset, right or wrong, as a finding with no confidence."""
        [parse] = self._parser.parse([sentence])
        slots = [s for s in self._assessor.slots([parse]) if parse.span(s.token)[0] <= offset <= parse.span(s.token)[1]]
        if not slots:
            return None
        slot = max(slots, key=lambda slot: (slot.rule is not None, slot.in_pair))
        writer = FindingWriter(parse, slot, self._assessor.knowledge)
        equals = self._assessor.knowledge.lexicon.equals(slot.word, slot.partner)
        words = fitting_alternatives(self._assessor.alternatives(parse, slot, equals), self.judge.ranker, equals)
        suspect = _Suspect(
            slot, 0.0, writer, {word: fix for word in words if (fix := writer.suggestion(word, british))}
        )
        self._drop_fixes_that_would_be_reported([parse], [suspect])
        return writer.finding(0.0, suspect.fixes.values()) if suspect.fixes else None

    def _suspects(
        self, parses: Sequence[Parse], slots: list[Slot], threshold: float, screen: Screen | None = None
    ) -> list[_Suspect]:
        """The words to report: of a pair's two words only the likelier, and each word once."""
        regional = self._assessor.knowledge.lexicon.regional
        cleared = {(slot.sentence, slot.token) for slot in slots if (slot.word, slot.partner) in regional}
        assessment = self._assessor.assess(parses, slots, screen=screen)
        verdicts = self.judge.weigh(assessment)
        suspects, taken = [], set()
        for row in np.argsort(-verdicts.confidence, kind="stable").tolist():
            slot, confidence = assessment.slots[row], round(float(verdicts.confidence[row]), 3)
            if confidence < threshold:
                break
            place = slot.sentence, slot.token
            if place in taken or place in cleared or (slot.sentence, slot.partner_token) in taken:
                continue
            writer = FindingWriter(parses[slot.sentence], slot, self._assessor.knowledge)
            offered = worth_offering(assessment, verdicts.fits, row, self._assessor.knowledge.relations)
            if fixes := {word: fix for word in offered if (fix := writer.suggestion(word, british=False))}:
                suspects.append(_Suspect(slot, confidence, writer, fixes))
                taken.add(place)
                cleared.add((slot.sentence, slot.partner_token))
        return suspects

    def _drop_fixes_that_would_be_reported(self, parses: Sequence[Parse], suspects: list[_Suspect]) -> None:
        trials = [(suspect, word, fix) for suspect in suspects for word, fix in suspect.fixes.items()]
        if not trials:
            return
        fixed = self._parser.parse(
            [applied(parses[suspect.slot.sentence].text, fix.edits) for suspect, _, fix in trials]
        )
        spans = [_pair_starts(parses[suspect.slot.sentence], suspect.slot, fix) for suspect, _, fix in trials]
        slots = []
        for slot in self._assessor.slots(fixed):
            starts, (new_word, partner) = fixed[slot.sentence].starts, spans[slot.sentence]
            with_new_word = slot.partner_token != NONE and starts[slot.partner_token] in new_word
            if starts[slot.token] in new_word or (starts[slot.token] == partner and with_new_word):
                slots.append(slot)
        for again in self._suspects(fixed, slots, self.judge.thresholds["high"]):
            suspect, word, _ = trials[again.slot.sentence]
            suspect.fixes.pop(word, None)

    def _verdict(self, sentence: str, suspects: list[_Suspect]) -> Verdict:
        suspects.sort(key=lambda suspect: suspect.slot.token)
        american, british = (
            tuple(
                s.writer.finding(s.confidence, filter(None, (s.writer.suggestion(w, variety) for w in s.fixes)))
                for s in suspects
            )
            for variety in (False, True)
        )
        return Verdict(american, british, self._assessor.knowledge.vocabulary.spelling_vote(sentence))


def _pair_starts(parse: Parse, slot: Slot, fix: Suggestion) -> tuple[range, int]:
    """In the fixed sentence: where the new word lies, and where its partner starts."""

    def moved(token: int) -> int:
        at = parse.starts[token]
        return at + sum(len(edit.text) - (edit.end - edit.start) for edit in fix.edits if edit.end <= at)

    return range(moved(slot.token), moved(slot.token) + len(fix.text)), NONE if slot.partner_token == NONE else moved(
        slot.partner_token
    )
