"""The quantised context models that the trees learn from, and the adapter that ships."""

import hashlib
import sqlite3
import zlib
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np

from recipes.folders import Folders
from wordfit.evidence.context import ContextModel
from wordfit.install.cache import make_once
from wordfit.install.encoder import fetch_base_model
from wordfit.install.progress import silent
from wordfit.install.quantise import write_encoder


class RememberingModel(ContextModel):
    """Keeps what it has read on disk, so that new features or rules cost no second reading."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder, threads=1)
        self._memory = folder / "states.sqlite"

    def states(self, sequences: Sequence[list[int]], positions: Sequence[list[int]]) -> list[np.ndarray]:
        keys = [hashlib.sha1(repr(request).encode()).digest() for request in zip(sequences, positions, strict=True)]
        with closing(sqlite3.connect(self._memory, timeout=60)) as memory, memory:
            memory.execute("create table if not exists states (key blob primary key, value blob)")
            stored = [memory.execute("select value from states where key = ?", [key]).fetchone() for key in keys]
            new = [index for index, row in enumerate(stored) if row is None]
            for index, states in zip(
                new, super().states([sequences[i] for i in new], [positions[i] for i in new]), strict=True
            ):
                stored[index] = (states.astype(np.float16).tobytes(),)
            memory.executemany("insert or replace into states values (?, ?)", [(keys[i], stored[i][0]) for i in new])
        return [np.frombuffer(row[0], np.float16).reshape(-1, self.width).astype(np.float32) for row in stored]


def reader(adapter: Path, folders: Folders) -> RememberingModel:
    folder = folders.work / f"encoder-{zlib.crc32(adapter.read_bytes()):08x}"
    make_once(folder, lambda partial: write_encoder(fetch_base_model(silent), dict(np.load(adapter)), partial), silent)
    return RememberingModel(folder)


def mean_adapter(folders: Folders, stage: str) -> dict[str, np.ndarray]:
    """The halves start from one adapter and stay close to it, so their mean has learnt from both."""
    first, second = (np.load(folders.work / f"adapter-{stage}-{half}.npz") for half in (0, 1))
    return {name: (first[name] + second[name]) / 2 for name in first}


def build_adapter(folders: Folders) -> None:
    halved = {name: tensor.astype(np.float16) for name, tensor in mean_adapter(folders, "polished").items()}
    np.savez_compressed(folders.built / "adapter.npz", allow_pickle=False, **halved)
