"""The context model's two passes: over learners' text, and then over that and its own false alarms."""

import random
from collections.abc import Iterator
from pathlib import Path

import torch

from recipes.context.network import Network
from recipes.context.slips import SlipPlanter
from recipes.context.tuner import Tuner
from recipes.edited import edited_sentences
from recipes.folders import SEED, Folders, read_json
from recipes.learners import read_learners
from recipes.marked import MarkedSentence
from wordfit.evidence.context import Shape, SubwordSplitter, read_tokens
from wordfit.install.encoder import fetch_base_model
from wordfit.install.progress import silent
from wordfit.language.vocabulary import Vocabulary

BASE_SHAPE = Shape(layers=12, attention_heads=12, width=768)
WORDS = 12_000  # that can be a fix; each costs time at every suspect word
RATES = ((9e-4, 5e-4), (5e-4, 1e-5))  # at the start and the end of each pass
EDITED_SENTENCES, MINED_SENTENCES = 6000, 70_000


def tune_first(folders: Folders) -> None:
    sentences = [*with_slips(learner_half(folders, 0), folders, 0)]
    tune_base(folders, 0, sentences + edited_sentences(folders, EDITED_SENTENCES, held_out=False))


def tune_second(folders: Folders) -> None:
    tune_base(folders, 1, [*with_slips(learner_half(folders, 1), folders, 1), *false_alarms(folders)])


def false_alarms(folders: Folders) -> list[MarkedSentence]:
    mined = set(read_json(folders.work / "false-alarms.json"))
    return [s for s in edited_sentences(folders, MINED_SENTENCES, held_out=False) if s.parse.text in mined]


def learner_half(folders: Folders, half: int) -> list[MarkedSentence]:
    """Every sentence with a mark, and half of the others, which teach least."""
    sentences = read_learners(folders, Vocabulary.load(folders.built / "vocabulary.json.xz"))
    return [
        sentence
        for index, sentence in enumerate(sentences)
        if not sentence.is_held_out and (sentence.marks or sentence.source == "classics" or index % 2 == half)
    ]


def with_slips(sentences: list[MarkedSentence], folders: Folders, seed: int) -> Iterator[MarkedSentence]:
    vocabulary, families = (
        Vocabulary.load(folders.built / "vocabulary.json.xz"),
        read_json(folders.work / "families.json"),
    )
    planter = SlipPlanter(vocabulary, families, random.Random(SEED + seed))
    return (sentence if sentence.source == "classics" else planter.with_slips(sentence) for sentence in sentences)


def tune_base(folders: Folders, number: int, sentences: list[MarkedSentence]) -> None:
    network, tuner = untuned(fetch_base_model(silent), BASE_SHAPE, folders)
    if number:
        tuner.restore(folders.work / f"pass-{number - 1}.checkpoint")
    tuner.run(sentences, RATES[number], folders.work / f"pass-{number}.checkpoint")
    network.save(folders.work / f"adapter-{number}.npz" if number + 1 < len(RATES) else folders.built / "adapter.npz")


def untuned(base: Path, shape: Shape, folders: Folders) -> tuple[Network, Tuner]:
    torch.manual_seed(SEED)
    words = fix_words(read_tokens(base), Vocabulary.load(folders.built / "vocabulary.json.xz"))
    fast_half = torch.cuda.is_available() or torch.cpu._is_avx512_bf16_supported()
    network = Network(base, shape, list(words.values()), torch.bfloat16 if fast_half else torch.float32)
    return network, Tuner(network, SubwordSplitter(base), list(words))


def fix_words(tokens: list[str], vocabulary: Vocabulary) -> dict[str, int]:
    """The ids of the whole words among the encoder's tokens: those that learners are taught, then the commonest."""
    words = {token[1:]: n for n, token in enumerate(tokens) if token[0] == "Ġ" and vocabulary.is_english(token[1:])}
    taught = {
        form for forms, level in zip(vocabulary.forms, vocabulary.levels, strict=True) if level <= 4 for form in forms
    }
    taught.update(vocabulary.other_words)
    return {word: words[word] for word in sorted(words, key=lambda word: word not in taught)[:WORDS]}
