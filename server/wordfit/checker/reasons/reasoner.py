"""Give every fix a reason: the rule's own, a usage note, or one that is put together from the dictionary."""

import re
from difflib import SequenceMatcher
from functools import cached_property
from typing import Literal, NamedTuple

from wordfit.checker.findings import Kind
from wordfit.checker.proposals import Proposal
from wordfit.checker.reasons.fault import Fault, lemmas_of
from wordfit.checker.reasons.prepositions import extra_reason, pattern_reason
from wordfit.checker.reasons.senses import Chosen, SenseChooser
from wordfit.checker.reasons.word_forms import class_reason, plural_reason
from wordfit.evidence.knowledge import Knowledge
from wordfit.evidence.notes import ANY, Fitting, is_last_resort
from wordfit.language.sentence import Sentence
from wordfit.language.vocabulary import TAGS

Source = Literal["rule", "note", "word's note", "pattern", "word class", "definitions", "usage"]

_OPENING_QUOTE = re.compile(r'(^"|(?<=\. )")([a-z])')
_SENTENCE_END = re.compile(r'(?<=\.) (?=["A-Z])')
_QUOTED = re.compile(r'"([^"]*)"')
_TOKEN = re.compile(r"[a-z]+(?:-[a-z]+)*")
_ALIKE_IN_SPELLING, _ALIKE_IN_MEANING = 0.8, 0.3
_RARE_LEVEL = 5  # C1 and above, or in no list
_RARE_COUNT = 1500  # the lists leave out "do" and "be"


class Reason(NamedTuple):
    text: str
    example: str | None  # of the fix, in the sense meant
    source: Source


