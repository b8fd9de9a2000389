"""Tune roberta-large in the same way, and let its readings add to the marks for the base model's last pass."""

import random
from dataclasses import replace
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download

from recipes.context.readers import read_all, reader
from recipes.context.tuning import false_alarms, learner_half, tune_base, untuned, with_slips
from recipes.edited import edited_sentences
from recipes.folders import SEED, Folders, read_json, write_json
from recipes.marked import Mark, MarkedSentence
from wordfit.evidence.context import DELETE, SWAP, SentenceReading, Shape
from wordfit.language.function_words import INSERTED

LARGE, LARGE_SHAPE = "FacebookAI/roberta-large", Shape(layers=24, attention_heads=16, width=1024)
RATES = (6e-4, 2e-5)
# A processor tunes it at a third of the base model's speed, so it gets part of the text.
TUNED_SENTENCES, EDITED_SENTENCES, TAUGHT_SENTENCES = 21_000, 1200, 26_000
TEACHERS_SHARE, LEAST_PROBABILITY = 0.5, 0.08


def fetch_large_model() -> Path:
    return Path(snapshot_download(LARGE, allow_patterns=["model.safetensors", "tokenizer.json"]))


def tune_teacher(folders: Folders) -> None:
    sentences = [*with_slips(_most_telling(learner_half(folders, 0), TUNED_SENTENCES), folders, 0)]
    network, tuner = untuned(fetch_large_model(), LARGE_SHAPE, folders)
    sentences += edited_sentences(folders, EDITED_SENTENCES, held_out=False)
    tuner.run(sentences, RATES, folders.work / "teacher.checkpoint")
    network.save(folders.work / "teacher.npz")


def read_as_teacher(folders: Folders) -> None:
    model = reader(folders.work / "teacher.npz", folders, fetch_large_model())
    readings = read_all(model, _most_telling(learner_half(folders, 1), TAUGHT_SENTENCES))
    write_json(folders.work / "teachers-marks.json", {s.parse.text: _marks(r, model.words) for s, r in readings})


def tune_third(folders: Folders) -> None:
    marks = read_json(folders.work / "teachers-marks.json")
    sentences = [_blended(s, marks[s.parse.text]) for s in _most_telling(learner_half(folders, 1), TAUGHT_SENTENCES)]
    tune_base(folders, 2, [*with_slips(sentences, folders, 2), *false_alarms(folders)[::2]])


def _most_telling(sentences: list[MarkedSentence], count: int) -> list[MarkedSentence]:
    """Sentences with figures come last: they describe charts, and repeat each other's errors."""
    generator = random.Random(SEED)
    return sorted(sentences, key=lambda s: generator.random() + 0.6 * ("CD" in s.parse.tags))[:count]


def _marks(reading: SentenceReading, words: list[str]) -> list[Mark]:
    marks = []
    for token, suspect in reading.suspects.items():
        chances = np.append(suspect.words * suspect.fix_types[SWAP], suspect.fix_types[DELETE])
        best = [int(column) for column in np.argsort(-chances)[:2] if chances[column] >= max(0.15, chances.max() / 3)]
        fixes = [tuple(words[column : column + 1]) for column in best]  # the last column deletes
        marks.append(Mark(token, token + 1, fixes, float(1 / (1 + np.exp(-suspect.wrongness)))))
    for token, chances in enumerate(reading.insertion):
        marks.append(Mark(token, token, [(INSERTED[chances.argmax()],)], float(chances.sum())))
    return [mark for mark in marks if mark.certainty >= LEAST_PROBABILITY]


def _blended(sentence: MarkedSentence, stored: list[list]) -> MarkedSentence:
    """The readers missed many errors, and knew only some of the good fixes."""
    taught = {(start, end): Mark(start, end, list(map(tuple, fixes)), chance) for start, end, fixes, chance in stored}
    marks = []
    for mark in sentence.marks:
        other = taught.pop(mark[:2], None) or mark._replace(
            certainty=0.0 if mark.end - mark.start <= 1 else mark.certainty
        )
        certainty = mark.certainty + TEACHERS_SHARE * (other.certainty - mark.certainty)
        marks.append(mark._replace(fixes=list(dict.fromkeys(mark.fixes + other.fixes[:1])), certainty=certainty))
    marked = {token for mark in sentence.marks for token in range(mark.start, mark.end)}
    missed = [
        mark for mark in taught.values() if mark.fixes and mark.start not in marked and sentence.source != "classics"
    ]
    return replace(
        sentence, marks=marks + [mark._replace(certainty=TEACHERS_SHARE * mark.certainty) for mark in missed]
    )
