"""Train each engine's ranker and detector, and write them in the array format that the checker reads."""

from collections.abc import Callable

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

from recipes.folders import SEED, Folders
from recipes.table import Table, build_table
from wordfit.checker.findings import Engine
from wordfit.checker.judge import with_best_candidate
from wordfit.checker.trees import Features, Trees, table_of
from wordfit.evidence.knowledge import Knowledge

# Model-written and planted errors are thicker on the ground than real ones, and easier.
SOUND_WEIGHTS = {"reread": 1.0, "realec": 0.5, "essays": 1.0, "edited": 3.0, "planted": 0.3}
WRONG_WEIGHTS = {"reread": 1.0, "realec": 0.7, "essays": 0.5, "planted": 0.1}
# Evidence that can only count one way, so that noise in the labels cannot turn it round.
_RISING = ("has_rule", "rule_rank", "rule_likeness", "context_wrongness", "context_lead_over_partner", "best_fit")
_RISING += ("learner_swaps", "essay_swaps", "context_tuned", "context_masked", "context_masked_gain")  # type: ignore[assignment]
_FALLING_FOR_DETECTOR = ("count", "everyday_count", "ngram_strength", "context_masked_own", "has_complement")

Keep = Callable[[str], bool]  # which features to use


def build_trees(folders: Folders, engine: Engine) -> None:
    ranker, detector = train(build_table(folders, Knowledge.load(folders.built), engine))
    for name, trees in (("ranker", ranker), ("detector", detector)):
        trees.save(folders.built / f"{engine}-{name}.npz")


def train(table: Table, keep: Keep = lambda name: True) -> tuple[Trees, Trees]:
    ranker, features = train_ranker(table, keep)
    return ranker, fit_detector(features, table.certainty(), detector_weights(table))


def train_ranker(table: Table, keep: Keep) -> tuple[Trees, Features]:
    """Also gives the detector's features, each ranked by trees that had not seen its half of the essays."""
    rows, _, features = table.assessment.candidates
    features, is_fix = {name: values for name, values in features.items() if keep(name)}, table.is_fix()
    slots = zip(table.assessment.slots, table.sentences, strict=True)
    weights = np.array([WRONG_WEIGHTS[s.source] if s.fixes.get(slot.token) else 0 for slot, s in slots])[rows]
    fits, folds = np.zeros(len(rows)), table.slot_column("fold")[rows] % 2
    for fold in (0, 1):
        model = _fit(features, is_fix, weights * (folds != fold), trees=120, leaves=31, falling=())
        fits[folds == fold] = model.predict_proba(table_of(features)[folds == fold])[:, 1]
    ranker = exported(_fit(features, is_fix, weights, trees=120, leaves=31, falling=()), features)
    return ranker, {name: values for name, values in with_best_candidate(table.assessment, fits).items() if keep(name)}


def fit_detector(features: Features, certainty: np.ndarray, weights: np.ndarray) -> Trees:
    """A word that is wrong with some certainty counts as partly wrong and partly sound."""
    twice = {name: np.tile(values, 2) for name, values in features.items()}
    labels, weights = (
        np.repeat([True, False], len(weights)),
        np.concatenate([weights * certainty, weights * (1 - certainty)]),
    )
    return exported(_fit(twice, labels, weights, trees=200, leaves=20, falling=_FALLING_FOR_DETECTOR), features)


def detector_weights(table: Table) -> np.ndarray:
    weights = []
    for slot, sentence in zip(table.assessment.slots, table.sentences, strict=True):
        if slot.token in sentence.fixes:
            weights.append(WRONG_WEIGHTS[sentence.source])
        else:
            # REALEC leaves most classic errors unmarked, so only a second reading counts against a rule.
            unread = sentence.source == "realec" and slot.rule and slot.token not in sentence.confirmed
            weights.append(0 if unread or slot.token in sentence.doubtful else SOUND_WEIGHTS[sentence.source])
    return np.array(weights)


def _fit(
    features: Features, labels: np.ndarray, weights: np.ndarray, trees: int, leaves: int, falling: tuple[str, ...]
) -> HistGradientBoostingClassifier:
    model = HistGradientBoostingClassifier(
        learning_rate=12 / trees, max_iter=trees, max_leaf_nodes=leaves, max_depth=6, min_samples_leaf=30,
        l2_regularization=10, max_features=0.4, max_bins=127, early_stopping=False, random_state=SEED,
        monotonic_cst=[(name in _RISING) - (name in falling) for name in features],
    )  # fmt: skip
    used = weights > 0
    return model.fit(table_of(features)[used], labels[used], sample_weight=weights[used])


def exported(model: HistGradientBoostingClassifier | HistGradientBoostingRegressor, features: Features) -> Trees:
    """Renumbers the nodes so that each pair of children is adjacent. scikit-learn has no public view of them."""
    roots, rows = [], list[tuple[int, float, int, float]]()
    baseline = model._baseline_prediction.item() / len(model._predictors)
    for (predictor,) in model._predictors:
        roots.append(len(rows))
        queue = [predictor.nodes[0]]
        for node in queue:
            if node["is_leaf"]:
                rows.append((0, np.inf, len(rows), node["value"] + baseline))
            else:
                rows.append((node["feature_idx"], node["num_threshold"], roots[-1] + len(queue), 0))
                queue += [predictor.nodes[node["left"]], predictor.nodes[node["right"]]]
    feature, threshold, below, value = np.array(rows).T
    # Rounded down, so that a 32-bit value falls on the same side as it did of the 64-bit threshold.
    rounded = threshold.astype(np.float32)
    rounded = np.where(rounded > threshold, np.nextafter(rounded, np.float32(-np.inf)), rounded)
    arrays = feature.astype(np.intp), rounded, below.astype(np.intp), value.astype(np.float32)
    return Trees(np.array(list(features)), np.array(roots), *arrays, depth=np.array(model.max_depth))
