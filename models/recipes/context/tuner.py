"""Tune a network on marked sentences, with a checkpoint that makes the run resumable."""

import random
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy
from tqdm import tqdm

from recipes.context.network import Network
from recipes.folders import SEED, written_whole
from recipes.marked import Mark, MarkedSentence
from wordfit.evidence.context import DELETE, FIX_TYPES, OTHER, PAD, SWAP, SubwordSplitter
from wordfit.language.function_words import INSERTED

BATCH_TOKENS, MAX_TOKENS = 640, 96
FIX_WEIGHT, SUSPICION_WEIGHT = 0.5, 0.3
_STEPS_A_CHECKPOINT = 100


class Example(NamedTuple):
    ids: list[int]
    positions: list[int]  # of each word's first token
    written: list[int]  # each word's number among the network's, or -1
    marks: list[tuple[int, Mark]]  # after the index of the word, in `positions`


class Tuner:
    def __init__(self, network: Network, splitter: SubwordSplitter, words: Sequence[str]) -> None:
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._network, self._splitter = network.to(self._device), splitter
        self._numbers = {word: number for number, word in enumerate(words)}
        self._optimiser = torch.optim.AdamW(network.tuned().values(), betas=(0.9, 0.98), weight_decay=0.0, fused=True)

    def restore(self, checkpoint: Path) -> int:
        """Gives the number of steps taken."""
        state = torch.load(checkpoint, map_location=self._device)
        self._network.load_state_dict(state["tuned"], strict=False)
        self._optimiser.load_state_dict(state["optimiser"])
        return state["steps"]

    def run(self, sentences: Iterable[MarkedSentence], rates: tuple[float, float], checkpoint: Path) -> None:
        """After a short warm-up, the learning rate goes in a straight line from one of `rates` to the other."""
        batches, losses = _batches([self.example(sentence) for sentence in sentences]), []
        first = self.restore(checkpoint) if checkpoint.exists() else 0
        for step in (bar := tqdm(range(first, len(batches)), checkpoint.stem, mininterval=30)):
            rate = np.interp(step, [0, len(batches)], rates) * min(1, (step + 1) / 30)
            self._optimiser.param_groups[0]["lr"] = float(rate)
            losses.append(self._step(batches[step]))
            bar.set_postfix_str(f"losses {np.mean(losses[-200:], axis=0).round(2)}", refresh=False)
            if (step + 1) % _STEPS_A_CHECKPOINT == 0 or step + 1 == len(batches):
                tuned = {name: parameter.detach() for name, parameter in self._network.tuned().items()}
                with written_whole(checkpoint) as file:
                    torch.save({"tuned": tuned, "optimiser": self._optimiser.state_dict(), "steps": step + 1}, file)

    def example(self, sentence: MarkedSentence) -> Example:
        ids, positions = self._splitter.split(sentence.parse)
        rows = {token: row for row, token in enumerate(positions)}
        marks = [
            (rows[token], mark)
            for mark in sentence.marks
            for token in range(mark.start, max(mark.end, mark.start + 1))
            if token in rows
        ]
        written = [self._numbers.get(sentence.parse.words[token].lower(), -1) for token in positions]
        return Example(ids, list(positions.values()), written, marks)

    def inputs(self, batch: list[Example]) -> list[torch.Tensor]:
        width = max(len(example.ids) for example in batch)
        ids = [example.ids + [PAD] * (width - len(example.ids)) for example in batch]
        positions = [row * width + at for row, example in enumerate(batch) for at in example.positions]
        written = [word for example in batch for word in example.written]
        return [torch.tensor(values, device=self._device) for values in (ids, positions, written)]

    def _step(self, batch: list[Example]) -> list[float]:
        outputs = self._network(*self.inputs(batch))
        wrong, fix_type, insertion, swaps = self._targets(batch)
        rows, words, weights = swaps.T
        losses = [
            binary_cross_entropy_with_logits(outputs.wrongness, wrong, reduction="sum"),
            binary_cross_entropy_with_logits(outputs.suspicion, wrong, reduction="sum") * SUSPICION_WEIGHT,
            cross_entropy(outputs.insertion, insertion, reduction="sum"),
            cross_entropy(outputs.fix_type, fix_type, reduction="sum") * FIX_WEIGHT,
            cross_entropy(outputs.words[rows.long()], words.long(), reduction="none") @ weights * FIX_WEIGHT,
        ]
        self._optimiser.zero_grad()
        (torch.stack(losses).sum() / 100).backward()
        torch.nn.utils.clip_grad_norm_(self._network.tuned().values(), 1.0)
        self._optimiser.step()
        return [loss.item() for loss in losses]

    def _targets(self, batch: list[Example]) -> list[torch.Tensor]:
        """Each is weighted by its mark's certainty, and a mark's first fix counts twice as much as each other."""
        size = sum(len(example.positions) for example in batch)
        wrong, fix_type, insertion = (
            np.zeros(size),
            np.zeros((size, len(FIX_TYPES))),
            np.zeros((size, 1 + len(INSERTED))),
        )
        swaps, first_row = [], 0
        for example in batch:
            for index, mark in example.marks:
                row = first_row + index
                for rank, fix in enumerate(mark.fixes):
                    weight = mark.certainty * (1 + (rank == 0)) / (len(mark.fixes) + 1)
                    if mark.start == mark.end:
                        if len(fix) == 1 and fix[0] in INSERTED:
                            insertion[row, 1 + INSERTED.index(fix[0])] += weight
                        continue
                    wrong[row], word = mark.certainty, self._numbers.get(" ".join(fix))
                    if mark.end - mark.start == 1 and word not in (None, example.written[index]):
                        fix_type[row, SWAP] += weight
                        swaps.append((row, word, weight))
                    else:
                        fix_type[row, DELETE if mark.end - mark.start == 1 and not fix else OTHER] += weight
            first_row += len(example.positions)
        insertion[:, 0] = (1 - insertion.sum(axis=1)).clip(min=0)
        arrays = wrong, fix_type, insertion, np.array(swaps).reshape(-1, 3)
        return [torch.tensor(array, dtype=torch.float32, device=self._device) for array in arrays]


def _batches(examples: list[Example]) -> list[list[Example]]:
    """Sentences of like length share a batch, so that little of it is padding."""
    generator = random.Random(SEED)
    usable = [example for example in examples if example.positions and len(example.ids) <= MAX_TOKENS]
    generator.shuffle(usable)
    batches: list[list[Example]] = [[]]
    for example in sorted(usable, key=lambda example: len(example.ids)):
        if len(example.ids) * (len(batches[-1]) + 1) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    generator.shuffle(batches)
    return batches
