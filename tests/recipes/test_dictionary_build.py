"""The written entries, and the steps that count links and write the dictionary, on a tiny corpus."""

import shutil

import pytest

from recipes.corpus import write_shard
from recipes.dictionary.assembly import DROPPED, build_dictionary
from recipes.dictionary.links import build_links
from recipes.dictionary.written import read_written_entries, written_entry
from recipes.easy_words import FILE_NAME, hard_words
from recipes.folders import BUILT, MODELS, Folders, read_json, write_json
from recipes.lexicon.concordance import write_concordance
from wordfit.evidence.shelf import Shelf
from wordfit.explore.store import Store, built_store
from wordfit.install.pipeline import load_parser
from wordfit.install.progress import silent

SENTENCES = [
    "Prices rise sharply.",
    "She is afraid of dogs.",
    "We sat in a traffic jam.",
    "The jury reached a verdict.",
    "They gave us many advices.",
    "The girl is afraid.",
]
WRITTEN = """price n
= 1 | C | the money that you pay | The price is high.
adj: a high ~, an expensive ~
subj: ~s rise

sharply r
= | suddenly and by a lot | Sales fell sharply.
verb: rise ~
"""


@pytest.fixture(scope="module")
def written():
    return list(read_written_entries(sorted(MODELS.glob("dictionary/*.txt"))))


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    top = tmp_path_factory.mktemp("build")
    folders = Folders(*(top / name for name in ("data", "yardstick", "work", "built", "sources")))
    for folder in (folders.data / "cefr", folders.work / "parses", folders.built, folders.sources / "dictionary"):
        folder.mkdir(parents=True)
    for name in ("vocabulary.json.xz", "counts.npz", "lexicon.json.xz", "patterns.json.xz"):
        shutil.copy(BUILT / name, folders.built)
    (folders.data / "cefr" / "levels.csv").write_text("headword,pos,CEFR\nsharply,adverb,B2\n")
    (folders.sources / "dictionary" / "p.txt").write_text(WRITTEN)
    wordnet = [{"sharply": {"r": {"sense": [{"synset": "1"}]}}}, {"1": {"definition": ["in a sharp manner"]}}]
    write_json(folders.work / "wordnet.json", wordnet)
    verdict = [[[], None, None, True, [["reach", "v", 9]]], [[0], "a jury's finding", None, True, []]]
    afraid = [[[0], "filled with fear", None, True, [["girl", "n", 6]]]]
    write_json(folders.work / "groups.json", [["verdict", "n", verdict], ["afraid", "a", afraid]])
    parses = load_parser(None, silent).parse(SENTENCES) * 6
    write_shard(folders.work / "parses" / "tatoeba.000.npz", parses)
    write_concordance(folders.work / "edited.sqlite", parses)
    build_links(folders)
    build_dictionary(folders)
    return folders


@pytest.fixture(scope="module")
def store(folders):
    return Store(Shelf(folders.built / "entries.zip"))


@pytest.mark.parametrize(
    "link",
    [
        ("verb-subject", "rise", "price"),
        ("verb-adverb", "rise", "sharply"),
        ("adjective-pattern", "afraid", "of"),
        ("noun-noun", "traffic", "jam"),
        ("preposition-noun", "in", "jam"),
        ("amount-noun", "many", "advices"),
        ("verb-noun", "give", "advices"),
    ],
)
def test_each_link_is_counted(store, link):
    assert store.count(*link) == 6
    assert store.count(*link[:2], "other") == 0


def test_a_written_phrase_gets_its_count_and_a_wrong_one_is_dropped(store, folders):
    [sense] = store.entry("price", "n").shown()
    high, rise = sense.partners
    assert (high.phrase, sense.countability, sense.credit) == ("a high price", "countable", "model-written")
    assert (rise.phrase, rise.word, rise.side, rise.count) == ("prices rise", "rise", "after", 6)
    assert "an expensive price" in (folders.work / DROPPED).read_text()
    assert ("an expensive price", "a high price") in [
        (mistake.wrong, mistake.right[0]) for mistake in store.mistakes(store.entry("price", "n"))
    ]


def test_an_automatic_entry_has_whole_phrases_and_a_definition_first(store):
    first, last = store.entry("verdict", "n").shown()
    assert (first.definition, [partner.phrase for partner in last.partners]) == (
        "a jury's finding",
        ["reach a verdict"],
    )
    assert store.entry("afraid", "a").shown()[0].partners == ()


def test_a_pattern_rule_is_shown_where_prose_has_its_fix(store):
    wrong = [mistake.wrong for mistake in store.mistakes(store.entry("afraid", "a"))]
    assert "afraid from" in wrong


@pytest.mark.parametrize(
    "block",
    [
        "speech x\n= 1 | C | a talk | A speech.",
        "speech n\n= 1 | a talk | A speech.",
        "speech n\n= 1 | C | a talk | A speech.\nadv: ~ well",
        "speech n\n= 1 | C | a talk | A speech.\nadj: a short speech",
    ],
)
def test_a_malformed_entry_is_refused(block):
    with pytest.raises(ValueError, match=r"a (sense|phrase)"):
        written_entry(block)


def test_definitions_keep_to_easy_words(written):
    easy = set(read_json(BUILT / FILE_NAME))
    assert [(e.lemma, hard) for e in written for s in e.senses if (hard := hard_words(s.definition, easy))] == []


def test_each_written_entry_stands_once_and_is_built(written):
    assert len({(entry.lemma, entry.word_class) for entry in written}) == len(written) > 0
    for entry in written[::20]:
        built = built_store().entry(entry.lemma, entry.word_class)
        assert [sense.definition for sense in built.senses] == [sense.definition for sense in entry.senses]
