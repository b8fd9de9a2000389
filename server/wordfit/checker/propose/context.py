"""Edits from the context model."""

from collections.abc import Iterator

import numpy as np

from wordfit.checker.proposals import Batch, Proposal
from wordfit.evidence.context import DELETE, SWAP, ContextModel
from wordfit.language.function_words import INSERTED

LEAST_WRONGNESS = -2.2  # in log odds; the trees seldom report a word below it
LEAST_PROBABILITY, LEAST_IF_THOROUGH = 0.05, 0.004  # of a fix


class ContextSource:
    def __init__(self, model: ContextModel) -> None:
        self._words = model.words

    def propose(self, batch: Batch) -> Iterator[Proposal]:
        least = LEAST_IF_THOROUGH if batch.thorough else LEAST_PROBABILITY
        for number, reading in enumerate(batch.readings):
            for token, preposition in np.argwhere(reading.insertion >= LEAST_PROBABILITY).tolist():
                yield Proposal(number, token, token, (INSERTED[preposition],))
            for token, suspect in reading.suspects.items():
                if suspect.wrongness >= LEAST_WRONGNESS or batch.thorough:
                    for word in np.flatnonzero(suspect.words * suspect.fix_types[SWAP] >= least).tolist():
                        yield Proposal(number, token, token + 1, (self._words[word],))
                    if suspect.fix_types[DELETE] >= LEAST_PROBABILITY:
                        yield Proposal(number, token, token + 1, ())
