"""Plant in learners' sentences the slips that are too rare there to learn from, and that are nearly always wrong."""

import random
from dataclasses import replace

from recipes.marked import Mark, MarkedSentence
from recipes.typos import near_spellings, real_words_near
from wordfit.language.function_words import GRAMMAR_WORDS
from wordfit.language.vocabulary import CLASS_OF_TAG, Vocabulary

TYPO_SHARE, FORM_SHARE, MISSPELLING_SHARE = 0.1, 0.07, 0.1  # of sentences


class SlipPlanter:
    def __init__(self, vocabulary: Vocabulary, families: dict[str, list[str]], generator: random.Random) -> None:
        self._vocabulary, self._families, self._generator = vocabulary, families, generator

    def with_slips(self, sentence: MarkedSentence) -> MarkedSentence:
        """A typo that makes a real word, or a word of the wrong class. Misspellings are added unmarked."""
        kinds = ((TYPO_SHARE, self._real_words_near), (FORM_SHARE, self._relatives), (MISSPELLING_SHARE, None))
        for share, choices_for in kinds:
            tokens = self._free_tokens(sentence) if self._generator.random() < share else []
            for token in self._generator.sample(tokens, len(tokens)):
                right = sentence.parse.words[token]
                if choices := (choices_for or self._misspellings)(right):
                    marks = [Mark(token, token + 1, [(right,)], 1.0)] if choices_for else []
                    sentence = _with_word(sentence, token, self._generator.choice(choices), marks)
                    break
        return sentence

    def _free_tokens(self, sentence: MarkedSentence) -> list[int]:
        return [
            token
            for token, (word, tag) in enumerate(zip(sentence.parse.words, sentence.parse.tags, strict=True))
            if (tag in CLASS_OF_TAG or tag == "RB")
            and len(word) > 3
            and word not in GRAMMAR_WORDS
            and self._vocabulary.is_english(word)
            and all(abs(token - mark.start) > 2 for mark in sentence.marks)
        ]

    def _relatives(self, word: str) -> list[str]:
        return self._families.get(word, [])[:2]

    def _misspellings(self, word: str) -> list[str]:
        return sorted(form for form in near_spellings(word) if not self._vocabulary.is_english(form))

    def _real_words_near(self, word: str) -> list[str]:
        return sorted(real_words_near(word, self._vocabulary))


def _with_word(sentence: MarkedSentence, token: int, word: str, marks: list[Mark]) -> MarkedSentence:
    parse = sentence.parse
    start, end = parse.span(token)
    parse = replace(
        parse,
        text=parse.text[:start] + word + parse.text[end:],
        words=[*parse.words[:token], word, *parse.words[token + 1 :]],
        starts=[at + (len(word) - (end - start)) * (at > start) for at in parse.starts],
    )
    return replace(sentence, parse=parse, marks=sentence.marks + marks)
