import pytest

from recipes.folders import MODELS
from recipes.marked import unmarked


@pytest.fixture(scope="session", params=["light", "full"])
def checker(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def learner_essay():
    """Model-written learner prose, thick with errors. It tests behaviour, not accuracy: the models have seen it."""
    lines = (MODELS / "essays" / "letters-and-stories.txt").read_text(encoding="utf-8").splitlines()
    return unmarked("\n\n".join(lines[:25]))
