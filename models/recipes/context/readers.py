"""The quantised context model for an adapter, as users would have it."""

import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from tqdm import tqdm

from recipes.folders import Folders
from recipes.marked import MarkedSentence
from wordfit.checker.findings import Engine
from wordfit.evidence.context import ContextModel, SentenceReading
from wordfit.install.cache import make_once
from wordfit.install.encoder import fetch_base_model
from wordfit.install.engines import usable_cores
from wordfit.install.progress import silent
from wordfit.install.quantise import write_encoder

_BATCH = 128


def reader(adapter: Path, folders: Folders, base: Path | None = None) -> ContextModel:
    folder, base = folders.work / f"encoder-{zlib.crc32(adapter.read_bytes()):08x}", base or fetch_base_model(silent)
    make_once(folder, lambda partial: write_encoder(base, dict(np.load(adapter)), partial), silent)
    return ContextModel(folder, usable_cores())


def context_of(engine: Engine, folders: Folders) -> ContextModel | None:
    return reader(folders.built / "adapter.npz", folders) if engine == "full" else None


def read_all(model: ContextModel, sentences: list[MarkedSentence]) -> Iterator[tuple[MarkedSentence, SentenceReading]]:
    """In order of length, on every core."""
    sentences = sorted(sentences, key=lambda sentence: len(sentence.parse.text))
    batches = [sentences[start : start + _BATCH] for start in range(0, len(sentences), _BATCH)]
    with ThreadPoolExecutor(usable_cores()) as pool:
        readings = pool.map(lambda batch: model.read([sentence.parse for sentence in batch]), batches)
        for batch, its in zip(tqdm(batches, "read", mininterval=30), readings, strict=True):
            yield from zip(batch, its, strict=True)
