"""The context model: a tuned encoder that reads a sentence once, and says of each word what a teacher would do."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from wordfit.language.parse import Parse

START, PAD, END = 0, 1, 2  # RoBERTa's special tokens
MAX_TOKENS = 510
FIX_TYPES = SWAP, DELETE, OTHER = 0, 1, 2  # OTHER is a fix that is not one of the model's words
LEAST_SUSPICION = -3.0  # in log odds. The word head is costly, so it skips the words below this
_BATCH_TOKENS = 384
_WORDS_AT_ONCE = 512


class Shape(NamedTuple):
    layers: int
    attention_heads: int
    width: int


class Reading(NamedTuple):
    """What the model thinks of a word that it suspects."""

    wrongness: float  # log odds
    odds: float  # log odds of all other words against the written one
    fix_types: np.ndarray  # probabilities, if it is wrong
    words: np.ndarray  # probabilities of the model's `words`, if it is to be swapped


class SentenceReading(NamedTuple):
    suspicion: np.ndarray  # by token, in log odds
    insertion: np.ndarray  # by token: the probability that each of INSERTED is missing before it
    suspects: dict[int, Reading]  # by token


def read_tokens(folder: Path) -> list[str]:
    """The encoder's tokens by id. Each character of one stands for a byte."""
    ids = json.loads((folder / "tokenizer.json").read_bytes())["model"]["vocab"]
    return sorted(ids, key=ids.__getitem__)


class SubwordSplitter:
    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def split(self, parse: Parse) -> tuple[list[int], dict[int, int]]:
        """The encoder's tokens, and where among them each word or number of the parse starts."""
        # The space gives the first word the token that it has elsewhere. A "<mask>" in an essay is only text.
        # Learners leave out the final stop, and the model must judge the words as it would with one.
        text = " " + parse.text.replace("<", "(") + "." * parse.text[-1:].isalnum()
        encoded = self._tokenizer.encode(text, add_special_tokens=False)
        ends = [end - 1 for _, end in encoded.offsets[:MAX_TOKENS]]
        positions = {
            token: bisect_right(ends, start) + 1
            for token, (word, start) in enumerate(zip(parse.words, parse.starts, strict=True))
            if word[0].isalnum() and start < ends[-1]
        }
        return [START, *encoded.ids[:MAX_TOKENS], END], positions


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
        self._encoder.forward_batch([[START, END]])  # the first call is slow, and here it overlaps with other loading

    def read(self, parses: Sequence[Parse], thorough: bool = False) -> list[SentenceReading]:
        """`thorough` makes every word a suspect."""
        split = [self.splitter.split(parse) for parse in parses]
        readings, suspects = [], []
        for parse, (_, positions), states in zip(parses, split, self.states([ids for ids, _ in split]), strict=True):
            tokens, at = list(positions), np.array(list(positions.values()), np.intp)
            outputs, gaps = self._head("word", states[at]), self._head("gap", np.hstack([states[at], states[at - 1]]))
            size = len(parse.words)
            reading = SentenceReading(np.full(size, -20.0), np.zeros((size, gaps.shape[1] - 1)), {})
            reading.suspicion[tokens], reading.insertion[tokens] = outputs[:, 0], _softmax(gaps)[:, 1:]
            readings.append(reading)
            suspects += [
                (reading, tokens[row], parse.words[tokens[row]].lower(), outputs[row], states[at[row]].copy())
                for row in np.flatnonzero(outputs[:, 0] >= (-np.inf if thorough else LEAST_SUSPICION)).tolist()
            ]
        if not suspects:
            return readings
        all_logits = self._word_logits(np.array([suspect[-1] for suspect in suspects]))
        for (reading, token, written, output, _), logits in zip(suspects, all_logits, strict=True):
            reading.suspects[token] = self._reading(written, output, logits)
        return readings

    def states(self, sequences: Sequence[list[int]]) -> list[np.ndarray]:
        """The last layer. Only sequences of one length share a batch, since padding would change the rounding."""
        from ctranslate2 import StorageView

        by_length = defaultdict(list)
        for index, sequence in enumerate(sequences):
            by_length[len(sequence)].append(index)
        states = [np.empty(0)] * len(sequences)
        for length, members in by_length.items():
            for batch in np.array_split(members, min(len(members), len(members) * length // _BATCH_TOKENS + 1)):
                ids, lengths = np.array([sequences[i] for i in batch], np.int32), np.full(len(batch), length, np.int32)
                output = self._encoder.forward_batch(StorageView.from_array(ids), StorageView.from_array(lengths))
                for hidden, index in zip(np.array(output.last_hidden_state), batch, strict=True):
                    states[index] = hidden
        return states

    def _reading(self, written: str, output: np.ndarray, logits: np.ndarray) -> Reading:
        """Turns `logits` into probabilities in place, since each row is 50 kB."""
        own = None
        if (column := self.word_index.get(written)) is not None:
            own, logits[column] = float(logits[column]), -np.inf
        top = float(logits.max())
        total = float(np.exp(np.subtract(logits, top, out=logits), out=logits).sum())
        logits /= total
        odds = 0.0 if own is None else top + float(np.log(total)) - own
        return Reading(float(output[1] + self._heads["heads.odds_weight"] * odds), odds, _softmax(output[2:]), logits)

    def _word_logits(self, states: np.ndarray) -> np.ndarray:
        hidden = self._linear("lm_head.dense", states)
        hidden *= 0.5 + 0.5 * np.tanh(0.7978846 * hidden * (1 + 0.044715 * hidden * hidden))  # GELU
        hidden = (hidden - hidden.mean(1, keepdims=True)) / np.sqrt(hidden.var(1, keepdims=True) + 1e-5)
        hidden = hidden * self._heads["lm_head.layer_norm.weight"] + self._heads["lm_head.layer_norm.bias"]
        # In blocks, since a copy of the whole table in floats would cost each thread 35 MB.
        logits = np.empty((len(states), len(self.words)), np.float32)
        for start in range(0, len(self.words), _WORDS_AT_ONCE):
            block = slice(start, start + _WORDS_AT_ONCE)
            logits[:, block] = hidden @ self._word_vectors[block].astype(np.float32).T
        logits *= self._heads["word_scales"]
        logits += self._heads["word_bias"]
        return logits

    def _head(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return self._linear(f"heads.{name}_output", np.maximum(self._linear(f"heads.{name}_hidden", inputs), 0))

    def _linear(self, name: str, inputs: np.ndarray) -> np.ndarray:
        return inputs @ self._heads[f"{name}.weight"].T + self._heads[f"{name}.bias"]


def _softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return powers / powers.sum(axis=-1, keepdims=True)
