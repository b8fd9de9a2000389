"""The context model: a tuned encoder that says whether each word is wrong, and which word belongs there."""

import json
import math
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

import numpy as np

START, PAD, END, MASK = 0, 1, 2, 50264  # RoBERTa's special tokens
MAX_TOKENS = 510
_BATCH_TOKENS, _WIDTH_STEP = 384, 8
_WORDS_AT_ONCE = 256


class Tokens(NamedTuple):
    text: str
    ids: list[int]  # with START and END
    ends: list[int]  # where each token but those two ends, in bytes of the text

    def covering(self, start: int, end: int) -> tuple[int, int] | None:
        """The positions in `ids` of a span of the text, unless it lies past the encoder's limit."""
        start, end = len(self.text[:start].encode()), len(self.text[:end].encode())
        first, last = bisect_right(self.ends, start), bisect_right(self.ends, end - 1)
        return (first + 1, last + 2) if last < len(self.ends) else None

    def masked(self, positions: tuple[int, int]) -> list[int]:
        return [*self.ids[: positions[0]], MASK, *self.ids[positions[1] :]]


def read_tokens(folder: Path) -> list[str]:
    """The encoder's tokens by id. Each character of one stands for a byte."""
    ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    return sorted(ids, key=ids.__getitem__)


class SubwordSplitter:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()

    def split(self, text: str) -> Tokens:
        # The space gives the first word the token that it has elsewhere. A "<mask>" in an essay is only text.
        ids = self._tokenizer.encode(" " + text.replace("<", "("), add_special_tokens=False).ids[:MAX_TOKENS]
        lengths = (len(self._tokenizer.id_to_token(token) or "") for token in ids)  # a character stands for a byte
        return Tokens(text, [START, *ids, END], list(accumulate(lengths, initial=-1))[1:])


class ContextModel:
    def __init__(self, folder: Path, threads: int) -> None:
        """Up to `threads` callers can be served at once, on a core each."""
        import ctranslate2

        self.splitter = SubwordSplitter(folder)
        # CTranslate2 has no 8-bit arithmetic on Windows on Arm.
        numbers = "int8" if "int8" in ctranslate2.get_supported_compute_types("cpu") else "float32"
        self._encoder = ctranslate2.Encoder(str(folder), compute_type=numbers, intra_threads=1, inter_threads=threads)
        self._word_vectors = np.load(folder / "word_vectors.npy", mmap_mode="r")
        with np.load(folder / "heads.npz") as heads:
            self._heads = dict(heads)
        self.words: list[str] = self._heads.pop("words").tobytes().decode().split(" ")
        self.word_index = {word: index for index, word in enumerate(self.words)}
        self.width: int = self._word_vectors.shape[1]
        self._encoder.forward_batch([[START, END]])  # the first call is slow, and here it overlaps with other loading

    def states(self, sequences: Sequence[list[int]], positions: Sequence[list[int]]) -> list[np.ndarray]:
        """The last layer at some positions of each sequence. A sequence's batch-mates do not change it."""
        from ctranslate2 import StorageView

        # Padding changes the rounding, so a sequence's own length must decide how much it gets.
        by_width = defaultdict(list)
        for index, sequence in enumerate(sequences):
            by_width[math.ceil(len(sequence) / _WIDTH_STEP) * _WIDTH_STEP].append(index)
        states = [np.empty(0)] * len(sequences)
        for width, members in by_width.items():
            for batch in np.array_split(members, math.ceil(len(members) / max(1, _BATCH_TOKENS // width))):
                ids = np.array([sequences[i] + [PAD] * (width - len(sequences[i])) for i in batch], np.int32)
                lengths = np.array([len(sequences[index]) for index in batch], np.int32)
                output = self._encoder.forward_batch(StorageView.from_array(ids), StorageView.from_array(lengths))
                for hidden, index in zip(np.asarray(output.last_hidden_state), batch, strict=True):
                    states[index] = hidden[positions[index]]
        return states

    def wrongness(self, states: np.ndarray) -> np.ndarray:
        """The log odds that each word is wrong."""
        return self._linear("wrong.output", np.maximum(self._linear("wrong.hidden", states), 0))[:, 0]

    def word_log_probabilities(self, states: np.ndarray) -> np.ndarray:
        """One row a state, one column for each of `words`."""
        hidden = self._linear("lm_head.dense", states)
        hidden *= 0.5 + 0.5 * np.tanh(0.7978846 * hidden * (1 + 0.044715 * hidden * hidden))  # GELU
        hidden = (hidden - hidden.mean(1, keepdims=True)) / np.sqrt(hidden.var(1, keepdims=True) + 1e-5)
        hidden = hidden * self._heads["lm_head.layer_norm.weight"] + self._heads["lm_head.layer_norm.bias"]
        # In blocks and in place, since each thread's copy of the table would cost megabytes.
        logits = np.empty((len(states), len(self.words)), np.float32)
        for start in range(0, len(self.words) if len(states) else 0, _WORDS_AT_ONCE):
            block = slice(start, start + _WORDS_AT_ONCE)
            logits[:, block] = hidden @ self._word_vectors[block].astype(np.float32).T
        for row in logits:
            row *= self._heads["word_scales"]
            row += self._heads["word_bias"]
            row -= row.max()
            row -= np.log(np.exp(row).sum())
        return logits

    def _linear(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return inputs @ self._heads[f"{name}.weight"].T + self._heads[f"{name}.bias"]
