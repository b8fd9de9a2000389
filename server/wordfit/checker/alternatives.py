"""Other words for one that need not be wrong."""

import numpy as np

from wordfit.checker.findings import Finding
from wordfit.checker.proposals import Proposal
from wordfit.checker.propose.pair_rules import swap_in_pair
from wordfit.checker.sentence_checker import SentenceChecker, likeliest_first
from wordfit.checker.trees import Features
from wordfit.checker.writing import FindingWriter, applied

MAX_ALTERNATIVES = 8


def alternatives(checker: SentenceChecker, text: str, offset: int, british: bool) -> Finding | None:
    """For the adjective, noun or verb at an offset of a tidy sentence, as a finding with no confidence."""
    batch = checker.read([text], thorough=True)
    [sentence], parse = batch.sentences, batch.sentences[0].parse
    token = next((token for token in sentence.words if parse.starts[token] <= offset <= parse.span(token)[1]), None)
    if token is None:
        return None
    pairings = sentence.pairings.get(token, [])
    equals = {word: p for p in pairings for word in checker.known.lexicon.equals(p.word, p.partner) if word != p.word}
    more = [swap_in_pair(0, sentence, pairing, word) for word, pairing in equals.items()]
    for word in [] if pairings else checker.proposer.neighbours.near_word(sentence.words[token])[0].tolist():
        more.append(
            Proposal(0, token, token + 1, words) if len(words := sentence.in_form_of(token, word)) == 1 else None
        )
    proposals = checker.proposer.propose(batch, tuple(filter(None, more)))
    proposals = [p for p in proposals if p.swap is not None and (p.pairing.token if p.pairing else p.start) == token]
    if not proposals:
        return None
    weighed, features = checker.weigh(batch, proposals)
    fitting = _keep_meaning(features) | np.isin([proposal.swap or 0 for proposal in proposals], list(equals))
    by_word: dict[int | None, Proposal] = {}
    for proposal, _ in sorted((weighed[row] for row in np.flatnonzero(fitting & _suit(features))), key=likeliest_first):
        by_word.setdefault(proposal.swap, proposal)
    writer = FindingWriter(sentence, checker.known, british)
    fixes = [fix for proposal in by_word.values() if (fix := writer.fix(proposal))][:MAX_ALTERNATIVES]
    results = [writer.finding([fix], 0.0) for fix in fixes]
    again = checker.check([applied(text, result.suggestions[0].edits) for result in results], "high") if fixes else []
    fixes = [
        fix
        for fix, result, found in zip(fixes, results, again, strict=True)
        if all(finding.key != result.suggestions[0].key for finding in found.american)
    ]
    return writer.finding(fixes, 0.0) if fixes else None


def _keep_meaning(features: Features) -> np.ndarray:
    closeness, similarity = features["wordnet_closeness"], features["similarity"]
    same = ((closeness >= 20) & (similarity >= 0.3)) | (closeness >= 60) | (features["rule_rank"] > 0)
    same |= (features["learner_swaps"] >= 2) & (similarity >= 0.45)
    typical = (features["fixed_pair_association"] >= 1) & (features["fixed_pair_count"] >= 2)
    return same | (typical & ((closeness > 0) | (similarity >= 0.5)))


def _suit(features: Features) -> np.ndarray:
    # A pair seen once or twice, such as "pay a speech", is no improvement on a common one.
    unpaired = features["construction"] < 0
    suits = unpaired | (features["fixed_pair_count"] >= np.log1p(5)) | (features["gain_pair_count"] >= -1.5)
    if "context_fix_shortfall" in features:
        suits &= (features["context_fix_shortfall"] >= -5) | (features["fixed_pair_count"] >= 2)
    return suits & (features["level_of_fix"] < 7)
