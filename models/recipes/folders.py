"""Where the recipes read and write."""

import json
import lzma
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

from filelock import FileLock, Timeout

from wordfit_models import FOLDER as BUILT

MODELS = Path(__file__).parent.parent
LEXICON = MODELS / "lexicon"
SEED = 20270102


@dataclass(frozen=True)
class Folders:
    data: Path  # the corpus, REALEC, WordNet, the n-grams and the CEFR lists
    yardstick: Path  # for measuring and for thresholds, never for training
    work: Path = MODELS / "work"  # parses and checkpoints; git ignores it
    built: Path = BUILT
    sources: Path = MODELS  # the lexicon, the labels and the essays

    def shards(self) -> list[Path]:
        return sorted((self.work / "parses").glob("*.npz"))


@contextmanager
def written_whole(path: Path) -> Iterator[BinaryIO]:
    """The file appears only once it is complete, so that an interrupted step is not taken for a finished one."""
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        yield file
    os.replace(partial, path)


@contextmanager
def claimed(path: Path) -> Iterator[bool]:
    """Whether this process should make the file: it is missing, and no other process is making it."""
    with ExitStack() as held:
        try:
            held.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
            missing = not path.exists()
        except Timeout:
            missing = False
        yield missing


def write_json(path: Path, value: Any) -> None:
    content = json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
    with written_whole(path) as file:
        file.write(lzma.compress(content) if path.suffix == ".xz" else content)


def read_json(path: Path) -> Any:
    return json.loads(lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes())
