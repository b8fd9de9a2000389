"""The second step's evidence: describe each proposal in numbers. Training and checking share this."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from typing import get_args

import numpy as np

from wordfit.checker.context_features import context_features
from wordfit.checker.findings import Kind
from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.propose.proposer import kind_of
from wordfit.checker.trees import ABSENT, Features
from wordfit.evidence.context import ContextModel
from wordfit.evidence.hashed_counts import HashedEdits
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.sentence import Sentence

_KINDS = get_args(Kind)
_TAG_GROUPS = {"JJ": 1, "RB": 2, "NN": 3, "VB": 4, "IN": 5, "TO": 5, "RP": 6}
_UPPER_INTERMEDIATE = 4  # B2
_SIMILAR_PARTNERS = 5
_AS_A_CLASSIC_ERROR = {"hard_words": 0.0, "learners_words": 0.7, "rule_likeness": 1.0}  # 0.7 is learners' median


class Describer:
    def __init__(self, known: Knowledge, context: ContextModel | None) -> None:
        self._known, self._context = known, context
        self._levels = np.array(known.vocabulary.levels)
        # The log of how much more often learners use each word than the corpus does.
        uses, counts = known.relations.record[:, 0].astype(float), np.array(known.vocabulary.counts)
        self._learner_taste = np.log((uses + 0.5) / (counts * uses.sum() / counts.sum() + 0.5)).tolist()
        self._rule_likeness = lru_cache(16384)(self._find_rule_likeness)

    def describe(self, batch: Batch, proposals: Sequence[Proposal]) -> Features:
        """There must be some proposals."""
        features = self._of_shape(batch, proposals) | self._of_neighbouring_words(batch, proposals)
        features |= _on_rows([p.swap is not None for p in proposals], proposals, self._of_swaps, batch)
        features |= _on_rows([p.pairing is not None for p in proposals], proposals, self._of_pairs, batch)
        if self._context:
            features |= context_features(self._context, batch, proposals)
        return with_firm_rules_trusted(features)

    def _of_shape(self, batch: Batch, proposals: Sequence[Proposal]) -> Features:
        ruled = {proposal[:3] for proposal in proposals if proposal.backing}
        styles = {number: self._of_style(batch.sentences[number]) for number in {p.sentence for p in proposals}}
        rows = []
        for proposal in proposals:
            sentence, start, backing = batch.sentences[proposal.sentence], proposal.start, proposal.backing
            rows.append(
                {
                    "kind": _KINDS.index(kind_of(sentence, proposal)),
                    "words_removed": proposal.end - start,
                    "words_added": len(proposal.words),
                    "word_class": _TAG_GROUPS.get(sentence.parse.tags[min(start, len(sentence.parse.tags) - 1)][:2], 0),
                    "spelt_alike": _spelt_alike(sentence.forms.get(start, ""), " ".join(proposal.words)),
                    "partner_in_compound": _partner_in_compound(sentence, proposal),
                    "misspellings": len(sentence.misspelt),
                    "misspellings_near": sum(abs(token - start) <= 2 for token in sentence.misspelt),
                    **styles[proposal.sentence],
                    "has_rule": 1 + backing.firm if backing else 0,
                    "rule_rank": 3 - backing.rank if backing else 0,
                    "rule_corpus_matches": backing.corpus_matches if backing else 0,
                    "place_has_rule": proposal[:3] in ruled,
                }
            )
        return dict(zip(rows[0], np.array([list(row.values()) for row in rows], np.float32).T, strict=True))

    def _of_style(self, sentence: Sentence) -> dict[str, float]:
        """An expert's odd phrase is more likely meant."""
        words, levels = sentence.words.values(), sentence.vocabulary.levels
        return {
            "hard_words": sum(levels[word] >= _UPPER_INTERMEDIATE for word in words) / (len(words) + 1),
            "learners_words": sum(self._learner_taste[word] for word in words) / (len(words) + 1),
            "names_and_code": sum(not word[1:].islower() and word[1:2].isalpha() for word in sentence.parse.words),
        }

    def _of_neighbouring_words(self, batch: Batch, proposals: Sequence[Proposal]) -> Features:
        numbers, starts, ends = np.array([proposal[:3] for proposal in proposals]).T
        text, starts, ends = batch.text, starts + batch.text.offsets[numbers], ends + batch.text.offsets[numbers]
        edits = HashedEdits.of(starts, ends, (proposal.words for proposal in proposals))
        old, new = self._known.phrases.of(text, text.unchanged(starts, ends)), self._known.phrases.of(text, edits)
        features: Features = {}
        for name in old:
            features |= {
                f"written_{name}": old[name],
                f"fixed_{name}": new[name],
                f"gain_{name}": new[name] - old[name],
            }
        gains = np.array([new[name] - old[name] for name in old if name != "alone"])
        features |= {"gain_in_all": gains.sum(axis=0), "gain_at_worst": gains.min(axis=0)}
        shares = []
        for name, (made, uses) in self._known.corrections.of(text, edits).items():
            shares.append(made / (uses + 2))
            features |= {f"corrected_{name}": made, f"corrected_share_{name}": shares[-1]}
        return features | {
            "corrected_share_at_best": np.max(shares, axis=0),
            "corrected_share_in_all": np.sum(shares, axis=0),
        }

    def _of_swaps(self, batch: Batch, proposals: Sequence[Proposal]) -> Features:
        known = self._known
        own = [p.pairing.word if p.pairing else batch.sentences[p.sentence].words[p.start] for p in proposals]
        words, others = np.array(own, np.intp), np.array([proposal.swap for proposal in proposals], np.intp)
        features = known.relations.between(words, others)
        del features["barred"]
        uses, errors = known.relations.record[words].T
        partners = [proposal.pairing and proposal.pairing.partner for proposal in proposals]
        listed = zip(own, partners, others.tolist(), strict=True)
        return features | {
            "similarity": known.embeddings.similarity(words, others),
            "level": self._levels[words],
            "level_of_fix": self._levels[others],
            "learner_error_rate": (errors + 0.2) / (uses + 15),
            "learner_swap_rate": features["learner_swaps"] / (uses + 10),
            "rule_likeness": np.array([self._rule_likeness(a, partner).get(b, -1.0) for a, partner, b in listed]),
        }

    def _of_pairs(self, batch: Batch, proposals: Sequence[Proposal]) -> Features:
        known, pairings = self._known, [(p.pairing, p.swap) for p in proposals if p.pairing]
        rows = [
            (p.word, p.partner, swap, p.pair.first, p.pair.noun, p.pair.construction, p.pair.has_complement)
            for p, swap in pairings
        ]
        words, partners, others, firsts, nouns, constructions, complements = np.array(rows, np.intp).reshape(-1, 7).T
        features = {"construction": constructions, "has_complement": complements}
        similar = known.embeddings.neighbours[partners, :_SIMILAR_PARTNERS].astype(np.intp)
        for side, chosen in (("written", words), ("fixed", others)):
            counts = known.counts.with_partner(chosen, partners)
            with_similar = known.counts.with_partner(chosen[:, None], similar)[..., 0]
            features |= {
                f"{side}_pair_count": np.log1p(counts[:, 0]),
                f"{side}_pair_everyday_count": np.log1p(counts[:, 1]),
                f"{side}_pair_ngram_strength": counts[:, 2],
                f"{side}_pair_association": known.counts.association(*known.counts.ordered(chosen, partners)),
                f"{side}_pair_with_similar_partners": np.log1p(with_similar).mean(axis=1),
            }
        features["gain_pair_count"] = features["fixed_pair_count"] - features["written_pair_count"]
        return features | known.space.anomaly_features(firsts, nouns)

    def _find_rule_likeness(self, word: int, partner: int | None) -> dict[int, float]:
        """For each word that rules put in this one's place: how like the partner is to those rules' partners."""
        confusions = self._known.lexicon.confusions(word)
        if partner is None or not confusions:
            return dict.fromkeys(confusions, 0.0)
        vectors = self._known.embeddings.vectors(np.array([partner, *(p for its in confusions.values() for p in its)]))
        starts = np.cumsum([0, *map(len, confusions.values())])[:-1]
        return dict(zip(confusions, np.maximum.reduceat(vectors[1:] @ vectors[0], starts).tolist(), strict=True))


def with_firm_rules_trusted(features: Features) -> Features:
    """A firm rule holds in any style and for its own partner, though the trees doubt other edits there."""
    firm = features["has_rule"] == 2
    for name, value in _AS_A_CLASSIC_ERROR.items():
        features[name][firm] = value
    return features


@lru_cache(16384)
def _spelt_alike(word: str, other: str) -> float:
    return SequenceMatcher(None, word, other).ratio() if word[:1] == other[:1] else 0.0


def _partner_in_compound(sentence: Sentence, proposal: Proposal) -> bool:
    """A "learning rate" or "small talk" need not go with the words that a rate or a talk does."""
    if proposal.pairing is None:
        return False
    before = proposal.pairing.partner_token - 1
    return before > proposal.start and sentence.parse.deps[before] in ("compound", "amod")


def _on_rows(
    chosen: list[bool], proposals: Sequence[Proposal], describe: Callable[..., Features], batch: Batch
) -> Features:
    """Features that only the chosen proposals have."""
    features, rows = {}, np.array(chosen)
    for name, values in describe(batch, [p for p, kept in zip(proposals, chosen, strict=True) if kept]).items():
        features[name] = np.full(len(proposals), ABSENT, np.float32)
        features[name][rows] = values
    return features
