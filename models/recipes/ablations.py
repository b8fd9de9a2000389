"""Measure what each kind of evidence adds, by training the trees without it."""

from dataclasses import replace

import numpy as np
from sklearn.metrics import average_precision_score
from sklearn.tree import DecisionTreeClassifier

from recipes.folders import SEED, Folders
from recipes.table import Table, build_table
from recipes.thresholds import best_threshold
from recipes.trees import detector_weights, fit_detector, train_ranker
from recipes.yardstick import Yardstick, checker_with, summary
from wordfit.checker.findings import Engine
from wordfit.checker.trees import Features
from wordfit.evidence.knowledge import Knowledge
from wordfit.evidence.lexicon import Lexicon

# Each kind of evidence, by parts of its features' names.
LEFT_OUT = {
    "nothing": (),
    "compositional features": ("additive_", "multiplicative_"),
    "pair counts": ("count", "association", "ngram"),
    "learners' swaps": ("_swaps", "_error_rate"),
    "masked look": ("context_masked",),
    "lexicon": ("rule",),
}


def print_ablations(folders: Folders, engine: Engine) -> None:
    yardstick, known = Yardstick(folders.yardstick), Knowledge.load(folders.built)
    table = build_table(folders, known, engine)
    for kind, parts in LEFT_OUT.items():
        if engine == "light" and kind not in ("nothing", "compositional features", "lexicon"):
            continue
        if kind == "lexicon":  # its rules also bring suspects and candidates
            known = replace(known, lexicon=Lexicon([]))
            table = build_table(folders, known, engine)
        ranker, features = train_ranker(table, lambda name: not any(part in name for part in parts))  # noqa: B023
        if kind == "nothing" and engine == "light":
            print("Average precision on held-out halves of REALEC:", _held_out_precision(table, features))
        detector = fit_detector(features, table.certainty(), detector_weights(table))
        found = yardstick.findings(checker_with(folders, engine, known, ranker, detector))
        threshold = best_threshold(yardstick, found, engine)
        print(f"Without {kind}, at {threshold}: {summary(yardstick.scores(found, threshold))}", flush=True)


def _held_out_precision(table: Table, features: Features) -> dict[str, float]:
    wrong, weights, folds = table.wrong(), detector_weights(table), table.slot_column("fold")
    stacked, scores = np.stack(list(features.values()), axis=1), np.zeros((2, len(wrong)))
    for held_out in (folds % 2 == half for half in (0, 1)):
        tree = DecisionTreeClassifier(max_depth=10, min_samples_leaf=50, random_state=SEED)
        scores[0, held_out] = tree.fit(stacked, wrong, weights * ~held_out).predict_proba(stacked[held_out])[:, 1]
        scores[1, held_out] = fit_detector(features, table.certainty(), weights * ~held_out).probability(features)[
            held_out
        ]
    judged = table.slot_column("is_real") & (weights > 0)
    precisions = (round(average_precision_score(wrong[judged], row[judged]), 3) for row in scores)
    return dict(zip(("one tree", "boosted trees"), precisions, strict=True))
