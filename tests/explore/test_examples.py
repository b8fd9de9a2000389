import json
import re
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from recipes.dictionary.quotable import Quotable
from wordfit.evidence.shelf import Shelf, write_shelf
from wordfit.explore.examples import FILE_NAME, example_for, unpacked
from wordfit_models import FOLDER


@pytest.mark.parametrize(
    ("key", "relation", "pattern"),
    [
        ("heavy rain", "adjective-noun", "heavy rain"),
        ("make mistake", "verb-noun", "ma[dk].* mistake"),
        ("wait for bus", "verb-noun", "wait.* for .*bus"),
    ],
)
def test_an_example_shows_its_pair(key, relation, pattern):
    text, credit = example_for(key, relation)
    assert re.search(pattern, text)
    assert "CC" in credit


@pytest.mark.parametrize(
    ("key", "relation"),
    [
        ("do mistake", "verb-noun"),
        ("heavy rain", "verb-noun"),
        ("rain", None),
        ("", "verb-noun"),
        ("a \ud800", "verb-noun"),
    ],
)
def test_other_keys_have_no_example(key, relation):
    assert example_for(key, relation) is None


def test_every_example_is_short_whole_and_decent(dictionary):
    quotable = Quotable(dictionary.vocabulary, dictionary.lexicon)
    with ZipFile(FOLDER / FILE_NAME) as archive:
        pages = [json.loads(archive.read(name)) for name in archive.namelist()]
    texts = {unpacked(stored).text for page in pages for pairs in page.values() for stored in pairs.values()}
    assert len(texts) > 30_000
    assert [t for t in texts if len(t) > 120 or t[-1] not in ".?!" or not quotable.is_decent(t)] == []
    assert not quotable.is_decent("They murdered him.")


@given(table=st.dictionaries(st.text(), st.lists(st.integers())), other=st.text())
def test_a_shelf_returns_what_was_written(tmp_path_factory, table, other):
    path = tmp_path_factory.mktemp("shelf") / "table.zip"
    write_shelf(path, table)
    shelf = Shelf(path)
    assert {key: shelf.get(key) for key in [*table, other]} == {other: None} | table
