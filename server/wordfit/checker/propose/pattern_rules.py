"""Edits from the lexicon's rules on words in a row."""

from collections.abc import Iterator
from typing import cast

from wordfit.checker.findings import Kind
from wordfit.checker.proposals import Backing, Batch, Proposal
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.parse import Words
from wordfit.language.sentence import Sentence
from wordfit.language.vocabulary import CLASS_OF_TAG, TAGS, VERB

_PRESENT_OF_BE = {"i": "am", "we": "are", "you": "are", "they": "are"}


class PatternRuleSource:
    def __init__(self, known: Knowledge) -> None:
        self._patterns, self._vocabulary = known.patterns, known.vocabulary

    def propose(self, batch: Batch) -> Iterator[Proposal]:
        for number, sentence in enumerate(batch.sentences):
            for rule, start, end, fixes in self._patterns.matches(sentence.parse) if sentence.forms else ():
                for rank, fix in enumerate(fixes):
                    parts = [self._written(sentence, start, word) for word in fix.split()]
                    if all(parts):
                        words = tuple(word for part in parts for word in part)
                        wrong = " ".join(sentence.parse.lowered(start, end))
                        reason = rule.reason.replace("{wrong}", wrong).replace("{right}", " ".join(words))
                        kind = cast(Kind, rule.kind)
                        backing = Backing(kind, reason, rule.firm, rank, rule.corpus_matches, rule.example)
                        yield Proposal(number, *sentence.parse.narrowed(start, end, words), backing=backing)

    def _written(self, sentence: Sentence, token: int, word: str) -> Words:
        """A word such as "make~" takes the form of the word at the token, and "#2" is the word after that."""
        if word[0] == "#":
            return (sentence.parse.words[token + int(word[1]) - 1].lower(),)
        if not word.endswith("~"):
            return (word,)
        if word == "be~":
            return (_form_of_be(sentence, token),)
        form, tagged = sentence.parse.words[token].lower(), CLASS_OF_TAG.get(sentence.parse.tags[token], VERB)
        classes = sorted(TAGS, key=lambda each: (self._vocabulary.find(form, each) is None, each != tagged))
        numbers = (self._vocabulary.number(word[:-1], word_class) for word_class in classes)
        return sentence.in_form_of(token, next(number for number in numbers if number is not None))


def _form_of_be(sentence: Sentence, verb: int) -> str:
    parse, tag = sentence.parse, sentence.parse.tags[verb]
    subjects = [
        t for t, head in enumerate(parse.heads) if head in (verb, parse.heads[verb]) and parse.deps[t][:5] == "nsubj"
    ]
    subject = min(subjects, key=lambda token: abs(token - verb), default=None)
    present = "is" if subject is None else _PRESENT_OF_BE.get(parse.words[subject].lower(), "is")
    present = "are" if subject is not None and parse.tags[subject] in ("NNS", "NNPS") else present
    past = "were" if present == "are" else "was"
    return {"VB": "be", "VBG": "being", "VBN": "been", "VBZ": "is", "VBD": past}.get(tag, present)
