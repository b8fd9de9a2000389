"""Gather the sources' proposals, and keep those that are about wording and leave the writer's meaning alone."""

from collections.abc import Iterator
from typing import Protocol

import numpy as np

from wordfit.checker.findings import Kind
from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.propose.context import ContextSource
from wordfit.checker.propose.corrections import CorrectionSource
from wordfit.checker.propose.neighbours import NeighbourSource
from wordfit.checker.propose.pair_rules import PairRuleSource
from wordfit.checker.propose.pattern_rules import PatternRuleSource
from wordfit.evidence.context import ContextModel
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.content_words import GRAMMATICAL_ADJECTIVES
from wordfit.language.forms import share_stem
from wordfit.language.function_words import GRAMMAR_WORDS, PREPOSITIONS
from wordfit.language.sentence import Pairing, Sentence
from wordfit.language.vocabulary import NOUN, TAGS, VERB

_AMOUNTS = frozenset({"much", "many", "less", "fewer", "little", "few", "fewest", "least"})


class Source(Protocol):
    def propose(self, batch: Batch) -> Iterator[Proposal]: ...


class Proposer:
    def __init__(self, known: Knowledge, context: ContextModel | None) -> None:
        self._known, self._vocabulary = known, known.vocabulary
        self._unfit = frozenset(known.vocabulary.unfit)
        self.neighbours = NeighbourSource(known)
        self._sources: list[Source] = [PairRuleSource(known), PatternRuleSource(known)]
        self._sources += [self.neighbours, CorrectionSource(known), *([ContextSource(context)] if context else [])]

    def propose(self, batch: Batch, more: tuple[Proposal, ...] = ()) -> list[Proposal]:
        """Each edit once, with the strongest backing that it has."""
        merged: dict[tuple, Proposal] = {}
        for proposal in [*(proposal for source in self._sources for proposal in source.propose(batch)), *more]:
            first = merged.setdefault(proposal[:4], proposal)
            if first.backing and proposal.backing and proposal.backing.firm > first.backing.firm:
                merged[proposal[:4]] = first._replace(backing=proposal.backing)
        kept = []
        for proposal in merged.values():
            sentence = batch.sentences[proposal.sentence]
            if _may_change(sentence, proposal) and (proposal.backing or _is_doubted(batch, proposal)):
                proposal = self._with_pair(sentence, proposal)
                if self._is_wording(sentence, proposal) and self._suits_partners(sentence, proposal):
                    kept.append(proposal)
        swaps = [(batch.sentences[p.sentence].words.get(p.start), p.swap) for p in kept]
        pairs = np.array([(0, 0) if None in swap else swap for swap in swaps], np.intp).reshape(-1, 2)
        barred = self._known.relations.between(*pairs.T)["barred"].tolist()
        return [proposal for proposal, bar in zip(kept, barred, strict=True) if proposal.backing or not bar]

    def _with_pair(self, sentence: Sentence, proposal: Proposal) -> Proposal:
        """Sees whether the edit swaps a word for another of its class, and if so, in which pair."""
        own = sentence.words.get(proposal.start)
        if proposal.swap is not None or own is None or proposal.end - proposal.start != 1 or not proposal.words:
            return proposal
        vocabulary, tag = self._vocabulary, sentence.parse.tags[proposal.start]
        swap = vocabulary.find(" ".join(proposal.words), vocabulary.classes[own], tag)
        if swap is None or (proposal.backing and proposal.backing.kind != "word"):
            return proposal
        pairings = [p for p in sentence.pairings.get(proposal.start, []) if p.particle_token is None]
        pairing = min(pairings, key=lambda p: (not p.is_shown, abs(p.partner_token - p.token)), default=None)
        return proposal._replace(swap=swap, pairing=pairing)

    def _is_wording(self, sentence: Sentence, proposal: Proposal) -> bool:
        """Not grammar, spelling, an offensive word, or a change of the facts."""
        if proposal.backing:
            return True
        parse, start, new = sentence.parse, proposal.start, proposal.words
        old = parse.lowered(start, proposal.end)
        if not (old and new):
            infinitive = "to" in old + new and parse.tags[proposal.end : proposal.end + 1] == ["VB"]
            return PREPOSITIONS.issuperset(old + new) and not infinitive and proposal.end < len(parse.words)
        if not GRAMMAR_WORDS.isdisjoint(old + new) or parse.deps[start] in ("aux", "auxpass"):
            return old[0] in PREPOSITIONS and new[0] in PREPOSITIONS
        if start in sentence.misspelt and start not in sentence.words:
            return False
        own, vocabulary = sentence.words.get(start), self._vocabulary
        readings = [[vocabulary.find(words[0], word_class) for word_class in TAGS] for words in (old, new)]
        # The unfit words are the offensive ones, and function words, which may stand for another function word.
        is_allowed = _AMOUNTS.issuperset(new) or (own is None and GRAMMATICAL_ADJECTIVES.issuperset(new))
        if not self._unfit.isdisjoint(readings[1]) and not is_allowed:
            return False
        if len(old) == len(new) == 1 and any(a == b is not None for a, b in zip(*readings, strict=True)):
            # Another form of the same word is grammar, but for "bored" and "boring", and "informations".
            as_adjectives = None not in (readings[0][0], readings[1][0]) and readings[0][0] != readings[1][0]
            has_no_plural = own is not None and vocabulary.classes[own] == NOUN and not vocabulary.inflect(own, "NNS")
            return as_adjectives or (has_no_plural and old[0] == new[0] + "s")
        return not self._known.patterns.are_opposed(old[0], new[0])

    def _suits_partners(self, sentence: Sentence, proposal: Proposal) -> bool:
        """The new word must suit every partner of the old, and a pair that is standard somewhere stays."""
        if (swap := proposal.swap) is None:
            return True
        lexicon, count = self._known.lexicon, self._known.counts.count
        for pairing in sentence.pairings.get(proposal.start, []):
            rule = lexicon.rule_for(swap, pairing.partner)
            if (pairing.word, pairing.partner) in lexicon.regional or (
                rule and (not proposal.backing or (rule.firm and not rule.unless))
            ):
                return False
            if pairing == proposal.pairing and not proposal.backing and self._is_excepted(sentence, pairing, swap):
                return False
            # "Makes her homework and her bed" is not mended by "does".
            is_other_object = proposal.pairing not in (None, pairing) and self._vocabulary.classes[swap] == VERB
            was_sound = is_other_object and not lexicon.rule_for(pairing.word, pairing.partner)
            if was_sound and count(*pairing.with_word(pairing.word)) > 2 * count(*pairing.with_word(swap)) + 5:
                return False
        return True

    def _is_excepted(self, sentence: Sentence, pairing: Pairing, swap: int) -> bool:
        """Whether a rule would offer this word, but for a sign of the sound reading."""
        rule = self._known.lexicon.rule_for(pairing.word, pairing.partner)
        words = sentence.parse.lowered(0, len(sentence.parse.words))
        return rule is not None and swap in rule.right and any(word in rule.unless for word in words)


