"""Words that the writer asks for, in a sentence that need not be wrong. They are written as fixes are, and checked."""

from collections.abc import Sequence

import numpy as np

from wordfit.checker.cache import FAILED, SentenceCache
from wordfit.checker.findings import Sensitivity, Suggestion
from wordfit.checker.proposals import Proposal
from wordfit.checker.propose.pair_rules import swap_in_pair
from wordfit.checker.sentence_checker import SentenceChecker
from wordfit.checker.trees import Features
from wordfit.checker.writing import FindingWriter, applied
from wordfit.language.vocabulary import ADJECTIVE, VERB

# In WordNet's closeness. Below the first are wider and narrower words, such as "mother" for "parent".
_SYNONYM, _LIKE_ADJECTIVE, _SAME_MAIN_SENSE = 50, 36, 100
_LEAST_CONTEXT_SHARE = -5.0  # in log, of the context model's best word for the place
_RUNS_OF_THREE = ("with_two_left", "with_both", "with_two_right")
# In log: a run's share of its word's uses, how much less a new word's may be, and a count that chance would not miss.
_SET_PHRASE_SHARE, _LEEWAY, _SURELY_SEEN = -5.5, 1.5, 2.5
# Less alike words share only a rare sense. The context model can tell where the sentence has that one.
_SIMILAR, _SIMILAR_IN_CONTEXT = 0.5, 0.35


class Offers:
    """For one tidy sentence."""

    def __init__(self, checker: SentenceChecker, cache: SentenceCache, text: str) -> None:
        self._checker, self._cache, self._text = checker, cache, text
        self.known, self.sentence = checker.known, checker.parsed(text)

    def written(self, proposal: Proposal, british: bool) -> Suggestion | None:
        """None where the words cannot be made to fit."""
        writer = FindingWriter(self.sentence, self.known, british)
        return (fix := writer.fix(proposal)) and writer.finding([fix], 0.0).suggestions[0]

    def sound(self, offers: Sequence[Suggestion], sensitivity: Sensitivity) -> list[Suggestion]:
        """Those that draw no finding which the sentence does not have now."""
        texts = [applied(self._text, offer.edits) for offer in offers]
        results = self._cache.checked([self._text, *texts], sensitivity) if offers else {}
        keys = {text: {finding.key for finding in result.american} for text, result in results.items()}
        return [
            offer
            for offer, text in zip(offers, texts, strict=True)
            if results[text] is not FAILED and keys[text] <= keys[self._text]
        ]

    def alternatives(self, token: int) -> list[Proposal]:
        """Words of like meaning for an adjective, a noun or a verb, that go with its partners. The best come first."""
        checker, sentence = self._checker, self.sentence
        batch, pairings = checker.read([self._text], thorough=True), sentence.pairings.get(token, [])
        equals = {word: p for p in pairings for word in self.known.lexicon.equals(p.word, p.partner) if word != p.word}
        more = [swap_in_pair(0, sentence, pairing, word) for word, pairing in equals.items()]
        for word in [] if pairings else checker.proposer.neighbours.near_word(sentence.words[token])[0].tolist():
            words = sentence.in_form_of(token, word)
            more.append(Proposal(0, token, token + 1, words) if len(words) == 1 else None)
        proposals = checker.proposer.propose(batch, tuple(filter(None, more)))
        proposals = [
            p for p in proposals if p.swap is not None and (p.pairing.token if p.pairing else p.start) == token
        ]
        if not proposals:
            return []
        features = checker.describer.describe(batch, proposals)
        is_listed = np.isin([proposal.swap or 0 for proposal in proposals], list(equals)) | (features["rule_rank"] > 0)
        own, neighbours = sentence.words[token], self.known.embeddings.neighbours
        is_near = np.array([p.swap in neighbours[own] or own in neighbours[p.swap or 0] for p in proposals])
        least = _LIKE_ADJECTIVE if self.known.vocabulary.classes[own] == ADJECTIVE else _SYNONYM
        # Learners' confusions do not count: "work" for "job" is a mistake, not a better word.
        keeps_meaning = is_near & (features["wordnet_closeness"] >= least)
        keeps_meaning &= features["similarity"] >= (_SIMILAR_IN_CONTEXT if batch.readings else _SIMILAR)
        if self.known.vocabulary.classes[own] == VERB:  # WordNet has "learn" for "teach"
            keeps_meaning &= [p.swap not in self.known.lexicon.confusions(own) for p in proposals]
        kept = np.flatnonzero((keeps_meaning | is_listed) & _suit(features))
        merits = _merits(features) + is_listed
        return [proposals[row] for row in sorted(kept, key=lambda row: -merits[row])]


def _suit(features: Features) -> np.ndarray:
    # A pair seen once or twice, such as "pay a speech", is no improvement on a common one.
    unpaired = features["construction"] < 0
    suits = unpaired | (features["fixed_pair_count"] >= np.log1p(5)) | (features["gain_pair_count"] >= 0)
    if "context_fix_shortfall" in features:
        suits &= (features["context_fix_shortfall"] >= _LEAST_CONTEXT_SHARE) | (features["fixed_pair_count"] >= 3)
    is_vouched_for = (features["wordnet_closeness"] >= _SAME_MAIN_SENSE) & (features["fixed_pair_count"] >= 3)
    is_vouched_for |= features["rule_rank"] > 0
    for run in _RUNS_OF_THREE:  # "for a living" and "in the morning" are set phrases
        is_set = features[f"written_{run}"] - features["written_alone"] >= _SET_PHRASE_SHARE
        is_as_usual = (features[f"gain_{run}"] - features["gain_alone"] >= -_LEEWAY) & (features[f"fixed_{run}"] > 0)
        is_missed = (features[f"written_{run}"] + features["gain_alone"] >= _SURELY_SEEN) & (
            features[f"fixed_{run}"] == 0
        )
        suits &= ((~is_set | is_as_usual) & ~is_missed) | is_vouched_for
    return suits & (features["level_of_fix"] < 7) & (features["gain_alone"] >= -4)


def _merits(features: Features) -> np.ndarray:
    merits = features["wordnet_closeness"] / 50 + 3 * features["similarity"]
    merits += 0.2 * features["fixed_pair_count"].clip(0, 5) + 0.2 * features["fixed_with_both"].clip(0, 4)
    return merits + 0.3 * features.get("context_fix_shortfall", np.zeros(1)).clip(-8, 0)
