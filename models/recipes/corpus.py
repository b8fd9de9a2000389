"""Parse the corpus into resumable shards, and read them back."""

import lzma
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
from tqdm import tqdm

from recipes.folders import Folders, claimed, written_whole
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent
from wordfit.language.parse import Parse
from wordfit.language.sentences import sentence_spans
from wordfit.language.tidy import tidy

SHARD_SENTENCES = 20_000
_TEXT_COLUMNS = ("words", "tags", "deps")


def parse_corpus(folders: Folders) -> None:
    """Several processes may run this at once: each skips the shards that another has locked."""
    shards, parser = folders.work / "parses", load_parser(None, silent)
    shards.mkdir(parents=True, exist_ok=True)
    for source in sorted((folders.data / "corpus").glob("*.txt.xz"), key=lambda path: path.stat().st_size):
        name = source.name.partition(".")[0]
        sentences = _sentences(source)
        batches = iter(lambda: list(islice(sentences, SHARD_SENTENCES)), [])  # noqa: B023
        for number, batch in enumerate(tqdm(batches, desc=f"parse {name}", unit="shard")):
            shard = shards / f"{name}.{number:03}.npz"
            with claimed(shard) as ours:
                if ours:
                    write_shard(shard, parser.parse([tidy(sentence) for sentence in batch]))


def _sentences(source: Path) -> Iterator[str]:
    with lzma.open(source, "rt", encoding="utf-8") as paragraphs:
        for paragraph in paragraphs:
            yield from (paragraph[start:end] for start, end in sentence_spans(paragraph))


def write_shard(path: Path, parses: list[Parse]) -> None:
    arrays = {
        "texts": _pack([parse.text for parse in parses]),
        "lengths": np.array([len(parse.words) for parse in parses], np.int32),
        "starts": np.array([start for parse in parses for start in parse.starts], np.int32),
        "heads": np.array([head for parse in parses for head in parse.heads], np.int16),
    }
    for column in _TEXT_COLUMNS:
        arrays[column] = _pack([value for parse in parses for value in getattr(parse, column)])
    with written_whole(path) as file:
        np.savez(file, allow_pickle=False, **arrays)


def read_shard(path: Path) -> list[Parse]:
    with np.load(path) as arrays:
        texts, words, tags, deps = (arrays[name].tobytes().decode().split("\n") for name in ("texts", *_TEXT_COLUMNS))
        starts, heads, ends = arrays["starts"].tolist(), arrays["heads"].tolist(), arrays["lengths"].cumsum().tolist()
    return [
        Parse(text, words[a:b], starts[a:b], tags[a:b], deps[a:b], heads[a:b])
        for text, a, b in zip(texts, [0, *ends], ends, strict=False)
    ]


def read_words(path: Path) -> tuple[list[str], np.ndarray]:
    """Only a shard's words, end to end, and where each sentence starts and the last one ends."""
    with np.load(path) as arrays:
        return arrays["words"].tobytes().decode().split("\n"), np.append(0, arrays["lengths"].cumsum())


def source_of(shard: Path) -> str:
    return shard.name.partition(".")[0]


def _pack(lines: list[str]) -> np.ndarray:
    return np.frombuffer("\n".join(lines).encode(), np.uint8)
