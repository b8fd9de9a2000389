"""Train an engine's trees, and write them in the array format that the checker reads."""

import numpy as np
from sklearn.ensemble import HistGradientBoostingClassifier

from recipes.folders import SEED, Folders
from recipes.table import Table, build_table
from wordfit.checker.findings import Engine
from wordfit.checker.trees import Features, Trees, table_of
from wordfit.evidence.knowledge import Knowledge

# Of a sentence of sound prose, against a learner's. With no context, only its weight keeps false alarms on it rare.
EDITED_WEIGHTS = {"light": 3.0, "full": 1.5}
# Of a model-written sentence. They are few, and the only ones with the errors of other first languages.
WRITTEN_WEIGHTS = {"light": 3.0, "full": 1.0}
# Evidence that can only count one way, by the start of its name, so that noise in the labels cannot turn it round.
_RISING = (
    *("has_rule", "rule_rank", "rule_likeness", "learner_swap", "learners_words", "corrected_", "gain_"),
    *("context_wrongness", "context_suspicion", "context_fix", "context_edit", "context_lead"),
)
_FALLING = ("rule_corpus_matches", "hard_words", "names_and_code")


def build_trees(folders: Folders, engine: Engine) -> None:
    train(build_table(folders, Knowledge.load(folders.built), engine)).save(folders.built / f"{engine}-trees.npz")


def train(table: Table, left_out: tuple[str, ...] = ()) -> Trees:
    """`left_out` has parts of the names of features not to use."""
    features = {name: values for name, values in table.features.items() if not any(part in name for part in left_out)}
    sources = np.array([sentence.source for sentence in table.sentences])
    edited = sources == "edited"
    weights = np.select([edited, sources == "realec"], [EDITED_WEIGHTS[table.engine], 1], WRITTEN_WEIGHTS[table.engine])
    # The build has checked each firm rule against the corpus. Its few matches there are mostly real errors.
    weights[(table.features["has_rule"] == 2) & edited] = 0
    return exported(fitted(features, table.worth, weights), features)


def fitted(
    features: Features, worth: np.ndarray, weights: np.ndarray, trees: int = 250
) -> HistGradientBoostingClassifier:
    """An edit that only some teachers would make counts as partly right and partly wrong."""
    model = HistGradientBoostingClassifier(
        learning_rate=12 / trees, max_iter=trees, max_leaf_nodes=24, max_depth=6, min_samples_leaf=40,
        l2_regularization=10, max_features=0.3, max_bins=127, early_stopping=False, random_state=SEED,
        monotonic_cst=[name.startswith(_RISING) - name.startswith(_FALLING) for name in features],
    )  # fmt: skip
    shares = np.concatenate([weights * worth, weights * (1 - worth)])
    used = np.flatnonzero(shares)
    return model.fit(table_of(features)[used % len(worth)], used < len(worth), sample_weight=shares[used])


def exported(model: HistGradientBoostingClassifier, features: Features) -> Trees:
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
