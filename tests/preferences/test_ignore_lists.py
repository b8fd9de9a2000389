import os
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.errors import WordfitError
from wordfit.formats.extract import extract
from wordfit.service.ignore_entries import Surroundings, address_of, parse_entry, ways_to_ignore
from wordfit.service.ignore_lists import add_entry, ignores_for, list_file, remove_entry

ESSAY = "file:///essay.txt"


def around(text, address=ESSAY, format="text"):
    return Surroundings(text, extract(text, format), address)


@pytest.fixture
def shown(light):
    def shown(text, path=None, address=ESSAY):
        findings, _ = ignores_for(path).sort_out(light.check(text), around(text, address))
        return [finding.word for finding in findings]

    return shown


@pytest.fixture(scope="module")
def lone(light):
    """A finding with no pair on the words between bars, and its surroundings."""
    [model] = light.check("He gave a small speech.")

    def lone(marked, format="text", key="any"):
        before, word, after = marked.split("|")
        place = {"start": len(before), "end": len(before + word), "word": word}
        return replace(model, **place, pair=None, relation=None, key=key), around(before + word + after, format=format)

    return lone


def is_hidden(finding, surroundings):
    return not ignores_for(None).sort_out([finding], surroundings)[0]


def test_always_accept_stores_the_pair_as_it_was_seen(light, shown):
    text = "I did a mistake."
    assert add_entry(ways_to_ignore(*light.check(text), around(text)).always).line == "did a mistake"
    assert shown("Then she did a mistake. We had strong rain.", address=None) == ["strong"]


@pytest.mark.parametrize(
    ("seen", "entry", "same", "other"),
    [
        ("She |said| me a story.", "[said] me", "Later he |SAID| me no.", "She |said| a lie."),
        ("She |said| the truth.", "[said] the truth", "I |said| the truth.", "She |said| the story."),
        ("It is bad for your |heath|.", "bad for your [heath]", "Fat is bad for your |heath|!", "In good |heath|."),
        ("It depends |of| the rain.", "depends [of] the rain", "All depends |of| the rain.", "Afraid |of| the rain."),
        ("I listen ||music daily.", "listen [] music", "We listen ||music.", "I listen ||him."),
        ("|In the other hand|, no.", "[In the other hand]", "But |in the other hand| yes.", "|In the end|, no."),
        ("He |did| Ann’s bed.", "[did] Ann’s", "I |did| Ann's tea.", "He |did| Ann."),
    ],
)
def test_always_accept_stores_a_lone_word_with_its_neighbours(lone, seen, entry, same, other):
    assert add_entry(ways_to_ignore(*lone(seen)).always).line == entry
    assert is_hidden(*lone(seen)) and is_hidden(*lone(same)) and not is_hidden(*lone(other))


def test_markup_is_no_neighbour_and_a_word_alone_cannot_be_always_accepted(lone):
    assert ways_to_ignore(*lone("<p>She <b>|said|</b> me.</p>", "html")).always == "[said] me"
    assert ways_to_ignore(*lone("Hello. |Said|. Me.")).always is None


@given(st.lists(st.text("ab é'#[]:.\n😀", max_size=12), min_size=2, max_size=2))
def test_any_offered_entry_hides_its_finding(lone, sides):
    finding, surroundings = lone(f"{sides[0]} |said| {sides[1]}")
    ways = ways_to_ignore(finding, surroundings)
    for line in filter(None, [ways.here, ways.always]):
        add_entry(line)
        assert is_hidden(finding, surroundings)
        remove_entry(line)
        assert not is_hidden(finding, surroundings)


