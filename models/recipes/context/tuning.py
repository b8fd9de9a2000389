"""Tune the adapter in two stages: on planted errors, then on learners' errors."""

import random
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from recipes.context.lessons import Lesson, Typist, learner_lesson, planted_lesson
from recipes.context.network import Network
from recipes.context.planted_text import Planter, with_slips
from recipes.context.readers import mean_adapter
from recipes.folders import SEED, Folders, written_whole
from recipes.marked import RELABELLED_CERTAINTY, MarkedSentence, read_learners
from wordfit.evidence.context import MASK, PAD, SubwordSplitter
from wordfit.evidence.knowledge import Knowledge
from wordfit.install.encoder import fetch_base_model
from wordfit.install.progress import silent

PLANTED_PARTS, LEARNER_PARTS = 12, 6
PLANTED_RATE, LEARNER_RATE, POLISH_RATE = 1.5e-3, 5e-4, 4e-4
BATCH_TOKENS, MAX_TOKENS = 768, 72
WORD_LOSS_WEIGHT = 0.4
MASKED_SHARE = 0.25  # of sentences have a sound word hidden, so that the tuned model can still take a masked look
# How many of the sentences with no wrong word are read. The rest cost time, and many hide unmarked errors.
CLEAN_SHARES = {"essays": 0.8, "reread": 0.7, "realec": 0.25}
REMINDERS = 5000  # of the lexicon's confusions, early in the second stage, so that the classics are not forgotten
SOUND_SENTENCES = 3000


def tune_on_planted(folders: Folders) -> None:
    planter = Planter(folders, PLANTED_PARTS)
    _Tuner(folders.work / "adapter-planted.npz").run(
        PLANTED_PARTS, lambda part: [planted_lesson(line) for line in planter.part(part)], PLANTED_RATE
    )