class Reasoner:
    """For one edit of a sentence."""

    def __init__(self, known: Knowledge, sentence: Sentence, proposal: Proposal, kind: Kind, british: bool) -> None:
        self._known, self._vocabulary, self._kind, self._british = known, known.vocabulary, kind, british
        self._fault, self._senses = Fault(sentence, proposal), SenseChooser(known)

    def reason(self) -> Reason:
        fault = self._fault
        if backing := fault.proposal.backing:
            return Reason(backing.reason, self.example(), "rule")
        fit = self._known.notes.fitting(fault.wrong_names, fault.right_names, fault.setting)
        if self._kind == "preposition" and not (fit and fit.note.conditions):
            # A preposition has too many uses for a note with no setting to be about this one.
            found = self._by_pattern() or self._by_note(fit)
        elif fit and not is_last_resort(fit.note):
            found = self._by_note(fit)
        else:
            found = self._by_class() or self._by_phrasal_verb()
            # A note on all of a word's meanings is safer than a guess at one.
            found = found or (None if self._meant and self._meant.is_sure else self._by_note(fit))
            found = found or self._by_definitions()
        found = found or self._by_usage()
        text = self._in_british(found.text) if self._british else found.text
        return found._replace(text=_OPENING_QUOTE.sub(lambda match: match[1] + match[2].upper(), text))

    def example(self, written: str = "") -> str | None:
        """The note's or the rule's, or else the dictionary's where the sense is sure. It must show the fix."""
        backing = self._fault.proposal.backing
        if shown := self._showing(written or (backing.example if backing else "")):
            return shown
        if self._kind == "preposition":
            return pattern.example if (pattern := self._by_pattern()) else None
        return self._showing(self._meant.meaning.example) if self._meant and self._meant.is_sure else None

    def _by_note(self, fit: Fitting | None) -> Reason | None:
        if fit is None:
            return None
        text = fit.note.text.replace("{wrong}", fit.wrong).replace("{right}", fit.right).replace("{word}", fit.word)
        is_general = is_last_resort(fit.note)
        if self._kind != "preposition":
            text = self._about_the_two(text, fit)
            if not (fit.note.conditions or self._names(text, fit.wrong)):
                text = " ".join([*self._about_wrong(), text])
        names_another = "{word}" in fit.note.text and fit.word not in self._lemmas_in(fit.note.example)
        example = self.example("" if names_another else fit.note.example)
        return Reason(text, example, "word's note" if is_general else "note")

    def _about_the_two(self, text: str, fit: Fitting) -> str:
        """A note on a group of words, less its sentences about the rest of the group alone."""
        others = [word for word in fit.note.wrong + fit.note.right if word not in (fit.wrong, fit.right, ANY)]
        kept = [
            sentence
            for sentence in _SENTENCE_END.split(text)
            if self._names(sentence, fit.wrong, fit.right) or not self._names(sentence, *others)
        ]
        return " ".join(kept) if self._names(" ".join(kept), fit.right) else text

    def _by_pattern(self) -> Reason | None:
        found = pattern_reason(self._fault, self._known.meanings)
        return found and Reason(*found, "pattern")

    def _by_class(self) -> Reason | None:
        text = plural_reason(self._fault) or class_reason(self._fault)
        return Reason(text, self.example(), "word class") if text else None

    def _by_phrasal_verb(self) -> Reason | None:
        verb = self._fault.phrasal_verb
        if verb is None or not self._known.meanings.of(*verb):
            return None
        meant = self._senses.choose(verb, self._fault.wrong, self._fault)
        text = f'"{verb.lemma}" is a phrasal verb'
        text += f" that {_means(meant.meaning.definition)}." if meant else ", with a meaning of its own."
        text += f' Its two words go together, so you cannot put "{self._fault.wrong.lemma}" in it.'
        return Reason(text, self._showing(meant.meaning.example) if meant else None, "definitions")

    def _by_definitions(self) -> Reason | None:
        meant, new, parts = self._meant, self._fault.right.lemma, self._about_wrong()
        phrase = self._partners_phrase()
        if meant and (meant.is_sure or not phrase):
            parts.append(f'Here you need "{new}", which {_means(meant.meaning.definition)}.')
            parts += [f'We say "{phrase}".'] if phrase else []
        elif phrase:
            parts.append(f'Here the usual partner is "{new}", as in "{phrase}". Learn the words together.')
        elif parts:
            parts.append(f'For what you mean here, the word is "{new}".')
        else:
            return None
        return Reason(" ".join(parts), self._showing(meant.meaning.example) if meant else None, "definitions")

    def _by_usage(self) -> Reason:
        old, new = " ".join(self._fault.old), " ".join(self._fault.new)
        if not new:
            text = extra_reason(self._fault, self._known.meanings)
        elif not old:
            text = f'These words cannot join directly. They need "{new}" to show how they are linked.'
        else:
            text = f'"{old}" does not usually go with the words around it. The word that people use here is "{new}".'
        return Reason(text, None, "usage")

    def _about_wrong(self) -> list[str]:
        """That it is a slip of spelling, what it means, or else that it is rare."""
        fault, wrong = self._fault, self._fault.wrong
        old, new = " ".join(fault.old), " ".join(fault.new)
        is_alike = SequenceMatcher(None, old, new).ratio() >= _ALIKE_IN_SPELLING
        if is_alike and self._senses.likeness([wrong.lemma], [fault.right.lemma]) < _ALIKE_IN_MEANING:
            return [f'"{old}" and "{new}" look alike, but they are different words.']
        if meanings := self._known.meanings.of(*wrong):
            is_same = self._meant and self._meant.meaning.definition == meanings[0].definition
            usually = "usually " * (len(meanings) > 1)
            return [] if is_same else [f'"{wrong.lemma}" {_means(meanings[0].definition, usually)}.']
        readings = (self._vocabulary.number(wrong.lemma, word_class) for word_class in TAGS)
        words, vocabulary = [word for word in readings if word is not None], self._vocabulary
        is_rare = words and all(
            vocabulary.levels[w] >= _RARE_LEVEL and vocabulary.counts[w] < _RARE_COUNT for w in words
        )
        is_rare = is_rare and " " not in wrong.lemma and wrong.lemma not in vocabulary.other_words
        return [f'"{wrong.lemma}" is not an everyday word.'] if is_rare else []

    @cached_property
    def _meant(self) -> Chosen | None:
        return self._senses.choose(self._fault.right, self._fault.wrong, self._fault) if self._fault.old else None

    def _partners_phrase(self) -> str:
        """The right word with its partner, as the entry of either writes it: "make a mistake"."""
        fault, pairing = self._fault, self._fault.proposal.pairing
        if not (pairing and pairing.is_shown):
            return ""
        partner, meanings = fault.word_at(pairing.partner_token), self._known.meanings
        sides = ((fault.right, partner), (partner, fault.right))
        phrases = (each.partners.get(other.lemma) for word, other in sides for each in meanings.of(*word))
        return next(filter(None, phrases), "")

    def _showing(self, example: str) -> str | None:
        """The example, if it holds the new words, and their partner in a pair."""
        fault, held, pairing = self._fault, self._lemmas_in(example), self._fault.proposal.pairing
        needed = fault.right.lemma.split() if fault.is_swap else list(fault.new)
        if fault.is_swap and pairing and pairing.is_shown:
            needed.append(fault.word_at(pairing.partner_token).lemma)
        holds_all = all(not held.isdisjoint([word, *lemmas_of(word, self._vocabulary)]) for word in needed)
        return example if example and holds_all else None

    def _names(self, text: str, *words: str) -> bool:
        """Whether the text quotes one of the words, in any form."""
        quoted = self._lemmas_in(" ".join(_QUOTED.findall(text)))
        return any(quoted.issuperset(word.split()) for word in words)

    def _lemmas_in(self, text: str) -> set[str]:
        return {name for form in _TOKEN.findall(text.lower()) for name in (form, *lemmas_of(form, self._vocabulary))}

    def _in_british(self, text: str) -> str:
        """The two words at issue are spelt as the writer spells."""
        fault = self._fault
        for word, words in ((fault.wrong, fault.old), (fault.right, fault.new)):
            for form in (word.lemma, " ".join(words)) if word.word_class in TAGS else ():
                text = text.replace(f'"{form}"', f'"{self._vocabulary.in_british(form, word.word_class)}"')
        return text


def _means(definition: str, how_often: str = "") -> str:
    """A definition may start with "used", or with what it is said of: "of a machine: to stop working"."""
    of_what, colon, rest = definition.partition(": ")
    if colon and of_what.startswith(("of ", "about ", "in ")):
        return f"{how_often}means {rest} ({of_what})"
    return f"is {how_often}{definition}" if definition.startswith("used ") else f"{how_often}means {definition}"
