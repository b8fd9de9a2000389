import pytest

from benchmarks.soak import ENCODINGS, soak
from wordfit import Wordfit


@pytest.fixture(scope="module")
def fresh():
    return Wordfit("light")


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_random_edits_end_in_a_fresh_checks_diagnostics(tmp_path, fresh, encoding):
    outcome = soak(tmp_path, fresh, encoding, steps=150, documents=10)
    assert outcome.compared >= 5
    assert outcome.passed, outcome
