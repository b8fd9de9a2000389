"""Give each sentence its findings: from the cache, or by checking it in a batch on one of several threads."""

import math
from collections import OrderedDict
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from threadpoolctl import ThreadpoolController

from wordfit.checker.as_written import as_written
from wordfit.checker.findings import Sensitivity
from wordfit.checker.sentence_checker import SentenceChecker, SentenceFindings
from wordfit.faults import log_fault
from wordfit.language.tidy import tidy

CACHED_SENTENCES = 20_000
_MOST_IN_BATCH = 96
FAILED = SentenceFindings((), (), 0)


class SentenceCache:
    def __init__(self, sentences: SentenceChecker, threads: int) -> None:
        self._sentences, self._threads = sentences, threads
        self._thread_pools = ThreadpoolController()
        self._found: OrderedDict[tuple[str, Sensitivity], SentenceFindings] = OrderedDict()
        self._capacity = CACHED_SENTENCES

    def known(self, sentences: Collection[str], sensitivity: Sensitivity) -> dict[str, SentenceFindings]:
        # With no room for a whole document, each keystroke would check part of it again.
        self._capacity = max(self._capacity, 2 * len(sentences))
        found = {}
        for sentence in sentences:
            if result := self._found.get(key := (sentence, sensitivity)):
                self._found.move_to_end(key)
                found[sentence] = result
        return found

    def checked(self, sentences: Collection[str], sensitivity: Sensitivity) -> dict[str, SentenceFindings]:
        """A sentence whose check raised gets FAILED, and is tried again next time."""
        found = self.known(sentences, sensitivity)
        batches = self._batches([sentence for sentence in dict.fromkeys(sentences) if sentence not in found])
        # Our matrices are small, and idle BLAS threads spin on the cores that the encoder and the editor need.
        with self._thread_pools.limit(limits=1, user_api="blas"), ThreadPoolExecutor(self._threads) as pool:
            run = pool.map if self._threads > 1 and len(batches) > 1 else map
            for results in run(partial(self._check, sensitivity=sensitivity), batches):
                found |= results
                self._found |= {(text, sensitivity): one for text, one in results.items() if one is not FAILED}
        while len(self._found) > self._capacity:
            self._found.popitem(last=False)
        return found

    def _batches(self, sentences: list[str]) -> list[list[str]]:
        """Sentences of like length fill the encoder's calls. The shortest come last, so that threads end together."""
        sentences = sorted(sentences, key=len, reverse=True)
        size = min(math.ceil(len(sentences) / (2 * self._threads - 1)), _MOST_IN_BATCH) or 1
        return [sentences[start : start + size] for start in range(0, len(sentences), size)]

    def _check(self, batch: list[str], sensitivity: Sensitivity) -> dict[str, SentenceFindings]:
        try:
            results = self._sentences.check([tidy(sentence) for sentence in batch], sensitivity)
            return {sentence: _as_written(result, sentence) for sentence, result in zip(batch, results, strict=True)}
        except Exception as error:  # a fault in one sentence must cost only that sentence; `Draft.failures` reports it
            if len(batch) == 1:
                log_fault(error)
                return {batch[0]: FAILED}
            return {sentence: self._check([sentence], sensitivity)[sentence] for sentence in batch}


def _as_written(result: SentenceFindings, sentence: str) -> SentenceFindings:
    american = british = tuple(as_written(finding, sentence) for finding in result.american)
    if result.british is not result.american:
        british = tuple(as_written(finding, sentence) for finding in result.british)
    return result._replace(american=american, british=british)
