"""Tally the corrections in learners' text, by the word corrected and by its neighbours."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np

from recipes.folders import Folders, read_json
from recipes.learners import read_learners
from recipes.marked import MarkedSentence
from recipes.typos import real_words_near
from wordfit.evidence.corrections import STEPS_A_USE, Corrections, fix_keys, setting_keys
from wordfit.evidence.hashed_counts import HashedCounts, HashedEdits, HashedText, Hasher
from wordfit.language.function_words import PREPOSITIONS
from wordfit.language.vocabulary import Vocabulary

MOST_FIXES, LEAST_WEIGHT = 8, 0.8


def build_corrections(folders: Folders) -> None:
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    corrections_from(read_learners(folders, vocabulary), folders, vocabulary).save(folders.built / "corrections.npz")


def corrections_from(sentences: Sequence[MarkedSentence], folders: Folders, vocabulary: Vocabulary) -> Corrections:
    """The trees are trained on tables built without the sentences that they learn from."""
    text = HashedText([sentence.parse for sentence in sentences], Hasher(vocabulary))
    spans, new, weights, fixes = [], [], [], defaultdict[str, dict[str, float]](lambda: defaultdict(float))
    for offset, sentence in zip(text.offsets, sentences, strict=True):
        for mark in sentence.marks:
            for rank, fix in enumerate(mark.fixes):
                spans.append((offset + mark.start, offset + mark.end))
                new.append(fix)
                weights.append(mark.certainty / (1 + (rank > 0)))
                if mark.end - mark.start == 1 and len(fix) <= 2:
                    fixes[sentence.parse.words[mark.start].lower()][" ".join(fix)] += weights[-1]
                elif 0 < mark.start == mark.end and " ".join(fix) in PREPOSITIONS:
                    fixes[sentence.parse.words[mark.start - 1].lower() + " "][fix[0]] += weights[-1]
    starts, ends = np.array(spans).T
    made, tokens = HashedEdits.of(starts, ends, new), np.flatnonzero(text.is_token)
    places = [text.unchanged(tokens, tokens + width) for width in (0, 1, 2)]
    corrected = np.concatenate(list(setting_keys(text, made).values()))
    uses = np.concatenate([keys for edits in places for keys in setting_keys(text, edits).values()])
    uses = uses[np.isin(uses, corrected)]  # other settings are never asked about with a fix
    edits = np.concatenate([fix_keys(keys, made) for keys in setting_keys(text, made).values()])
    keys, index = np.unique(np.concatenate([uses, edits]), return_inverse=True)
    amounts = np.concatenate([np.ones(len(uses)), np.resize(weights, len(edits)) * STEPS_A_USE])
    table = HashedCounts(keys, np.bincount(index, amounts).round().clip(max=65535).astype(np.uint16))
    listed = {
        word: [fix for fix in sorted(its, key=lambda fix: -its[fix])[:MOST_FIXES] if its[fix] >= LEAST_WEIGHT]
        for word, its in fixes.items()
    }
    for word, others in _like_words(folders).items():
        listed[word] = list(dict.fromkeys([*listed.get(word, []), *others]))
    return Corrections(table, {word: its for word, its in listed.items() if its})


@cache
def _like_words(folders: Folders) -> dict[str, list[str]]:
    """Each word's nearest family and look-alikes, which need not have been seen in its place."""
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    like = {word: relatives[:3] for word, relatives in read_json(folders.work / "families.json").items()}
    taught = (forms for forms, level in zip(vocabulary.forms, vocabulary.levels, strict=True) if level < 7)
    for word in {form for forms in taught for form in forms if len(form) > 3 and form.isalpha()}:
        like[word] = like.get(word, []) + real_words_near(word, vocabulary)[:3]
    return like