def kind_of(sentence: Sentence, proposal: Proposal) -> Kind:
    if proposal.backing:
        return proposal.backing.kind
    old, new = sentence.parse.lowered(proposal.start, proposal.end), proposal.words
    if PREPOSITIONS.issuperset(old + new) or not (old and new):
        return "preposition"
    if _AMOUNTS.issuperset(old + new) or old[0] == new[0] + "s":
        return "countability"
    is_other_class = proposal.swap in (None, sentence.words.get(proposal.start))
    if share_stem(old[0], new[0]) and (is_other_class or {old[0][-2:], new[0][-2:]} == {"ed", "ng"}):
        return "form"
    return "adverb" if sentence.parse.tags[proposal.start].startswith("RB") else "word"


def _may_change(sentence: Sentence, proposal: Proposal) -> bool:
    """Names, mentions and code stay as they are."""
    start, end, words = proposal.start, proposal.end, sentence.parse.words
    if start == end:
        return bool(proposal.words) and (start - 1 in sentence.forms or start in sentence.forms)
    if proposal.backing:
        reach = proposal.backing.kind == "form" and words[start].istitle()  # a rule may name a name: "China food"
        is_open = any(token in sentence.forms for token in range(start - reach, end + reach))
        return is_open and all(word[0] != "'" for word in words[start:end])
    return all(token in sentence.forms and not words[token][1:].isupper() for token in range(start, end))


def _is_doubted(batch: Batch, proposal: Proposal) -> bool:
    """Where the context model has cleared a word, only a rule can overrule it."""
    if not batch.readings:
        return True
    reading = batch.readings[proposal.sentence]
    if proposal.start == proposal.end:
        return reading.insertion[proposal.start : proposal.start + 1].sum() >= 0.02
    return proposal.start in reading.suspects
