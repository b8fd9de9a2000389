"""The lecture's experiment: one decision tree on equal numbers of wrong and sound pairs, in five folds."""

import random
from typing import NamedTuple

import numpy as np
from sklearn.metrics import precision_recall_fscore_support
from sklearn.model_selection import GroupKFold, cross_val_predict
from sklearn.tree import DecisionTreeClassifier

from recipes.folders import SEED, Folders
from recipes.marked import MarkedSentence, read_realec
from wordfit.checker.trees import Features
from wordfit.language.content_words import content_words
from wordfit.language.pairs import Construction, Pair, find_pairs
from wordfit.language.vocabulary import OBJECT_PRONOUNS, VERB, Vocabulary


class Sample(NamedTuple):
    firsts: np.ndarray
    nouns: np.ndarray
    wrong: np.ndarray
    places: list[tuple[MarkedSentence, Pair]]


def balanced_samples(folders: Folders, vocabulary: Vocabulary) -> dict[str, Sample]:
    """Each distinct pair counts once. It is wrong if the annotators changed either word in most of its uses."""
    uses: dict[tuple[int, int], list[tuple[bool, MarkedSentence, Pair]]] = {}
    for sentence in read_realec(folders, vocabulary):
        for pair in find_pairs(sentence.parse, content_words(sentence.parse, vocabulary), vocabulary):
            tokens = {pair.first_token, pair.noun_token}
            judged = (
                pair.construction != Construction.PREPOSITIONAL and vocabulary.lemmas[pair.noun] not in OBJECT_PRONOUNS
            )
            if judged and not tokens & sentence.doubtful:
                uses.setdefault((pair.first, pair.noun), []).append(
                    (bool(tokens & sentence.fixes.keys()), sentence, pair)
                )
    samples = {}
    for relation in ("adjective-noun", "verb-noun"):
        groups = [
            group for (first, _), group in uses.items() if (vocabulary.classes[first] == VERB) == (relation[0] == "v")
        ]
        wrong = [
            next(use for use in group if use[0]) for group in groups if 2 * sum(use[0] for use in group) > len(group)
        ]
        sound = [group[0] for group in groups if not any(use[0] for use in group)]
        chosen = wrong + random.Random(SEED).sample(sound, len(wrong))
        firsts, nouns = np.array([(pair.first, pair.noun) for _, _, pair in chosen]).T
        samples[relation] = Sample(firsts, nouns, np.array([use[0] for use in chosen]), [use[1:] for use in chosen])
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
