"""Reduce each parsed shard to word numbers: its content words in order, its pairs and its other dependencies."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from recipes.corpus import read_shard, source_of
from recipes.folders import Folders, claimed, written_whole
from wordfit.language.content_words import content_words
from wordfit.language.pairs import find_pairs
from wordfit.language.vocabulary import Vocabulary

EVERYDAY_SOURCES = frozenset(
    {"tatoeba", "common_voice", "childrens_stories", "onestopenglish", "se_fiction_1900_1930", "recipes", "gum"}
    | {"us_gov_blogs", "govuk_service_manual"}
)
# The corpus is half encyclopedia and a fifth political speech; learners write neither.
_WEIGHTS = dict.fromkeys(EVERYDAY_SOURCES, 2.0) | {"se_fiction_1900_1930": 1.0}
_WEIGHTS |= dict.fromkeys(("wikipedia", "wikipedia_concepts", "un_general_debate", "us_congress"), 0.6)
LINKS = ("amod", "dobj", "nsubj", "compound", "conj", "prep")


def weight_of(source: str) -> float:
    return _WEIGHTS.get(source, 1.0)


def build_streams(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    (folders.work / "streams").mkdir(exist_ok=True)
    for shard in tqdm(folders.shards(), "find pairs"):
        path = folders.work / "streams" / shard.name
        with claimed(path) as ours:
            if ours:
                _write_stream(shard, path, vocabulary)


def read_streams(folders: Folders, task: str | None = None) -> Iterator[tuple[str, dict[str, np.ndarray]]]:
    """Yields the source's name and the arrays of each shard.

    `words` has rows of (sentence, token, word), `pairs` of (sentence, first token, noun token, first, noun,
    construction) and `links` of (head's row in `words`, dependent's row, index in LINKS).
    """
    for shard in tqdm(folders.shards(), task, disable=task is None):
        with np.load(folders.work / "streams" / shard.name) as arrays:
            yield source_of(shard), dict(arrays)


def occurrences(words: np.ndarray, sentences: np.ndarray, tokens: np.ndarray) -> np.ndarray:
    """The rows of a stream's `words` at some tokens."""
    return (words[:, 0].astype(np.int64) << 16 | words[:, 1]).searchsorted(sentences.astype(np.int64) << 16 | tokens)


def _write_stream(shard: Path, path: Path, vocabulary: Vocabulary) -> None:
    words, pairs, links = (list[tuple[int, ...]]() for _ in range(3))
    for sentence, parse in enumerate(read_shard(shard)):
        found = content_words(parse, vocabulary)
        pairs += [(sentence, *pair[:5]) for pair in find_pairs(parse, found, vocabulary) if not pair.has_complement]
        rows = {token: len(words) + offset for offset, token in enumerate(found)}
        for token, word in found.items():
            words.append((sentence, token, word))
            head, dep = parse.heads[token], parse.deps[token]
            if dep == "pobj":
                head, dep = parse.heads[head], "prep"
            if head in found and dep in LINKS:
                links.append((rows[head], rows[token], LINKS.index(dep)))
    with written_whole(path) as file:
        np.savez(
            file, words=np.array(words, np.int32), pairs=np.array(pairs, np.int32), links=np.array(links, np.int32)
        )
