"""Train the screens on the full engine's own verdicts, and set their cuts on held-out learners' sentences."""

import random
from typing import NamedTuple

import numpy as np
from sklearn.ensemble import HistGradientBoostingRegressor
from tqdm import trange

from recipes.context.distilling import Batch, distil
from recipes.context.readers import reader
from recipes.folders import SEED, Folders, write_json
from recipes.marked import MarkedSentence, read_essays, read_realec
from recipes.table import corpus_sentences, end_to_end
from recipes.trees import exported
from wordfit.checker.assessor import Assessor
from wordfit.checker.context_evidence import ContextEvidence
from wordfit.checker.first_reader import FirstReader
from wordfit.checker.judge import Judge
from wordfit.checker.screen import promise_of_sentences, promise_of_words
from wordfit.checker.slots import Slot, columns_of
from wordfit.checker.trees import Features, Trees, table_of
from wordfit.evidence.knowledge import Knowledge

LOST_BEFORE_READING, LOST_BEFORE_MASKING = 0.01, 0.005  # shares of the held-out findings
_BATCH = 128


class _Suspects(NamedTuple):
    """Those of a batch's slots that got a masked look."""

    slots: list[Slot]
    features: Features  # what was known before it
    confidence: np.ndarray


def build_screens(folders: Folders) -> None:
    known, judge = Knowledge.load(folders.built), Judge.load(folders.built, "full")
    sentences = read_realec(folders, known.vocabulary) + read_essays(folders, known.vocabulary)
    sentences += [sentence for sentence in corpus_sentences(folders, known) if sentence.source == "edited"]
    random.Random(SEED).shuffle(sentences)
    training, held_out = (
        _judged([s for s in sentences if (s.is_real and s.fold == 0) == held], folders, known, judge)
        for held in (False, True)
    )
    reader_path = folders.built / "first-reader.npz"
    np.savez_compressed(reader_path, allow_pickle=False, **distil([batch for batch, _ in training], known.embeddings))
    first_reader = FirstReader.load(reader_path, known.embeddings)
    trees = _masking_trees([suspects for _, suspects in training])
    trees.save(folders.built / "screen-masking.npz")

    to_read, to_mask = [], []  # one a suspect
    for (parses, slots, features, *_), suspects in held_out:
        promise = promise_of_sentences(parses, slots, first_reader.chances(parses, slots, features))
        to_read += [promise[slot.sentence] for slot in suspects.slots]
        to_mask += promise_of_words(suspects.slots, trees.probability(suspects.features)).tolist()
    confidence, cuts = np.concatenate([suspects.confidence for _, suspects in held_out]), {}
    for sensitivity, threshold in judge.thresholds.items():
        found = confidence >= threshold
        cuts[sensitivity] = _cut(to_read, found, LOST_BEFORE_READING), _cut(to_mask, found, LOST_BEFORE_MASKING)
    write_json(folders.built / "screens.json", cuts)


def _judged(
    sentences: list[MarkedSentence], folders: Folders, known: Knowledge, judge: Judge
) -> list[tuple[Batch, _Suspects]]:
    model = reader(folders.built / "adapter.npz", folders)
    assessor, context, judged = Assessor(known, model), ContextEvidence(model, known.vocabulary), []
    for start in trange(0, len(sentences), _BATCH, desc="judge sentences", mininterval=10):
        parses = [sentence.parse for sentence in sentences[start : start + _BATCH]]
        slots, from_reading, *_ = context.read(parses, assessor.slots(parses), everything=True)
        cheap, assessment = assessor.cheap_features(slots, columns_of(slots)), assessor.assess(parses, slots)
        seen = {name: assessment.features[name] for name in cheap | from_reading}
        suspects = _Suspects(assessment.slots, seen, judge.weigh(assessment).confidence)
        confidence_of = {slot[1:]: sure for slot, sure in zip(suspects.slots, suspects.confidence, strict=True)}
        confidence = np.array([confidence_of.get(slot[1:], 0) for slot in slots])
        judged.append((Batch(parses, slots, cheap, from_reading["context_wrongness"], confidence), suspects))
    return judged


def _masking_trees(batches: list[_Suspects]) -> Trees:
    features = end_to_end([suspects.features for suspects in batches])
    confidence = np.concatenate([suspects.confidence for suspects in batches])
    model = HistGradientBoostingRegressor(
        max_iter=150, max_depth=6, min_samples_leaf=30, l2_regularization=10, early_stopping=False, random_state=SEED
    )
    return exported(model.fit(table_of(features), np.log(confidence / (1 - confidence))), features)


def _cut(promise: list[float], found: np.ndarray, lost: float) -> float:
    return float(f"{np.quantile(np.array(promise)[found], lost, method='lower'):.3g}")
