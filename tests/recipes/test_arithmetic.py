"""The numpy shortcuts agree with the plain way."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipes.trees import exported, fitted
from wordfit.evidence.space import CountSpace, largest


def test_exported_trees_give_what_scikit_learn_gives():
    table = np.random.default_rng(1).normal(size=(600, 3)).round(1).astype(np.float32)
    features = dict(zip("xyz", table.T, strict=True))
    model = fitted(features, 1.0 * (table[:, 0] * table[:, 1] > 0.1), np.ones(600), trees=30)
    assert exported(model, features).probability(features) == pytest.approx(model.predict_proba(table)[:, 1], abs=1e-5)


@given(st.integers(10, 20_000), st.integers(1, 10))
def test_largest_agrees_with_sorting(columns, count):
    scores = np.random.default_rng(columns).random((3, columns))
    assert (np.sort(largest(scores, count)) == np.sort(np.argsort(scores)[:, -count:])).all()


def test_the_anomaly_features_are_the_lectures():
    vectors = np.random.default_rng(2).integers(1, 30, (41, 8)).astype(np.int8)
    lengths = np.linalg.norm(vectors.astype(float), axis=1)
    space = CountSpace(
        {"directions": vectors, "lengths": lengths, "phrases": np.array([[0, 7]]), "landmark_words": np.array(40)}
    )
    features = space.anomaly_features(np.array([0]), np.array([1]))
    for name, composed in (
        ("additive", vectors[0] + vectors[1]),
        ("multiplicative", vectors[0] * vectors[1].astype(int)),
    ):
        cosines = vectors @ composed.astype(float) / lengths / np.linalg.norm(composed)
        nearest = np.argsort(cosines)[-10:]
        assert features[f"{name}_length"] == pytest.approx(np.linalg.norm(composed))
        assert features[f"{name}_cosine_to_first"] == pytest.approx(cosines[0])
        assert features[f"{name}_cosine_to_noun"] == pytest.approx(cosines[1])
        assert features[f"{name}_density"] == pytest.approx(cosines[nearest].mean())
        assert features[f"{name}_overlap"] == pytest.approx(np.isin(nearest, [0, 1, 40]).mean())
