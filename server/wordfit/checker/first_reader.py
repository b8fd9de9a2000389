"""A small convolutional reader, distilled from the full engine: how likely is each word to be reported?"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, Self

import numpy as np

from wordfit.checker.slots import NONE, Slot, columns_of
from wordfit.checker.trees import Features, table_of
from wordfit.evidence.space import Embeddings
from wordfit.language.parse import Parse

LAYERS = 3
GAP, UNKNOWN = 0, 1  # the symbols that are not listed


class Inputs(NamedTuple):
    """The sentences lie end to end, with a gap before each. The arrays are numpy's, or PyTorch's in training."""

    symbols: Any  # one row a token: its word, tag and dependency
    meanings: Any  # one row a token: its embedding, if it has a slot
    tokens: Any  # from here on, one row a slot
    partners: Any  # the first gap, where there is none
    features: Any


class FirstReader:
    def __init__(self, arrays: Mapping[str, np.ndarray], embeddings: Embeddings) -> None:
        self._arrays, self._embeddings = arrays, embeddings
        self._numbers = {symbol: n for n, symbol in enumerate(arrays["symbols"].tolist(), UNKNOWN + 1)}

    @classmethod
    def load(cls, path: Path, embeddings: Embeddings) -> Self:
        with np.load(path) as stored:
            arrays = {name: a.astype(np.float32) if a.dtype == np.float16 else a for name, a in stored.items()}
        return cls(arrays, embeddings)

    def chances(self, parses: Sequence[Parse], slots: list[Slot], features: Features) -> np.ndarray:
        log_odds = forward(self._arrays, self.inputs(parses, slots, features))[:, 0]
        return _sigmoid(log_odds, np)

    def inputs(self, parses: Sequence[Parse], slots: list[Slot], features: Features) -> Inputs:
        numbers, starts = [], []
        for parse in parses:
            numbers += [GAP] * 3
            starts.append(len(numbers) // 3)
            numbers += [self._numbers.get(symbol, UNKNOWN) for symbol in symbols_of(parse)]
        symbols, columns = np.array(numbers, np.int64).reshape(-1, 3), columns_of(slots)
        start = np.array(starts, np.int64)[columns["sentence"]]
        tokens = start + columns["token"]
        vectors = self._embeddings.vectors(columns["word"])
        meanings = np.zeros((len(symbols), vectors.shape[1]), np.float32)
        meanings[tokens] = vectors * np.sqrt(vectors.shape[1])
        partners = np.where(columns["partner_token"] == NONE, 0, start + columns["partner_token"])
        table = table_of(features, self._arrays["features"])
        return Inputs(symbols, meanings, tokens, partners, (table - self._arrays["means"]) / self._arrays["spreads"])


def symbols_of(parse: Parse) -> list[str]:
    """Three for each token. The spaces keep tags and dependencies apart from words."""
    triples = zip(parse.words, parse.tags, parse.deps, strict=True)
    return [symbol for word, tag, dep in triples for symbol in (word.lower(), f"tag {tag}", f"dep {dep}")]


def forward(
    weights: Mapping[str, Any], inputs: Inputs, library: ModuleType = np, dropout: Callable = lambda values: values
) -> Any:
    """For each slot, the log odds of a finding, and the encoder's wrongness. Training runs this with PyTorch."""

    def linear(name: str, *parts: Any) -> Any:
        return library.concatenate(parts, axis=1) @ weights[f"{name}.weight"] + weights[f"{name}.bias"]

    present = inputs.symbols[:, :1] != GAP  # gaps stay empty, so that no sentence sees its neighbour
    meanings = linear("meaning", inputs.meanings)
    states = dropout(weights["embedding"][inputs.symbols].sum(1) + meanings) * present
    for layer in range(LAYERS):
        window = library.roll(states, 1, 0), states, library.roll(states, -1, 0)
        states = (
            states + linear(f"value{layer}", *window) * _sigmoid(linear(f"gate{layer}", *window), library) * present
        )
    own, partner = states[inputs.tokens], states[inputs.partners]
    likeness = meanings[inputs.tokens] * meanings[inputs.partners]
    hidden = dropout(linear("wide", own, partner, own * partner, likeness, inputs.features).clip(min=0))
    return linear("output", linear("narrow", hidden).clip(min=0))


def _sigmoid(values: Any, library: ModuleType) -> Any:
    return 0.5 + 0.5 * library.tanh(values / 2)  # cannot overflow
