"""Teachers' edits of the same word, and its family and look-alikes, where the neighbours speak for them."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from wordfit.checker.proposals import Batch, Proposal
from wordfit.evidence.hashed_counts import HashedEdits, word_hashes
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.parse import Words

LEAST_SHARE = 0.09  # of a word's uses, in some setting, that teachers changed in this way
LEAST_GAIN = 4.5  # or else in the log counts of the phrases that it makes
_SETTINGS = ("after_word", "before_word", "after_word_before_class", "with_governor", "with_noun")
_PHRASES = ("with_left", "with_right", "with_both")


class CorrectionSource:
    def __init__(self, known: Knowledge) -> None:
        self._known = known
        self._fixes_for = lru_cache(8192)(self._find_fixes)

    def propose(self, batch: Batch) -> Iterator[Proposal]:
        places, fixes, hashes = [], list[Words](), []
        for number, sentence in enumerate(batch.sentences):
            for token, form in sentence.forms.items():
                for start, its_fixes, its_hashes in self._fixes_for(form):
                    places.append((number, token + start, token + 1))
                    fixes += its_fixes
                    hashes.append(its_hashes)
        if not places:
            return
        numbers, starts, ends = np.array(places).T
        place = np.repeat(np.arange(len(places)), list(map(len, hashes)))
        starts, ends = (tokens + batch.text.offsets[numbers] for tokens in (starts, ends))
        edits = HashedEdits(starts[place], ends[place], *np.concatenate(hashes).T)
        record = self._known.corrections.of(batch.text, edits, _SETTINGS)
        share = np.max([made / (uses + 2) for made, uses in record.values()], axis=0)
        old, new = (
            self._known.phrases.of(batch.text, each, _PHRASES) for each in (batch.text.unchanged(starts, ends), edits)
        )
        gain = sum(new[name] - old[name][place] for name in _PHRASES)
        is_odd = (np.minimum(old["with_left"], old["with_right"]) < 3) & (old["with_both"] == 0)
        fits = is_odd[place] & (gain >= LEAST_GAIN) & (new["with_both"] > 0)
        for row in np.flatnonzero((share >= LEAST_SHARE) | fits).tolist():
            number, start, end = places[place[row]]
            yield Proposal(number, start, end, fixes[row])

    def _find_fixes(self, form: str) -> list[tuple[int, list[Words], np.ndarray]]:
        """Those that start at the word, and those that start after it."""
        both = enumerate(map(self._known.corrections.fixes, (form, form + " ")))
        return [(start, fixes, np.array(list(map(word_hashes, fixes)), np.uint64)) for start, fixes in both if fixes]
