import os
import subprocess
import sys

import pytest

from wordfit.errors import WordfitError
from wordfit.preferences.ignore_lists import add_entry, entry_for_occurrence, ignores_for, list_file


@pytest.fixture
def shown(light):
    def shown(text, path=None):
        return [finding.word for finding in light.check(text) if not ignores_for(path).hides(finding, text)]

    return shown


def test_an_accepted_pair_is_hidden_in_every_form(light, shown):
    add_entry(light.check("I did a mistake.")[0].key)
    assert shown("She does mistakes. We had strong rain.") == ["strong"]


def test_a_folders_list_holds_only_below_it(shown, tmp_path):
    add_entry("small speech", tmp_path / "class")
    assert shown("He gave a small speech.", tmp_path / "class/week 1/essay.txt") == []
    assert shown("He gave a small speech.", tmp_path / "essay.txt") == ["small"]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_one_occurrence_stays_hidden_through_rewrapping_and_edits_elsewhere(light, shown, end):
    text = "He gave a small speech."
    add_entry(entry_for_occurrence(light.check(text)[0], text))
    assert shown(f"My day{end}{end}He gave a{end}small speech. Then we left.") == []
    assert shown("My uncle gave a small speech.") == ["small"]


def test_a_list_edited_in_notepad_is_read_and_kept(shown):
    saved = b"\xef\xbb\xbf# mine\r\n\r\n  Did a  Mistake # as I say it"
    list_file().write_bytes(saved)
    add_entry("strong rain")
    add_entry("strong rain")
    assert list_file().read_bytes() == saved[3:] + b"\r\nstrong rain\r\n"
    assert shown("I did a mistake. We had strong rain. He gave a small speech.") == ["small"]


def test_an_unreadable_list_is_reported_and_never_overwritten():
    saved = "café crème".encode("utf-16")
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
    script = "from wordfit.preferences.ignore_lists import add_entry\nfor n in range(40): add_entry(f'{} {{n}}')"
    writers = [subprocess.Popen([sys.executable, "-c", script.format(name)]) for name in "ab"]
    assert [writer.wait() for writer in writers] == [0, 0]
    assert set(list_file().read_text().splitlines()[1:]) == {f"{name} {n}" for name in "ab" for n in range(40)}
