import json
import subprocess
import sys

import pytest

from wordfit.cli.main import main


@pytest.fixture
def wordfit(capfd, monkeypatch):
    monkeypatch.setenv("COLUMNS", "100")
    return lambda *arguments: (main(arguments), *capfd.readouterr())


def test_text_and_json_agree(wordfit):
    code, text, _ = wordfit("lookup", "mistake", "--all")
    entry = json.loads(wordfit("lookup", "mistake", "--format", "json")[1])["entries"][0]
    assert code == 0
    assert entry["senses"]
    for sense in entry["senses"]:
        assert sense["definition"][:40] in text
        assert sense["example"]["text"][:40] in text
        assert all(f" {partner['phrase']} {partner['level'] or ''}" in text for partner in sense["partners"])
    assert 'Not "do a mistake" but "make a mistake"' in text


@pytest.mark.parametrize(("sentence", "word_class"), [("I water the plants.", "verb"), ("I drink water.", "noun")])
def test_a_sentence_settles_the_word_class(wordfit, sentence, word_class):
    out = wordfit("lookup", "water", "--in", sentence)[1]
    assert out.startswith(f"water ({word_class}")
    assert out.count("(in your") == 1


def test_a_plain_look_up_loads_no_parser():
    script = (
        "import sys; from wordfit.cli.main import main; sys.exit(main(['lookup', 'bank']) or 'spacy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "in_text", "key"),
    [
        (["compare", "small speech", "short speech"], "what chance would give", "pairs"),
        (["similar", "big"], "huge", "words"),
        (["analogy", "dog", "puppy", "cat"], "kitten", "answers"),
    ],
)
def test_the_other_commands(wordfit, arguments, in_text, key):
    assert in_text in wordfit(*arguments)[1]
    assert json.loads(wordfit(*arguments, "--format", "json")[1])[key]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["lookup", "speach"], "speech"),
        (["lookup", ""], "not in the dictionary"),
        (["lookup", "x" * 101], "too long"),
        (["lookup", "bank", "--in", "No such word here."], "does not hold that word"),
        (["lookup", "bank", "--in", "bank " * 3000], "too long"),
        (["compare", "small", "speech"], "in quotes"),
        (["compare", "speech quikly"], "not in the dictionary"),
        (["analogy", "man", "wooman", "king"], "woman"),
    ],
)
def test_bad_input_gets_one_line(wordfit, arguments, message):
    code, out, err = wordfit(*arguments)
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert message in err
