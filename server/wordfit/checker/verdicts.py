"""Give each sentence its verdict: from the cache, or by checking it in a batch on one of several threads."""

import math
from collections import OrderedDict
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from threadpoolctl import ThreadpoolController

from wordfit.checker.as_written import as_written
from wordfit.checker.findings import Sensitivity
from wordfit.checker.sentence_checker import SentenceChecker, Verdict
from wordfit.faults import log_fault
from wordfit.language.tidy import tidy

CACHED_SENTENCES = 20_000
_MOST_IN_BATCH = 96
FAILED = Verdict((), (), 0)


class VerdictCache:
    def __init__(self, sentences: SentenceChecker, threads: int) -> None:
        self._sentences, self._threads = sentences, threads
        self._thread_pools = ThreadpoolController()
        self._verdicts: OrderedDict[tuple[str, Sensitivity], Verdict] = OrderedDict()
        self._capacity = CACHED_SENTENCES

    def known(self, sentences: Collection[str], sensitivity: Sensitivity) -> dict[str, Verdict]:
        # With no room for a whole document, each keystroke would check part of it again.
        self._capacity = max(self._capacity, 2 * len(sentences))
        found = {}
        for sentence in sentences:
            if verdict := self._verdicts.get(key := (sentence, sensitivity)):
                self._verdicts.move_to_end(key)
                found[sentence] = verdict
        return found

    def checked(self, sentences: Collection[str], sensitivity: Sensitivity) -> dict[str, Verdict]:
        """A sentence whose check raised gets FAILED, and is tried again next time."""
        found = self.known(sentences, sensitivity)
        batches = self._batches([sentence for sentence in dict.fromkeys(sentences) if sentence not in found])
        # Our matrices are small, and idle BLAS threads spin on the cores that the encoder and the editor need.
        with self._thread_pools.limit(limits=1, user_api="blas"), ThreadPoolExecutor(self._threads) as pool:
            run = pool.map if self._threads > 1 and len(batches) > 1 else map
            for verdicts in run(partial(self._check, sensitivity=sensitivity), batches):
                found |= verdicts
                self._verdicts |= {(text, sensitivity): one for text, one in verdicts.items() if one is not FAILED}
        while len(self._verdicts) > self._capacity:
            self._verdicts.popitem(last=False)
        return found

    def _batches(self, sentences: list[str]) -> list[list[str]]:
        """Sentences of like length fill the encoder's calls. The shortest come last, so that threads end together."""
        sentences = sorted(sentences, key=len, reverse=True)
        size = min(math.ceil(len(sentences) / (2 * self._threads - 1)), _MOST_IN_BATCH) or 1
        return [sentences[start : start + size] for start in range(0, len(sentences), size)]

    def _check(self, batch: list[str], sensitivity: Sensitivity) -> dict[str, Verdict]:
        try:
            verdicts = self._sentences.check([tidy(sentence) for sentence in batch], sensitivity)
            return {sentence: _as_written(verdict, sentence) for sentence, verdict in zip(batch, verdicts, strict=True)}
        except Exception as error:  # a fault in one sentence must cost only that sentence; `Draft.failures` reports it
            if len(batch) == 1:
                log_fault(error)
                return {batch[0]: FAILED}
            return {sentence: self._check([sentence], sensitivity)[sentence] for sentence in batch}


def _as_written(verdict: Verdict, sentence: str) -> Verdict:
    american, british = (tuple(as_written(finding, sentence) for finding in found) for found in verdict[:2])
    return verdict._replace(american=american, british=british)
