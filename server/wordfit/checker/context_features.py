"""What the context model's one reading of a sentence says of each proposal."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.trees import ABSENT, Features
from wordfit.evidence.context import DELETE, OTHER, SWAP, ContextModel, SentenceReading
from wordfit.language.function_words import INSERTED

_TINY = 1e-6
_RIVALS_REACH = 3  # tokens


class _View(NamedTuple):
    suspicion: float  # log odds that the place is wrong, without the word head
    wrongness: float  # the same, with it
    odds: float = ABSENT
    fix: float = 0.0  # the probability of this fix, if the place is wrong
    best_fix: float = 1.0
    other_fix: float = 0.0  # of one that the model cannot name


def context_features(model: ContextModel, batch: Batch, proposals: Sequence[Proposal]) -> Features:
    readings = [batch.readings[proposal.sentence] for proposal in proposals]
    views = np.array([_view(model, reading, proposal) for reading, proposal in zip(readings, proposals, strict=True)])
    suspicion, wrongness, odds, fix, best_fix, other_fix = views.T
    fix = np.log(fix + _TINY)
    return {
        "context_wrongness": wrongness,
        "context_suspicion": suspicion,
        "context_odds": odds,
        "context_fix": fix,
        "context_fix_shortfall": fix - np.log(best_fix + _TINY),
        # The square root allows for other fixes that are just as good.
        "context_edit": 0.5 * fix - np.logaddexp(0, -wrongness),
        "context_other_fix": other_fix,
        "context_lead": wrongness - np.array(list(map(_worst_rival, readings, proposals))),
        "context_sentence_doubt": np.array([np.exp(reading.suspicion.clip(max=0)).mean() for reading in readings]),
    }


def _view(model: ContextModel, reading: SentenceReading, proposal: Proposal) -> _View:
    start, words = min(proposal.start, len(reading.suspicion) - 1), proposal.words
    if proposal.start == proposal.end:
        chances = reading.insertion[start] + _TINY
        missing = chances.sum()
        log_odds = np.log(missing / max(_TINY, 1 - missing))
        fix = chances[INSERTED.index(words[0])] if words[0] in INSERTED else 0.0
        return _View(log_odds, log_odds, fix=fix / missing, best_fix=chances.max() / missing)
    if not (suspect := reading.suspects.get(start)):
        return _View(reading.suspicion[start], reading.suspicion[start])
    types, column = suspect.fix_types, model.word_index.get(words[0]) if words else None
    first_word = 0.0 if column is None else suspect.words[column]
    if len(words) > 1 or proposal.end - start > 1:
        fix = types[OTHER] * (0.3 + 0.7 * first_word)
    else:
        fix = types[SWAP] * first_word if words else types[DELETE]
    best = max(types[SWAP] * suspect.words.max(), types[DELETE])
    return _View(reading.suspicion[start], suspect.wrongness, suspect.odds, fix, best, types[OTHER])


def _worst_rival(reading: SentenceReading, proposal: Proposal) -> float:
    near = (each for token, each in reading.suspects.items() if 0 < abs(token - proposal.start) <= _RIVALS_REACH)
    return max((suspect.wrongness for suspect in near), default=-6.0)
