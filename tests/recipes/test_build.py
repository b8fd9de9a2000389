"""The first steps of the build, on a tiny corpus."""

import lzma
import re
import tarfile

import pytest
import yaml

from recipes.build import STAMPS, build, changed_data, sha256
from recipes.folders import Folders, read_json
from wordfit.evidence.counts import PairCounts
from wordfit.evidence.lexicon import Lexicon
from wordfit.language.vocabulary import Vocabulary

WORDS = {"short": "a", "small": "a", "speech": "n", "give": "v"}
RULE = "small > short | speech | Why.\n"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(lzma.compress(text.encode()) if path.suffix == ".xz" else text.encode())


@pytest.fixture
def folders(tmp_path):
    folders = Folders(*(tmp_path / name for name in ("data", "yardstick", "work", "built", "sources")))
    folders.built.mkdir()
    write(folders.data / "corpus" / "tatoeba.txt.xz", "She gave a short speech.\n" * 20)
    write(folders.data / "cefr" / "levels.csv", "headword,pos,CEFR\nshort,adjective,A1\n")
    for name, row in (("sphinx-unigrams.tsv", "short -3"), ("sphinx-bigrams.tsv", "short speech -2")):
        write(folders.data / "ngrams" / f"{name}.xz", row)
    write(folders.data / "ngrams" / "books-bigrams.txt.xz", "short speech 10")
    entries = {word: {part: {"sense": [{"id": word, "synset": word}]}} for word, part in WORDS.items()}
    write(tmp_path / "entries.yaml", yaml.dump(entries))
    write(tmp_path / "synsets.yaml", yaml.dump({word: {"members": [word]} for word in WORDS}))
    with tarfile.open(folders.data / "english-wordnet.tar.xz", "w:xz") as archive:
        for name in ("entries.yaml", "synsets.yaml"):
            archive.add(tmp_path / name, name)
    for name in ("classes.txt", "regional.list", "never-suggest.list", "notes/shared.txt"):
        write(folders.sources / "lexicon" / name, "# Nothing.\n")
    write(folders.sources / "lexicon" / "pairs" / "adjectives.txt", RULE)
    return folders


def steps_run(folders, capfd):
    assert build(folders, ["pair-rules"]) == 0
    return re.findall(r"^\.  (\S+)", capfd.readouterr().out, re.MULTILINE)


def short_speeches(folders):
    vocabulary = Vocabulary.load(folders.built / "vocabulary.json.xz")
    counts = PairCounts.load(folders.built / "counts.npz", vocabulary)
    return counts.count(vocabulary.number("short", "a"), vocabulary.number("speech", "n"))


def test_a_changed_input_reruns_what_it_must(folders, capfd):
    everything = ["parse", "vocabulary", "streams", "counts", "pair-rules"]
    assert (steps_run(folders, capfd), short_speeches(folders)) == (everything, 20)
    assert steps_run(folders, capfd) == []

    write(folders.sources / "lexicon" / "pairs" / "adjectives.txt", RULE.replace("Why", "Because"))
    trained_on = (folders.work / "pair-rules.json").read_bytes()
    assert steps_run(folders, capfd) == ["vocabulary", "pair-rules"]
    assert (folders.work / "pair-rules.json").read_bytes() == trained_on
    assert [rule.reason for rule in Lexicon.load(folders.built / "lexicon.json.xz").rules] == ["Because."]

    write(folders.data / "corpus" / "tatoeba.txt.xz", "She gave a short speech.\n" * 30)
    assert (steps_run(folders, capfd), short_speeches(folders)) == (everything, 30)
    stamp = read_json(folders.built / STAMPS)["counts.npz"]
    assert stamp["vocabulary"] == sha256([folders.built / "vocabulary.json.xz"])


def test_data_that_is_not_the_manifests_is_named(folders):
    sound = sha256([folders.data / "cefr" / "levels.csv"])
    rows = [f"{name}\t{sound}\tsomewhere" for name in ("cefr/levels.csv", "corpus/tatoeba.txt.xz", "gone.xz")]
    write(folders.sources / "data.tsv", "\n".join(["file\tsha256\tsource", *rows]))
    assert changed_data(folders) == ["corpus/tatoeba.txt.xz", "gone.xz"]
