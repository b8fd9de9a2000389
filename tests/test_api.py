import doctest
from pathlib import Path

import pytest

from wordfit import Wordfit, WordfitError


def test_the_manuals_examples_run():
    result = doctest.testfile(
        str(Path(__file__).parents[1] / "docs" / "python.md"), module_relative=False, encoding="utf-8"
    )
    assert result.attempted > 5
    assert result.failed == 0


def test_bad_arguments_get_clear_errors(tmp_path, monkeypatch):
    with pytest.raises(WordfitError, match="engine"):
        Wordfit("huge")
    wordfit = Wordfit("light")
    with pytest.raises(WordfitError, match="sensitivity"):
        wordfit.check("Hello.", sensitivity="extreme")
    with pytest.raises(WordfitError, match="format"):
        wordfit.check("Hello.", format="pdf")
    with pytest.raises(WordfitError, match="pass the folder of a copy as pipeline"):
        Wordfit("light", pipeline=tmp_path)
    monkeypatch.setattr("wordfit.install.pipeline.load_parser", lambda *_: None)
    monkeypatch.setenv("WORDFIT_CACHE", str(tmp_path / "empty"))
    with pytest.raises(WordfitError, match="pass the folder of a copy as base_model"):
        Wordfit(base_model=tmp_path)
