"""What the context model is to learn from one sentence."""

import random
import re
from string import ascii_lowercase
from typing import NamedTuple

from recipes.marked import MarkedSentence, marks_in, unmarked
from wordfit.checker.slots import find_slots
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.forms import form_tag
from wordfit.language.vocabulary import TAGS, Vocabulary

TYPO_SHARE = 0.12  # of sentences
_VOWELS = "aeiouy"

Span = tuple[int, int]


class Lesson(NamedTuple):
    text: str
    sound: list[Span]
    wrong: dict[Span, tuple[str, float]]  # the form that belongs there, and how sure the error is


def planted_lesson(line: str) -> Lesson:
    text, wrong = unmarked(line), {(start, end): (fixes[0], 1.0) for start, end, fixes in marks_in(line)}
    return Lesson(text, [word.span() for word in re.finditer("[A-Za-z]{2,}", text) if word.span() not in wrong], wrong)


def learner_lesson(sentence: MarkedSentence, known: Knowledge, relabelled_certainty: float) -> Lesson:
    parse, vocabulary, wrong = sentence.parse, known.vocabulary, {}
    slots = find_slots(parse, 0, vocabulary, known.lexicon)
    # REALEC leaves most classic errors unmarked, and would teach the model to pass them.
    ruled = {slot.token for slot in slots if slot.rule and (slot.rule.firm or sentence.source == "realec")}
    for slot in slots:
        if rights := sentence.fixes.get(slot.token):
            form = vocabulary.inflect(rights[0], form_tag(parse, slot.token, slot.word, vocabulary))
            certainty = relabelled_certainty if slot.token in sentence.relabelled and slot.token not in ruled else 1.0
            wrong[parse.span(slot.token)] = form or vocabulary.lemmas[rights[0]], certainty
    sound = {slot.token for slot in slots} - sentence.fixes.keys() - sentence.doubtful - (ruled - sentence.confirmed)
    return Lesson(parse.text, [parse.span(token) for token in sorted(sound)], wrong)


class Typist:
    """Makes the slips that a spelling checker passes: "heath" for "health"."""

    def __init__(self, vocabulary: Vocabulary, generator: random.Random) -> None:
        self._vocabulary, self._generator = vocabulary, generator

    def with_typo(self, lesson: Lesson) -> Lesson:
        if self._generator.random() >= TYPO_SHARE:
            return lesson
        for start, end in self._generator.sample(lesson.sound, len(lesson.sound)):
            right = lesson.text[start:end]
            if len(right) > 3 and right.islower() and (typos := self._real_words_near(right)):
                typo = self._generator.choice(typos)
                growth = len(typo) - len(right)
                moved = {
                    s: (s[0] + growth * (s[0] > start), s[1] + growth * (s[1] >= end))
                    for s in [*lesson.sound, *lesson.wrong]
                }
                wrong = {moved[span]: fix for span, fix in lesson.wrong.items()} | {moved[start, end]: (right, 1.0)}
                sound = [moved[span] for span in lesson.sound if span[0] != start]
                return Lesson(lesson.text[:start] + typo + lesson.text[end:], sound, wrong)
        return lesson

    def _real_words_near(self, word: str) -> list[str]:
        """One letter dropped, added or moved, or changed for a like sound. People seldom mistype the first letter."""
        near = set()
        for head, tail in ((word[:at], word[at:]) for at in range(1, len(word) + 1)):
            near |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
            near |= {head + letter + tail for letter in ascii_lowercase}
            for group in (_VOWELS, "csz", "dt", "lr", "bpvf", "mn"):
                near |= {head + letter + tail[1:] for letter in group if tail and tail[0] in group}
        own = self._numbers(word)
        return sorted(
            form
            for form in near
            if len(form) > 2
            and (words := self._numbers(form))
            and not words & own
            and max(self._vocabulary.counts[w] for w in words) >= 60
        )

    def _numbers(self, form: str) -> set[int]:
        found = (self._vocabulary.find(form, word_class) for word_class in TAGS if self._vocabulary.is_english(form))
        return {word for word in found if word is not None}