def test_a_list_stored_by_version_0_1_keeps_its_meaning(shown, lone):
    stored = (
        "# Wordfit does not report these. Delete a line to see its finding again.\n"
        "do mistake\nstronger rains\nsmall speech | he gave a small speech\nsay\n"
    )
    list_file().write_text(stored)
    assert shown("She does mistakes. We had stronger rains. We had strong rain.") == ["strong"]
    assert shown("He gave a small speech.") == shown("He gave a\nsmall speech.", address="file:///other.txt") == []
    assert shown("My uncle gave a small speech.") == ["small"]
    assert is_hidden(*lone("He |says| lies.", key="say"))
    add_entry("strong rain")
    remove_entry("strong rain")
    assert list_file().read_text() == stored


def test_a_folders_list_holds_only_below_it(shown, tmp_path):
    add_entry("small speech", tmp_path / "class")
    assert shown("He gave a small speech.", tmp_path / "class/week 1/essay.txt") == []
    assert shown("He gave a small speech.", tmp_path / "essay.txt") == ["small"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_ignore_here_outlasts_edits_and_hides_no_other_place(light, shown, end):
    text = "He gave a small speech."
    add_entry(ways_to_ignore(*light.check(text), around(text)).here)
    assert shown(f"My day{end}{end}He gave a{end}small speech. Then we left.") == []
    assert shown("He made a small speech.") == shown("Then he gave a small speech at the party.") == []
    assert shown(text, address="file:///other.txt") == ["small"]
    assert shown("I liked her small speech.") == ["small"]
    both = "My uncle gave a small speech. He made a small speech."
    [left], _ = ignores_for(None).sort_out(light.check(both), around(both))
    assert left.start == both.index("small")


def test_ignore_here_does_not_pass_to_another_sentence_when_its_own_is_gone(lone):
    add_entry(ways_to_ignore(*lone("She |said| me the answer.")).here)
    assert is_hidden(*lone("She |said| me an answer."))
    assert not is_hidden(*lone("My sister |said| me that the rain was heavy."))


def test_an_address_survives_any_file_name(tmp_path):
    address = address_of(tmp_path / "Zoë  #1 [draft] 100%.txt")
    assert parse_entry(add_entry(f"say | she [said] me | {address}").line, list_file()).address == address


def test_a_utf_16_list_is_read_and_kept(shown):
    list_file().write_bytes("# Ελένη\r\nstrong rain\r\n".encode("utf-16"))
    add_entry("small speech")
    assert list_file().read_bytes().decode() == "# Ελένη\r\nstrong rain\r\nsmall speech\r\n"
    assert shown("We had strong rain.") == []


def test_a_list_edited_in_notepad_is_read_and_kept(shown):
    saved = b"\xef\xbb\xbf# mine\r\n\r\n  Did a  Mistake # as I say it"
    list_file().write_bytes(saved)
    add_entry("strong rain")
    add_entry("strong rain")
    assert list_file().read_bytes() == saved[3:] + b"\r\nstrong rain\r\n"
    assert shown("I did a mistake. We had strong rain. He gave a small speech.") == ["small"]


def test_an_unreadable_list_is_reported_and_never_overwritten():
    saved = "café crème".encode("cp1252")
    list_file().write_bytes(saved)
    assert "UTF-8" in ignores_for(None).problems[0]
    with pytest.raises(WordfitError, match="UTF-8"):
        add_entry("strong rain")
    assert list_file().read_bytes() == saved


def test_a_failed_write_loses_nothing(monkeypatch, tmp_path):
    def full_disk(_):
        raise OSError(28, "No space left on device")

    folder = tmp_path / "essays"
    add_entry("small speech", folder)
    before = list_file(folder).read_bytes()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(WordfitError, match="No space left"):
        add_entry("strong rain", folder)
    assert [file.read_bytes() for file in folder.iterdir()] == [before]


def test_two_writers_at_once_lose_nothing():
    script = "from wordfit.service.ignore_lists import add_entry\nfor n in range(40): add_entry(f'{} {{n}}')"
    writers = [subprocess.Popen([sys.executable, "-c", script.format(name)]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert set(list_file().read_text().splitlines()[1:]) == {f"{name} {n}" for name in "ab" for n in range(40)}
