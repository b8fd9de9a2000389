"""Sample the corpus's contexts of each word and of each typical pair, once, for the later steps."""

from typing import NamedTuple

import numpy as np

from recipes.dictionary.partners import TypicalPairs, count_by_source, typical_pairs
from recipes.folders import SEED, Folders
from recipes.streams import occurrences, read_streams, weight_of
from wordfit.evidence.knowledge import Knowledge
from wordfit.explore.contexts import Windows

PER_WORD, PER_COMMON_WORD, COMMON_COUNT, PER_PAIR = 120, 400, 3000, 16


class Sample(NamedTuple):
    keys: np.ndarray  # ascending: words, or pairs as in `TypicalPairs`
    windows: Windows

    def of(self, key: int) -> Windows:
        return self.windows.take(slice(*self.keys.searchsorted([key, key + 1])))


def sample_contexts(folders: Folders) -> None:
    knowledge, generator = Knowledge.load(folders.built), np.random.default_rng(SEED)
    np.savez(folders.work / "dictionary-pairs.npz", allow_pickle=False, **count_by_source(folders))
    typical, counts = read_typical_pairs(folders, knowledge), np.array(knowledge.vocabulary.counts)
    word_chances = np.where(counts >= COMMON_COUNT, PER_COMMON_WORD, PER_WORD) / np.maximum(counts, 1)
    parts: dict[str, list[tuple[np.ndarray, ...]]] = {"words": [], "pairs": []}
    for source, arrays in read_streams(folders, "sample contexts"):
        words, pairs, weight = arrays["words"], arrays["pairs"].astype(np.int64), weight_of(source)
        rows = np.flatnonzero(generator.random(len(words)) < weight * word_chances[words[:, 2]])
        parts["words"].append((words[rows, 2].astype(np.int64), *Windows.around(words, rows)))
        keys = pairs[:, 4] << 16 | pairs[:, 3]
        at = typical.keys.searchsorted(keys).clip(max=len(typical.keys) - 1)
        chosen = (typical.keys[at] == keys) & (generator.random(len(keys)) < PER_PAIR / typical.counts[at])
        rows = occurrences(words, pairs[chosen, 0], pairs[chosen, 2])
        parts["pairs"].append((keys[chosen], *Windows.around(words, rows)))
    for name, columns in parts.items():
        keys, neighbours, distances = map(np.concatenate, zip(*columns, strict=True))
        order = np.argsort(keys, kind="stable")
        np.savez(folders.work / f"contexts-of-{name}.npz", keys[order], neighbours[order], distances[order])


def read_sample(folders: Folders, name: str) -> Sample:
    """`name` is "words" or "pairs". A pair's window is centred on its noun."""
    with np.load(folders.work / f"contexts-of-{name}.npz") as arrays:
        keys, words, distances = arrays.values()
    return Sample(keys, Windows(words, distances))


def read_typical_pairs(folders: Folders, knowledge: Knowledge) -> TypicalPairs:
    with np.load(folders.work / "dictionary-pairs.npz") as arrays:
        return typical_pairs(arrays["keys"], arrays["damped"], knowledge)
