"""Propose and describe edits of marked sentences as the checker would, giving the table that the trees learn from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from recipes.context.readers import context_of
from recipes.corrections import corrections_from
from recipes.edited import held_out_edited, other_technical
from recipes.folders import Folders
from recipes.judged import key_of, read_judged
from recipes.learners import read_learners
from recipes.marked import MarkedSentence
from recipes.relations import relations_from
from wordfit.checker.features import Describer
from wordfit.checker.findings import Engine
from wordfit.checker.proposals import Batch, Proposal
from wordfit.checker.propose.proposer import Proposer
from wordfit.checker.trees import Features
from wordfit.evidence.counts import PairCounts, pair_keys
from wordfit.evidence.hashed_counts import Hasher
from wordfit.evidence.knowledge import Knowledge
from wordfit.language.sentence import Sentence

LIGHT_PARTS = 4
OTHER_FIX = 0.25  # an edit's worth where the reader changed the place in another way: teachers' fixes differ
UNMARKED_FIRM_RULE = 0.75
_BATCH = 256


class Table(NamedTuple):
    """One row a proposal."""

    features: Features
    worth: np.ndarray  # the share of teachers who would make the edit
    proposals: list[Proposal]
    sentences: list[MarkedSentence]
    engine: Engine


def build_table(folders: Folders, known: Knowledge, engine: Engine) -> Table:
    """No sentence is judged with evidence that came from itself: its own corrections, pairs or tuning."""
    learners, edited = read_learners(folders, known.vocabulary), held_out_edited(folders)
    known, hasher = replace(known, counts=_counts_without(edited, known)), Hasher(known.vocabulary)
    edited += other_technical(folders) if engine == "light" else []
    context = context_of(engine, folders)
    features, proposals, sentences = [], [], []
    for judged, others in _splits(learners, edited, engine):
        relations = relations_from(others, folders, known.vocabulary)
        knows = replace(known, relations=relations, corrections=corrections_from(others, folders, known.vocabulary))
        proposer, describer = Proposer(knows, context), Describer(knows, context)
        judged.sort(key=lambda sentence: len(sentence.parse.text))
        for start in tqdm(range(0, len(judged), _BATCH), "describe edits", mininterval=30):
            group = judged[start : start + _BATCH]
            batch = Batch([sentence.parse for sentence in group], known.vocabulary, hasher, context, thorough=False)
            if proposed := proposer.propose(batch):
                features.append(describer.describe(batch, proposed))
                proposals += proposed
                sentences += [group[proposal.sentence] for proposal in proposed]
    joined = {name: np.concatenate([part[name] for part in features], dtype=np.float32) for name in features[0]}
    return Table(joined, worth_of(proposals, sentences, folders), proposals, sentences, engine)


def worth_of(proposals: list[Proposal], sentences: list[MarkedSentence], folders: Folders) -> np.ndarray:
    verdicts = read_judged(folders)
    rows = zip(proposals, sentences, strict=True)
    return np.array([verdicts.get(key_of(p, sentence.parse), _marked_worth(p, sentence)) for p, sentence in rows])


def _splits(
    learners: list[MarkedSentence], edited: list[MarkedSentence], engine: Engine
) -> Iterator[tuple[list[MarkedSentence], list[MarkedSentence]]]:
    """The sentences to judge, and those to take corrections from."""
    if engine == "full":
        yield [s for s in learners if s.is_held_out] + edited[::2], [s for s in learners if not s.is_held_out]
        return
    for part in range(LIGHT_PARTS):
        judged = [s for s in learners if s.fold % LIGHT_PARTS == part] + edited[part::LIGHT_PARTS]
        yield judged, [s for s in learners if s.fold % LIGHT_PARTS != part]


def _marked_worth(proposal: Proposal, sentence: MarkedSentence) -> float:
    # Where a firm rule matches a learner's unmarked words, nearly always the reader missed them.
    firm = proposal.backing is not None and proposal.backing.firm and sentence.source in ("realec", "essays")
    worth = UNMARKED_FIRM_RULE if firm else 0.0
    for mark in sentence.marks:
        if mark[:2] == proposal[1:3] and proposal.words in mark.fixes:
            return max(worth, mark.certainty)
        if mark[:2] == proposal[1:3] or (mark.start < proposal.end and proposal.start < mark.end):
            # A rule's fix was written for just this fault.
            worth = max(worth, mark.certainty * (0.7 if proposal.backing else OTHER_FIX))
    return worth


def _counts_without(sentences: Sequence[MarkedSentence], known: Knowledge) -> PairCounts:
    pairs = [
        (pair.first, pair.noun)
        for sentence in sentences
        for pair in {p.pair for its in Sentence(sentence.parse, known.vocabulary).pairings.values() for p in its}
    ]
    keys, repeats = np.unique(pair_keys(*np.array(pairs).T), return_counts=True)
    counts, present = known.counts.counts.astype(np.int64), np.isin(keys, known.counts.keys)
    counts[known.counts.keys.searchsorted(keys[present]), :2] -= repeats[present, None]
    return PairCounts(known.counts.keys, counts.clip(min=0).astype(np.uint16), known.vocabulary)
