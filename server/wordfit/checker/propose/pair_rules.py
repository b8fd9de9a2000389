"""Edits from the lexicon's rules on adjective-noun and verb-noun pairs."""

from collections.abc import Iterator

from wordfit.checker.findings import Kind
from wordfit.checker.proposals import Backing, Batch, Proposal
from wordfit.evidence.knowledge import Knowledge
from wordfit.evidence.lexicon import Rule
from wordfit.language.pairs import Construction
from wordfit.language.sentence import Pairing, Sentence

_FORMS_OF_BE = {"is", "are", "was", "were", "been", "being", "am"}


class PairRuleSource:
    def __init__(self, known: Knowledge) -> None:
        self._lexicon, self._vocabulary = known.lexicon, known.vocabulary

    def propose(self, batch: Batch) -> Iterator[Proposal]:
        for number, sentence in enumerate(batch.sentences):
            for pairing in (pairing for pairings in sentence.pairings.values() for pairing in pairings):
                if self._lexicon.rule_for(pairing.word, pairing.partner) and (rule := self._match(sentence, pairing)):
                    for rank, right in enumerate(rule.right):
                        if proposal := swap_in_pair(number, sentence, pairing, right):
                            kind: Kind = "preposition" if proposal.start > pairing.token else "word"
                            yield proposal._replace(backing=Backing(kind, rule.reason, rule.firm, rank))

    def _match(self, sentence: Sentence, pairing: Pairing) -> Rule | None:
        parse, lemmas, token = sentence.parse, self._vocabulary.lemmas, pairing.token
        pair = (token, pairing.partner_token)
        beside = [
            t
            for t, head in enumerate(parse.heads)
            if head in pair or t - 1 in pair or t + 1 in pair or t == parse.heads[token]
        ]
        content = [t for t in sentence.words if t not in pair]
        nearby = {parse.words[t].lower() for t in [*beside, *content, token] if t != pairing.partner_token}
        nearby |= {lemmas[sentence.words[t]] for t in content} | ({"be"} if nearby & _FORMS_OF_BE else set())
        rule = self._lexicon.match(pairing.word, pairing.partner, parse.tags[pairing.partner_token] == "NNS", nearby)
        if rule is None:
            return None
        head, _, preposition = lemmas[rule.right[0]].partition(" ")
        if preposition and head == lemmas[pairing.word]:
            # The parser takes "the music I listen to" and "wait a minute for the bus" for direct objects.
            own = {parse.words[t].lower() for t in beside if parse.heads[t] == token < t and parse.deps[t] != "aux"}
            if preposition in own or pairing.pair.construction == Construction.PASSIVE:
                return None
        return rule._replace(firm=rule.firm and not pairing.pair.has_complement)


def swap_in_pair(number: int, sentence: Sentence, pairing: Pairing, word: int) -> Proposal | None:
    """Another word for one of a pair. A verb's particle goes with it, and the new verb may bring its own."""
    parse, token, particle = sentence.parse, pairing.token, pairing.particle_token
    if not (new := sentence.in_form_of(token, word)):
        return None
    following = "".join(parse.tags[token + 1 : token + 2])
    if particle is not None:
        between = parse.lowered(token + 1, particle)
        keeps_place = word in sentence.vocabulary.separable
        new = (new[0], *between, *new[1:]) if keeps_place else (*new, *between)
    elif " " in sentence.vocabulary.lemmas[word]:
        separable = following == "PRP" and word in sentence.vocabulary.separable
        # Neither "turn on it", "wait for for the bus" nor "listen to carefully music".
        if separable or following in ("IN", "RP") or (following == "RB" and token < pairing.partner_token):
            return None
    return Proposal(number, *parse.narrowed(token, (particle or token) + 1, new), word, pairing)
