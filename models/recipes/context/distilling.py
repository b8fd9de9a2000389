"""Train the first reader to imitate the full engine."""

import random
from collections import Counter
from functools import partial
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional
from tqdm import trange

from recipes.folders import SEED
from recipes.table import end_to_end
from wordfit.checker.first_reader import LAYERS, UNKNOWN, FirstReader, Inputs, forward, symbols_of
from wordfit.checker.slots import Slot
from wordfit.checker.trees import Features, table_of
from wordfit.evidence.space import Embeddings
from wordfit.language.parse import Parse

SYMBOLS, WIDTH, WIDE = 8000, 64, 256
PASSES, PEAK_RATE, DROPOUT = 6, 4e-3, 0.12
NEARLY_REPORTED = 0.3
WRONGNESS_WEIGHT = 0.05  # findings are few, but every word has a wrongness to learn from
USUAL_LOG_ODDS = -4.0


class Batch(NamedTuple):
    """Some sentences, and what the full engine made of each of their slots."""

    parses: list[Parse]
    slots: list[Slot]
    features: Features
    wrongness: np.ndarray
    confidence: np.ndarray  # the detector's, or 0 where it was not asked


def distil(batches: list[Batch], embeddings: Embeddings) -> dict[str, np.ndarray]:
    """The arrays of a `FirstReader`."""
    torch.manual_seed(SEED)
    counts = Counter(symbol for batch in batches for parse in batch.parses for symbol in symbols_of(parse))
    table = table_of(features := end_to_end([batch.features for batch in batches]))
    arrays = {
        "symbols": np.array([symbol for symbol, _ in counts.most_common(SYMBOLS)]),
        "features": np.array(list(features)),
        "means": table.mean(axis=0),
        "spreads": table.std(axis=0) + 1e-3,
    }
    reader, generator = FirstReader(arrays, embeddings), random.Random(SEED)
    weights = _untrained(embeddings.directions.shape[1], len(features))
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, PEAK_RATE, total_steps=PASSES * len(batches))
    for _ in trange(PASSES, desc="distil"):
        for batch in generator.sample(batches, len(batches)):
            inputs = Inputs(*map(torch.from_numpy, reader.inputs(batch.parses, batch.slots, batch.features)))
            log_odds, wrongness = forward(weights, inputs, torch, partial(functional.dropout, p=DROPOUT)).T
            reported = torch.from_numpy(batch.confidence >= NEARLY_REPORTED).float()
            loss = functional.binary_cross_entropy_with_logits(log_odds, reported)
            loss += WRONGNESS_WEIGHT * functional.mse_loss(wrongness, torch.from_numpy(batch.wrongness).float())
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
    return arrays | {name: tensor.detach().numpy().astype(np.float16) for name, tensor in weights.items()}


def _untrained(dimensions: int, features: int) -> dict[str, torch.Tensor]:
    shapes = {"meaning": (dimensions, WIDTH), "wide": (4 * WIDTH + features, WIDE), "narrow": (WIDE, WIDTH)}
    shapes |= {f"{part}{layer}": (3 * WIDTH, WIDTH) for layer in range(LAYERS) for part in ("value", "gate")}
    weights = {"embedding": 0.1 * torch.randn(UNKNOWN + 1 + SYMBOLS, WIDTH)}
    for name, (rows, columns) in (shapes | {"output": (WIDTH, 2)}).items():
        weights[f"{name}.weight"] = torch.randn(rows, columns) / (3 * rows) ** 0.5
        weights[f"{name}.bias"] = torch.full([columns], USUAL_LOG_ODDS if name == "output" else 0.0)
    return {name: tensor.requires_grad_() for name, tensor in weights.items()}
