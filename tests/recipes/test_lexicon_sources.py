import numpy as np
import pytest

from recipes.folders import LEXICON
from recipes.lexicon import checked_lexicon, regional_pairs
from recipes.lexicon_source import read_rules
from wordfit.evidence.knowledge import Knowledge
from wordfit_models import FOLDER

KNOWN = Knowledge.load(FOLDER)


def built_from(tmp_path, line):
    (tmp_path / "rules.txt").write_text(line, encoding="utf-8")
    return checked_lexicon(tmp_path, KNOWN.vocabulary, KNOWN.counts)


def test_the_built_lexicon_matches_its_sources():
    assert checked_lexicon(LEXICON, KNOWN.vocabulary, KNOWN.counts)[0] == KNOWN.lexicon.rules
    assert set(regional_pairs(KNOWN.vocabulary)) == KNOWN.lexicon.regional


def test_the_corpus_rejects_a_rule_against_a_common_pair(tmp_path):
    rules, report = built_from(tmp_path, "@weather = rain, wind\nadj strong > heavy | @weather | Weather is heavy.")
    assert [KNOWN.vocabulary.lemmas[partner] for partner in rules[0].partners] == ["rain"]
    assert [(pair.partner, pair.verdict) for pair in report] == [("rain", "kept"), ("wind", "common")]


@pytest.mark.parametrize(
    "line", ["adj small short", "adj small > short | @missing | Why.", "adj small > small | talk | Why."]
)
def test_a_bad_rule_names_its_line(tmp_path, line):
    (tmp_path / "rules.txt").write_text(f"# heading\n{line}\n", encoding="utf-8")
    with pytest.raises(ValueError, match=r"rules\.txt:2"):
        read_rules(tmp_path / "rules.txt")


def test_the_listed_offensive_words_are_barred():
    barred = set((LEXICON / "never-suggest.list").read_text(encoding="utf-8").partition("\n")[2].split())
    unfit = set(KNOWN.vocabulary.unfit)
    assert all(word in unfit for word, lemma in enumerate(KNOWN.vocabulary.lemmas) if lemma in barred)


def test_the_built_models_stay_small_and_hold_no_pickles():
    files = [path for path in FOLDER.iterdir() if path.is_file() and path.suffix != ".py"]
    assert sum(path.stat().st_size for path in files) <= 35_000_000
    for path in files:
        if path.suffix == ".npz":
            with np.load(path, allow_pickle=False) as arrays:
                assert all(array.dtype != object for array in arrays.values())
