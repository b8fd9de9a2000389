"""Assess marked sentences as the checker would, giving the table that the trees learn from."""

import random
import zlib
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from recipes.context.readers import reader
from recipes.folders import SEED, Folders
from recipes.marked import FOLDS, RELABELLED_CERTAINTY, MarkedSentence, read_learners, read_marked
from recipes.planting import edited_sentences, planted_confusions
from recipes.relations import relations_from
from wordfit.checker.assessor import Assessment, Assessor
from wordfit.checker.candidates import Candidates
from wordfit.checker.findings import Engine
from wordfit.checker.slots import NONE, Slot, find_slots
from wordfit.checker.trees import Features
from wordfit.evidence.counts import PairCounts, pair_keys
from wordfit.evidence.knowledge import Knowledge

EDITED_SENTENCES, PLANTED_SENTENCES = 12_000, 3000
# Reading is slow, so the full engine's trees see a sample of the sources that teach them least.
FULL_ENGINE_SHARES = {"realec": 0.3, "essays": 0.5, "planted": 0.5, "edited": 0.7}
_BATCH = 512


class Table(NamedTuple):
    assessment: Assessment
    sentences: list[MarkedSentence]  # one a slot

    def slot_column(self, name: str) -> np.ndarray:
        return np.array([getattr(sentence, name) for sentence in self.sentences])

    def wrong(self) -> np.ndarray:
        return np.array([slot.token in s.fixes for slot, s in zip(self.assessment.slots, self.sentences, strict=True)])

    def certainty(self) -> np.ndarray:
        """That each slot's word is wrong."""
        marks = zip(self.assessment.slots, self.sentences, strict=True)
        return self.wrong() * np.where([slot.token in s.relabelled for slot, s in marks], RELABELLED_CERTAINTY, 1)

    def is_fix(self) -> np.ndarray:
        fixes = [s.fixes.get(slot.token, []) for slot, s in zip(self.assessment.slots, self.sentences, strict=True)]
        rows, words, _ = self.assessment.candidates
        return np.array([word in fixes[row] for row, word in zip(rows.tolist(), words.tolist(), strict=True)])


def build_table(folders: Folders, known: Knowledge, engine: Engine, folds: range = range(FOLDS)) -> Table:
    """No sentence is assessed with evidence that came from itself: its own swaps, pairs or tuning."""
    learners, corpus = read_learners(folders, known.vocabulary), corpus_sentences(folders, known)
    known = replace(known, counts=_counts_without(corpus, known))
    parts = []
    for fold in folds:
        context = reader(folders.work / f"adapter-half-{1 - fold % 2}.npz", folders) if engine == "full" else None
        relations = relations_from((s for s in learners if s.fold != fold), folders, known.vocabulary)
        assessor = Assessor(replace(known, relations=relations), context)
        sentences = [sentence for sentence in learners + corpus if sentence.fold == fold]
        if engine == "full":
            sentences = [
                s for s in sentences if zlib.crc32(s.name.encode()) % 10 < 10 * FULL_ENGINE_SHARES.get(s.source, 1)
            ]
        for start in tqdm(range(0, len(sentences), _BATCH), f"assess fold {fold + 1} of {FOLDS}", mininterval=10):
            batch = sentences[start : start + _BATCH]
            parses = [sentence.parse for sentence in batch]
            assessment = assessor.assess(parses, assessor.slots(parses))
            parts.append(Table(assessment, [batch[slot.sentence] for slot in assessment.slots]))
    return joined(parts)


def joined(parts: list[Table]) -> Table:
    assessments = [part.assessment for part in parts]
    offsets = np.cumsum([0, *(len(part.sentences) for part in parts)])
    candidates = Candidates(
        np.concatenate([a.candidates.slot + offset for a, offset in zip(assessments, offsets, strict=False)]),
        np.concatenate([a.candidates.word for a in assessments]),
        end_to_end([a.candidates.features for a in assessments]),
    )
    slots: list[Slot] = [slot for a in assessments for slot in a.slots]
    return Table(
        Assessment(slots, end_to_end([a.features for a in assessments]), candidates),
        [s for p in parts for s in p.sentences],
    )


def end_to_end(tables: list[Features]) -> Features:
    return {name: np.concatenate([table[name] for table in tables], dtype=np.float32) for name in tables[0]}


def corpus_sentences(folders: Folders, known: Knowledge) -> list[MarkedSentence]:
    """Edited sentences, and some with planted errors, that the context model is not tuned on."""
    edited, planted = folders.work / "held-out-edited.txt", folders.work / "held-out-planted.txt"
    if not edited.exists():
        edited.write_text(
            "\n".join(p.text for p in edited_sentences(folders, EDITED_SENTENCES, held_out=True)), "utf-8"
        )
    if not planted.exists():
        lines = list(planted_confusions(folders, known, held_out=True))
        planted.write_text("\n".join(random.Random(SEED).sample(lines, min(len(lines), PLANTED_SENTENCES))), "utf-8")
    return [
        s
        for path in (edited, planted)
        for s in read_marked(path, path.stem.rpartition("-")[2], folders, known.vocabulary)
    ]


def _counts_without(sentences: list[MarkedSentence], known: Knowledge) -> PairCounts:
    pairs = set()
    for number, sentence in enumerate(sentences):
        for slot in find_slots(sentence.parse, number, known.vocabulary, known.lexicon):
            if slot.partner != NONE and slot.partner_token not in sentence.fixes:
                pairs.add((number, *slot._replace(word=sentence.fixes.get(slot.token, [slot.word])[0]).pair))
    _, firsts, nouns = np.array(list(pairs)).T
    keys, repeats = np.unique(pair_keys(firsts, nouns), return_counts=True)
    counts, present = known.counts.counts.astype(np.int64), np.isin(keys, known.counts.keys)
    counts[known.counts.keys.searchsorted(keys[present]), :2] -= repeats[present, None]
    return PairCounts(known.counts.keys, counts.clip(min=0).astype(np.uint16), known.vocabulary)
