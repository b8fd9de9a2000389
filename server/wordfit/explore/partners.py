"""Writes a word from the dictionary into a sentence, with the spaces, capitals and article that it needs there."""

import re
from functools import cached_property

from wordfit.checker.findings import Edit
from wordfit.explore.headwords import readings
from wordfit.explore.passage import Passage
from wordfit.language.forms import form_tag, inflected, with_capitals_of
from wordfit.language.vocabulary import ADJECTIVE, NOUN, VERB, Vocabulary

_OPENING_MARKS = '"“‘([{*_>'
_REST_OF_WORD = re.compile(r"(?<=\w)\w+")
_BEFORE_NOUN = ("det", "predet", "poss", "case", "nummod", "amod", "advmod", "compound")


class PartnerWriter:
    """Each method gives source edits: the one that holds the new word, then one for the article if it changes."""

    def __init__(self, passage: Passage, vocabulary: Vocabulary) -> None:
        self._passage, self._vocabulary = passage, vocabulary

    def inserted(self, word: int, headword: int, start: int, end: int) -> list[Edit]:
        """Beside the headword if the selection is on it, or else in place of the selection."""
        passage, classes = self._passage, self._vocabulary.classes
        if (selected := passage.source[start:end]).strip():
            start, end = start + len(selected) - len(selected.lstrip()), start + len(selected.rstrip())
        if (token := passage.token_at(start)) is None:
            if start == end and (rest := _REST_OF_WORD.match(passage.source, start)):
                start = end = rest.end()
            return self._at(start, end, self._spelt(word))
        first, last = passage.span(token)
        own = readings(passage.parse.words[token].lower(), self._vocabulary)
        head = self._vocabulary.lemmas[headword].split()[0]
        if any(self._vocabulary.lemmas[each] == head for each in own):
            if classes[word] == NOUN:
                after = max(end, passage.span(self._with_particle(token, headword))[1])
                return self._at(after, after, self._spelt(word))
            return self.before(self._phrase_start(token, classes[word]), word)
        if start == end:
            return self.before(token, word) if start == first else self._at(last, last, self._spelt(word))
        form = self._vocabulary.lemmas[word]
        if (like := next((each for each in own if classes[each] == classes[word]), None)) is not None:
            form = inflected(word, form_tag(passage.parse, token, like, self._vocabulary), self._vocabulary) or form
        return self._at(first, max(end, last), with_capitals_of(passage.source[first:last], self._spelt(word, form)))

    def before(self, token: int, word: int, may_lower: bool = True) -> list[Edit]:
        passage, text = self._passage, self._spelt(word)
        start, end = passage.span(token)
        written = passage.source[start:end]
        if written.isupper() and len(written) > 1:
            text = text.upper()
        elif written.istitle() and passage.opens_sentence(token):
            text = with_capitals_of(written, text)
            if may_lower and written != "I" and not passage.parse.tags[token].startswith("NNP"):
                return [Edit(start, start + 1, f"{text} {written[0].lower()}")]
        return [Edit(start, start, f"{text} "), *self._article(start, text)]

    def in_gap(self, offset: int, word: int) -> list[Edit]:
        return self._at(offset, offset, self._spelt(word))

    def _at(self, start: int, end: int, text: str) -> list[Edit]:
        before, after = self._passage.source[start - 1 : start], self._passage.source[end : end + 1]
        lead = " " if start == end and before.strip() and before not in _OPENING_MARKS else ""
        return [Edit(start, end, lead + text + (" " if after.isalnum() else "")), *self._article(start, text)]

    def _article(self, offset: int, text: str) -> list[Edit]:
        passage = self._passage
        token = passage.token_before(offset)
        article = passage.parse.words[token] if token >= 0 else ""
        if article.lower() not in ("a", "an") or not passage.can_replace(token):
            return []
        start, end = passage.span(token)
        is_letter = article == "A" and not passage.opens_sentence(token) and not text.isupper()  # "vitamin A"
        if is_letter or article.lower() == (right := self._vocabulary.article_for(text)):
            return []
        return [Edit(start, end, with_capitals_of(text if text.isupper() else article, right))]

    def _phrase_start(self, noun: int, word_class: str) -> int:
        """An adjective goes before "train station", and a verb before "the old train station"."""
        parse, start = self._passage.parse, noun
        parts = {ADJECTIVE: ("compound",), VERB: _BEFORE_NOUN}[word_class]
        while start and (dep := parse.deps[start - 1]) in parts:
            if not (dep == "case" or start <= parse.heads[start - 1] <= noun):
                break
            start -= 1
        return start

    def _with_particle(self, verb: int, headword: int) -> int:
        _, _, particle = self._vocabulary.lemmas[headword].partition(" ")
        return verb + (self._passage.parse.words[verb + 1 : verb + 2] == [particle])

    def _spelt(self, word: int, form: str = "") -> str:
        form, word_class = form or self._vocabulary.lemmas[word], self._vocabulary.classes[word]
        return self._vocabulary.in_british(form, word_class) if self._british else form

    @cached_property
    def _british(self) -> bool:
        return self._passage.is_british(self._vocabulary)
