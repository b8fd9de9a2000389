import pytest

from wordfit.explore.dictionary import Dictionary


@pytest.fixture(scope="session")
def dictionary():
    return Dictionary()
