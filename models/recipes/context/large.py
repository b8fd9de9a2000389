"""Tune roberta-large by the same recipe, to see how much the shipped model loses by its size."""

import random
from pathlib import Path

from huggingface_hub import snapshot_download

from recipes.context.tuning import learner_half, untuned, with_slips
from recipes.edited import edited_sentences
from recipes.folders import SEED, Folders
from wordfit.evidence.context import Shape

LARGE, LARGE_SHAPE = "FacebookAI/roberta-large", Shape(layers=24, attention_heads=16, width=1024)
RATES = (6e-4, 2e-5)
# A processor tunes it at a third of the base model's speed, so it gets part of the text.
TUNED_SENTENCES, EDITED_SENTENCES = 21_000, 1200


def fetch_large_model() -> Path:
    return Path(snapshot_download(LARGE, allow_patterns=["model.safetensors", "tokenizer.json"]))


def tune_large(folders: Folders) -> None:
    generator = random.Random(SEED)
    # Sentences with figures come last: they describe charts, and repeat each other's errors.
    ranked = sorted(learner_half(folders, 0), key=lambda s: generator.random() + 0.6 * ("CD" in s.parse.tags))
    sentences = [*with_slips(ranked[:TUNED_SENTENCES], folders, 0)]
    network, tuner = untuned(fetch_large_model(), LARGE_SHAPE, folders)
    sentences += edited_sentences(folders, EDITED_SENTENCES, held_out=False)
    tuner.run(sentences, RATES, folders.work / "large.checkpoint")
    network.save(folders.work / "large.npz")