def tune_on_learners(folders: Folders, half: int) -> None:
    """Each half of the essays has its own adapter, so that the trees can learn from readings of unseen text."""
    known, generator = Knowledge.load(folders.built), random.Random(SEED + half)
    lessons = [learner_lesson(sentence, known, 1.0) for sentence in _sample(folders, known, half, generator)]
    for line in generator.sample(Planter(folders, PLANTED_PARTS).confusions()[half::2], REMINDERS):
        lessons.insert(generator.randrange(len(lessons) // 2), planted_lesson(with_slips(line, generator)))
    tuner = _Tuner(folders.work / f"adapter-half-{half}.npz", start=folders.work / "adapter-planted.npz")
    tuner.run(LEARNER_PARTS, partial(_part, lessons), LEARNER_RATE)


def polish(folders: Folders, half: int) -> None:
    """A second pass from the mean of the halves, with typos that make real words and with sound edited prose."""
    known, generator = Knowledge.load(folders.built), random.Random(SEED + 2 + half)
    typist = Typist(known.vocabulary, generator)
    sentences = _sample(folders, known, half, generator)
    lessons = [typist.with_typo(learner_lesson(sentence, known, RELABELLED_CERTAINTY)) for sentence in sentences]
    lines = [line for part in range(half, PLANTED_PARTS, 2) for line in Planter(folders, PLANTED_PARTS).part(part)]
    sound = [line for line in lines if "[" not in line and len(line.split()) >= 12]
    for line in generator.sample(sound, min(len(sound), SOUND_SENTENCES)):
        lessons.insert(generator.randrange(len(lessons)), planted_lesson(line))
    start = folders.work / f"adapter-start-{half}.npz"
    np.savez(start, allow_pickle=False, **mean_adapter(folders, "half"))
    _Tuner(folders.work / f"adapter-polished-{half}.npz", start).run(
        LEARNER_PARTS, partial(_part, lessons), POLISH_RATE
    )


def _sample(folders: Folders, known: Knowledge, half: int, generator: random.Random) -> list[MarkedSentence]:
    sentences = [s for s in read_learners(folders, known.vocabulary) if s.fold % 2 == half]
    sentences = [s for s in sentences if s.fixes or s.confirmed or generator.random() < CLEAN_SHARES[s.source]]
    return sorted(sentences, key=lambda s: generator.random() + 0.35 * s.is_real)  # real text has the last word


def _part(lessons: list[Lesson], part: int) -> list[Lesson]:
    size = len(lessons) // LEARNER_PARTS + 1
    return lessons[part * size : (part + 1) * size]


class _Example(NamedTuple):
    ids: list[int]
    labels: dict[int, float]  # by position: how sure it is that the word is wrong
    words: dict[int, int]  # by position: the word that belongs there


class _Tuner:
    def __init__(self, result: Path, start: Path | None = None) -> None:
        torch.manual_seed(SEED)
        self._result, self._checkpoint = result, result.with_suffix(".checkpoint")
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        fast_half = torch.cuda.is_available() or torch.cpu._is_avx512_bf16_supported()
        base = fetch_base_model(silent)
        self._network = Network(base, self._device, torch.bfloat16 if fast_half else torch.float32)
        self._splitter = SubwordSplitter(base)
        self._word_index = {word: index for index, word in enumerate(self._network.words)}
        self._optimiser = torch.optim.AdamW(self._network.adapter.values(), betas=(0.9, 0.98), weight_decay=0.0)
        if start:
            self._network.restore(dict(np.load(start)))

    def run(self, parts: int, lessons_of: Callable[[int], list[Lesson]], peak_rate: float) -> None:
        """Warm-up, then linear decay. A checkpoint after each part makes the run resumable."""
        first = 0
        if self._checkpoint.exists():
            state = torch.load(self._checkpoint, map_location=self._device)
            self._network.restore({name: tensor.cpu().numpy() for name, tensor in state["adapter"].items()})
            self._optimiser.load_state_dict(state["optimiser"])
            first = state["parts"]
        for part in range(first, parts):
            generator, losses = random.Random(SEED + part), []
            batches = _batches((self._example(lesson, generator) for lesson in lessons_of(part)), generator)
            for step, batch in enumerate(
                bar := tqdm(batches, f"{self._result.stem}, part {part + 1} of {parts}", mininterval=20)
            ):
                done = (part + step / len(batches)) / parts
                self._optimiser.param_groups[0]["lr"] = peak_rate * min((done + 0.002) / 0.03, 1.02 - done)
                losses.append(self._step(batch))
                bar.set_postfix_str(f"losses {np.mean(losses[-100:], axis=0).round(3)}", refresh=False)
            adapter = {name: tensor.detach() for name, tensor in self._network.adapter.items()}
            with written_whole(self._checkpoint) as file:
                torch.save({"adapter": adapter, "optimiser": self._optimiser.state_dict(), "parts": part + 1}, file)
        np.savez(self._result, allow_pickle=False, **self._network.arrays())

    def _example(self, lesson: Lesson, generator: random.Random) -> _Example:
        tokens = self._splitter.split(lesson.text)
        ids, labels, words = list(tokens.ids), {}, {}
        for span in [*lesson.sound, *lesson.wrong]:
            if covered := tokens.covering(*span):
                form, labels[covered[0]] = lesson.wrong.get(span, ("", 0.0))
                if (form := form.partition(" ")[0]) in self._word_index:
                    words[covered[0]] = self._word_index[form]
        if lesson.sound and generator.random() < MASKED_SHARE:
            start, end = max(generator.choices(lesson.sound, k=2), key=lambda span: min(span[1] - span[0], 5))
            covered, form = tokens.covering(start, end), lesson.text[start:end].lower()
            if (
                covered
                and covered[1] == covered[0] + 1
                and form in self._word_index
                and all(abs(covered[0] - at) > 4 for at in words)
            ):
                ids[covered[0]], words[covered[0]] = MASK, self._word_index[form]
                del labels[covered[0]]
        return _Example(ids, labels, words)

    def _step(self, batch: list[_Example]) -> tuple[float, float]:
        width = max(len(example.ids) for example in batch)
        ids = torch.tensor([example.ids + [PAD] * (width - len(example.ids)) for example in batch], device=self._device)
        states = self._network.states(ids, ids != PAD).flatten(0, 1)
        labels = {row * width + at: label for row, example in enumerate(batch) for at, label in example.labels.items()}
        words = {row * width + at: word for row, example in enumerate(batch) for at, word in example.words.items()}
        wrong = torch.tensor(list(labels.values()), dtype=torch.float32, device=self._device)
        detection = functional.binary_cross_entropy_with_logits(
            self._network.wrongness(states[list(labels)]), wrong, reduction="sum"
        )
        right = torch.tensor(list(words.values()), dtype=torch.long, device=self._device)
        prediction = functional.cross_entropy(self._network.word_logits(states[list(words)]), right, reduction="sum")
        self._optimiser.zero_grad()
        ((detection + WORD_LOSS_WEIGHT * prediction) / 100).backward()
        torch.nn.utils.clip_grad_norm_(self._network.adapter.values(), 1.0)
        self._optimiser.step()
        return detection.item() / max(1, wrong.sum().item()), prediction.item() / max(1, len(words))


def _batches(examples: Iterable[_Example], generator: random.Random) -> list[list[_Example]]:
    """Sentences of like length share a batch, so that little of it is padding."""
    usable = [example for example in examples if example.labels and len(example.ids) <= MAX_TOKENS]
    generator.shuffle(usable)
    batches: list[list[_Example]] = [[]]
    for example in sorted(usable, key=lambda example: len(example.ids)):
        if len(example.ids) * (len(batches[-1]) + 1) > BATCH_TOKENS:
            batches.append([])
        batches[-1].append(example)
    generator.shuffle(batches)
    return batches
