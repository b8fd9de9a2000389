"""Where the recipes read and write."""

import json
import lzma
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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

    def shards(self) -> list[Path]:
        return sorted((self.work / "parses").glob("*.npz"))


def write_json(path: Path, value: Any) -> None:
    """Atomically, so that an interrupted step is not taken for a finished one."""
    content = json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()
    partial = path.with_name(path.name + ".partial")
    partial.write_bytes(lzma.compress(content) if path.suffix == ".xz" else content)
    os.replace(partial, path)


def read_json(path: Path) -> Any:
    return json.loads(lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes())
