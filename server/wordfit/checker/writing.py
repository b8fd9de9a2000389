"""The third step: turn a sentence's likeliest proposals into findings whose fixes read correctly."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from wordfit.checker.findings import Edit, Finding, Relation, Suggestion
from wordfit.checker.proposals import Proposal
from wordfit.checker.propose.proposer import kind_of
from wordfit.checker.reasons.reasoner import Reasoner
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.pairs import Construction
from wordfit.language.rewriting import Changes, rewritten, text_edits
from wordfit.language.sentence import Pairing, Sentence
from wordfit.language.vocabulary import VERB

MAX_SUGGESTIONS = 3
LEAST_SHARE_OF_BEST = 0.75  # of the first fix's confidence, for another fix to be offered
_MAX_PHRASE_TOKENS = 5


class Weighed(NamedTuple):
    proposal: Proposal
    confidence: float


class Fix(NamedTuple):
    proposal: Proposal
    own: Changes
    changes: Changes  # with what else must change

    @property
    def tokens(self) -> range:
        """The words at fault."""
        return range(min(self.own), max(self.own) + 1)

    def takes_in(self, other: "Fix") -> bool:
        """As "do their homework" does the fix of "homeworks"."""
        return other.changes.items() < self.changes.items() and other.own.keys().isdisjoint(self.own)

    def rivals(self, other: "Fix") -> bool:
        """Edits that share a pair, or stand side by side without a firm rule, are two cures for one fault."""
        likelier, backing = other.proposal, self.proposal.backing
        taken = {*other.changes, *([likelier.pairing.partner_token] if likelier.pairing else [])}
        if not (backing and backing.firm):
            taken.update(range(likelier.start - 1, likelier.end + 1))
        return not taken.isdisjoint(self.changes)


def applied(text: str, edits: Iterable[Edit]) -> str:
    for edit in sorted(edits, key=lambda edit: -edit.start):
        text = text[: edit.start] + edit.text + text[edit.end :]
    return text


class FindingWriter:
    """For one sentence, in one spelling."""

    def __init__(self, sentence: Sentence, known: Knowledge, british: bool, explains: bool = False) -> None:
        """Only if it `explains` does it add examples, and reasons where no rule gives one."""
        self._sentence, self._parse, self._known, self._british = sentence, sentence.parse, known, british
        self._lemmas, self._explains = known.vocabulary.lemmas, explains

    def findings(self, weighed: Sequence[Weighed], threshold: float) -> tuple[Finding, ...]:
        """`weighed` has the likeliest first."""
        chosen: list[tuple[Fix, Finding]] = []
        for index, (proposal, confidence) in enumerate(weighed):
            if confidence < threshold:
                break
            if fix := self.fix(proposal):
                others = [each for each in chosen if not fix.takes_in(each[0])]
                if not any(fix.rivals(other) for other, _ in others):
                    fixes = [fix, *self._other_fixes(fix, confidence, weighed[index + 1 :])]
                    chosen = [*others, (fix, self.finding(fixes, confidence))]
        return tuple(sorted((finding for _, finding in chosen), key=lambda finding: finding.start))

    def fix(self, proposal: Proposal) -> Fix | None:
        """None where the words cannot be made to fit."""
        changes = rewritten(self._sentence, *proposal[1:4], self._known.patterns.is_uncountable, self._british)
        return changes and Fix(proposal, *changes)

    def finding(self, fixes: Sequence[Fix], confidence: float) -> Finding:
        proposal, tokens = fixes[0].proposal, fixes[0].tokens
        tokens = range(tokens.start, max(fix.tokens.stop for fix in fixes))
        pairing, kind = _shown_pairing(proposal), kind_of(self._sentence, proposal)
        phrase = self._phrase(fixes[0], {})
        old, new = self._names(proposal)
        reason = proposal.backing.reason if proposal.backing else None
        examples: list[str | None] = [None] * len(fixes)
        if self._explains:
            first, *others = (Reasoner(self._known, self._sentence, fix.proposal, kind, self._british) for fix in fixes)
            reason, example, _ = first.reason()
            examples = [example, *(other.example() for other in others)]
        return Finding(
            *self._span(tokens),
            word=self._text(tokens, {}),
            pair=phrase if pairing else None,
            relation=self.relation(pairing),
            confidence=confidence,
            reason=reason,
            suggestions=tuple(self._suggestion(fix, tokens, text) for fix, text in zip(fixes, examples, strict=True)),
            key=self._key(fixes[0], fixed=False),
            count=self._count(proposal, fixed=False),
            kind=kind,
            rule=f"{kind}:{old}>{new}".replace(" ", "_"),
            phrase=phrase,
            firm=bool(proposal.backing and proposal.backing.firm),
        )

    def relation(self, pairing: Pairing | None) -> Relation | None:
        if pairing is None:
            return None
        return "verb-noun" if self._known.vocabulary.classes[pairing.pair.first] == VERB else "adjective-noun"

    def pair_text(self, pairing: Pairing) -> str:
        token = pairing.token
        return self._phrase(Fix(Proposal(0, token, token + 1, (), pairing.word, pairing), {token: ""}, {}), {})

    def _other_fixes(self, first: Fix, confidence: float, later: Sequence[Weighed]) -> Iterator[Fix]:
        """Where a rule applies, only its words, since its reason is shown beside them."""
        offered, reason = [first.proposal], first.proposal.backing and first.proposal.backing.reason
        for proposal, its_confidence in later:
            near = abs(proposal.start - first.proposal.start) <= 1 and len(offered) < MAX_SUGGESTIONS
            same_rule = proposal.backing and proposal.backing.reason == reason
            if near and (same_rule if reason else its_confidence >= LEAST_SHARE_OF_BEST * confidence):
                fix = self.fix(proposal)
                if (
                    fix
                    and fix.tokens.start == first.tokens.start
                    and not any(self._clash(proposal, p) for p in offered)
                ):
                    offered.append(proposal)
                    yield fix

    def _clash(self, one: Proposal, other: Proposal) -> bool:
        """Opposites suit the same sentences, but cannot both be what the writer meant."""
        if one.swap is None or other.swap is None:
            return self._known.patterns.are_opposed(" ".join(one.words), " ".join(other.words))
        barred = self._known.relations.between(np.array([one.swap]), np.array([other.swap]))["barred"][0]
        return one.swap == other.swap or bool(barred and not one.backing)

    def _suggestion(self, fix: Fix, tokens: range, example: str | None) -> Suggestion:
        edits = tuple(Edit(*edit) for edit in text_edits(self._sentence, fix.changes))
        text, phrase = self._text(tokens, fix.changes), self._phrase(fix, fix.changes)
        return Suggestion(
            text, phrase, edits, self._key(fix, fixed=True), self._count(fix.proposal, fixed=True), example
        )

    def _count(self, proposal: Proposal, fixed: bool) -> int | None:
        """None where the fix keeps the pair: the count of "give" with "advice" says nothing of "give advices"."""
        pairing, swap = _shown_pairing(proposal), proposal.swap
        if pairing is None or swap is None or swap == pairing.word:
            return None
        return self._known.counts.count(*pairing.with_word(swap if fixed else pairing.word))

    def _names(self, proposal: Proposal) -> tuple[str, str]:
        """What goes and what comes, in dictionary forms where the class stays."""
        own = proposal.pairing.word if proposal.pairing else self._sentence.words.get(proposal.start)
        if own is not None and proposal.swap not in (None, own) and proposal.start < proposal.end:
            return self._lemmas[own], self._lemmas[proposal.swap or 0]
        return " ".join(self._parse.lowered(proposal.start, proposal.end)), " ".join(proposal.words)

    def _key(self, fix: Fix, fixed: bool) -> str:
        proposal, pairing = fix.proposal, fix.proposal.pairing
        if pairing and proposal.swap is not None:
            word = proposal.swap if fixed else pairing.word
            return " ".join(self._lemmas[each] for each in (pairing.with_word(word) if pairing.is_shown else [word]))
        governor = self._sentence.words.get(proposal.start - 1)
        linked = governor is not None and kind_of(self._sentence, proposal) == "preposition"
        name = self._names(proposal)[fixed]
        return f"{self._lemmas[governor or 0]} {name}".strip() if linked else name or self._text(fix.tokens, {}).lower()

    def _phrase(self, fix: Fix, changes: Changes) -> str:
        """The words around the fault, as few as make sense."""
        pairing, tokens = _shown_pairing(fix.proposal), [*fix.tokens]
        near = [token for token in fix.changes if abs(token - tokens[0]) < _MAX_PHRASE_TOKENS]
        if pairing is None:
            tokens += self._companions(fix) + near
            return self._text(range(min(tokens), max(tokens) + 1), changes)
        tokens += [pairing.partner_token, *(t for t in near if self._parse.words[t].lower() not in ("a", "an"))]
        tokens += [] if pairing.particle_token is None else [pairing.particle_token]
        if max(tokens) - min(tokens) < _MAX_PHRASE_TOKENS:
            return self._text(range(min(tokens), max(tokens) + 1), changes)
        first, noun = (range(token, token + 1) for token in pairing.pair[:2])
        word = pairing.with_word(fix.proposal.swap or 0 if changes else pairing.word)[0]
        in_order = pairing.pair.construction in (Construction.ATTRIBUTIVE, Construction.OBJECT)
        as_written = in_order and pairing.particle_token is None and pairing.token == first.start
        return f"{self._text(first, changes) if as_written else self._lemmas[word]} {self._text(noun, changes)}"

    def _companions(self, fix: Fix) -> list[int]:
        """The word that the fault depends on, and the noun that it leads to, where these are close."""
        parse, proposal, first, last = self._parse, fix.proposal, fix.tokens[0], fix.tokens[-1]
        if kind_of(self._sentence, proposal) == "word" and not proposal.backing:
            return []
        ahead, behind = (
            list(takewhile(lambda t: 0 <= t < len(parse.words) and parse.words[t][0].isalnum(), tokens))
            for tokens in (range(last + 1, last + 4), (first - 1, first - 2))
        )
        head, inserts = parse.heads[first], proposal.start == proposal.end
        has_governor = head in behind + ahead[:2] and (not inserts or parse.tags[first] == "PRP")
        leads_to_noun = inserts or parse.tags[last] == "IN" or parse.tags[last + 1 : last + 2] in (["DT"], ["IN"])
        objects = [
            token
            for token in ahead
            if parse.deps[token] in ("pobj", "dobj", "pcomp", "dative")
            and (leads_to_noun or parse.heads[token] in fix.tokens)
        ]
        # Not "wait the": a phrase does not end where a noun's has only begun.
        whole = [token for token in ahead if parse.tags[token] not in ("DT", "PRP$") and parse.deps[token] != "amod"]
        return [head] * has_governor + objects[:1] or ([] if len(fix.changes) > 1 else whole[:1] or behind[:1])

    def _span(self, tokens: range) -> tuple[int, int]:
        return self._parse.starts[tokens[0]], self._parse.span(tokens[-1])[1]

    def _text(self, tokens: range, changes: Changes) -> str:
        start, end = self._span(tokens)
        inside = [
            Edit(a - start, b - start, text)
            for t, text in changes.items()
            if t in tokens
            for a, b in [self._parse.span(t)]
        ]
        return " ".join(applied(self._parse.text[start:end], inside).split())


def _shown_pairing(proposal: Proposal) -> Pairing | None:
    return proposal.pairing if proposal.pairing and proposal.pairing.is_shown else None
