"""Reproduce the tables of Kochmar's 2018 lecture on balanced samples of REALEC's pairs."""

from dataclasses import replace

import numpy as np

from recipes.balanced_pairs import Sample, balanced_samples, five_fold_report
from recipes.folders import Folders
from recipes.relations import relations_from
from wordfit.checker.assessor import Assessor
from wordfit.checker.trees import Features
from wordfit.evidence.knowledge import Knowledge


def print_lecture_tables(folders: Folders) -> None:
    known = Knowledge.load(folders.built)
    # Without learners' swaps, which would tell the tree the labels of these very pairs.
    assessor = Assessor(replace(known, relations=relations_from([], folders, known.vocabulary)))
    rows = {}
    for relation, sample in balanced_samples(folders, known.vocabulary).items():
        rows[f"{relation} | compositional"] = five_fold_report(
            known.space.anomaly_features(sample.firsts, sample.nouns), sample
        )
        rows[f"{relation} | all"] = five_fold_report(_all_features(assessor, sample), sample)
    names = list(next(iter(rows.values())))
    print("| relation | features |", " | ".join(names), "|\n|---|---|" + "---:|" * len(names))
    for label, report in rows.items():
        print(f"| {label} |", " | ".join(f"{value:g}" for value in report.values()), "|")


def _all_features(assessor: Assessor, sample: Sample) -> Features:
    """Those of the adjective or verb, and those of the noun."""
    parses = [sentence.parse for sentence, _ in sample.places]
    slots = {(slot.sentence, slot.token, slot.partner_token): slot for slot in assessor.slots(parses)}
    features = {}
    for side, order in (("first", 1), ("noun", -1)):
        places = (
            (number, *(pair.first_token, pair.noun_token)[::order]) for number, (_, pair) in enumerate(sample.places)
        )
        assessment = assessor.assess(parses, [slots[place] for place in places if place in slots], everything=True)
        for name, values in assessment.features.items():
            features[f"{side} {name}"] = np.full(len(parses), -1.0)
            features[f"{side} {name}"][[slot.sentence for slot in assessment.slots]] = values
    return features
