"""The lecture's experiment: one decision tree on equal numbers of wrong and sound pairs, in five folds."""

import random
from collections import defaultdict
from typing import NamedTuple

import numpy as np
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.tree import DecisionTreeClassifier

from recipes.folders import SEED, Folders
from recipes.learners import read_realec
from wordfit.checker.trees import Features
from wordfit.language.sentence import Sentence
from wordfit.language.vocabulary import VERB, Vocabulary


class Sample(NamedTuple):
    firsts: np.ndarray
    nouns: np.ndarray
    wrong: np.ndarray


def balanced_samples(folders: Folders, vocabulary: Vocabulary) -> dict[str, Sample]:
    """Each distinct pair counts once. It is wrong if the annotators changed either word in most of its uses."""
    uses = defaultdict[tuple[int, int], list[bool]](list)
    for marked in read_realec(folders, vocabulary, annotators_only=True):
        swapped = {mark.start for mark in marked.marks if mark.start < mark.end and mark.fixes[0]}
        for pairings in Sentence(marked.parse, vocabulary).pairings.values():
            for pair in (p.pair for p in pairings if p.is_shown and p.token == p.pair.first_token):
                uses[pair.first, pair.noun].append(not swapped.isdisjoint(pair[:2]))
    samples = {}
    for relation in ("adjective-noun", "verb-noun"):
        pairs = [pair for pair in uses if (vocabulary.classes[pair[0]] == VERB) == (relation[0] == "v")]
        wrong = [pair for pair in pairs if 2 * sum(uses[pair]) > len(uses[pair])]
        sound = random.Random(SEED).sample([pair for pair in pairs if not any(uses[pair])], len(wrong))
        firsts, nouns = np.array(wrong + sound).T
        samples[relation] = Sample(firsts, nouns, np.repeat([True, False], len(wrong)))
    return samples


def five_fold_report(features: Features, sample: Sample) -> dict[str, float]:
    tree = DecisionTreeClassifier(max_depth=5, min_samples_leaf=25, random_state=SEED)
    table, groups = np.stack(list(features.values()), axis=1), sample.firsts << 16 | sample.nouns
    predicted = cross_val_predict(
        tree, table, sample.wrong, groups=groups, cv=GroupKFold(5, shuffle=True, random_state=SEED)
    )
    report = {"pairs": len(predicted), "accuracy": (predicted == sample.wrong).mean()}
    report["majority"] = max(sample.wrong.mean(), 1 - sample.wrong.mean())
    for measure, values in zip(
        ("precision", "recall", "f1"), precision_recall_fscore_support(sample.wrong, predicted), strict=False
    ):
        report |= {f"sound {measure}": values[0], f"wrong {measure}": values[1]}
    return {name: round(float(value), 3) for name, value in report.items()}
