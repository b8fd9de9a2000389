"""Killed processes, read-only homes and awkward paths."""

import itertools
import json
import os
import shutil
import subprocess
import sys

import pytest
from capped import SPEECH, editor_in, wordfit

from wordfit.install.cache import cache_folder
from wordfit.service.ignore_lists import add_entry, list_file

# Ends with no clean-up at the given line of those that the write runs.
DYING_WRITER = """
import itertools, os, sys
from wordfit.service.ignore_lists import add_entry
lines = itertools.count()
def trace(frame, event, _):
    if event == "line" and next(lines) == int(sys.argv[1]):
        os._exit(9)
    return trace if frame.f_code.co_name == "_replace" else None
sys.settrace(trace)
add_entry("strong rain")
"""
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds the home folder and drops rights as Linux does")


def test_death_at_any_line_of_a_write_loses_nothing():
    add_entry("small speech")
    before, outcomes = list_file().read_text(), set()
    for line in itertools.count():
        list_file().write_text(before)
        code = subprocess.run([sys.executable, "-c", DYING_WRITER, str(line)]).returncode
        if code == 0:
            break
        assert code == 9
        outcomes.add(kept := list_file().read_text())
        add_entry("do mistake")  # no lock or half-written file is in the way
        assert list_file().read_text() == f"{kept}do mistake\n"
    assert outcomes == {before, f"{before}strong rain\n"}


@pytest.mark.usefixtures("light")
def test_a_server_killed_among_writes_keeps_each_one_that_it_confirmed(tmp_path):
    entries = [f"small thing{number}" for number in range(200)]
    commands = [{"command": "wordfit.ignoreForUser", "arguments": [entry]} for entry in entries]
    with editor_in(tmp_path) as editor:
        for command in commands[:10]:
            editor.request("workspace/executeCommand", **command)
        for number, command in enumerate(commands[10:]):
            editor.send(id=f"unheard {number}", method="workspace/executeCommand", params=command)
    kept = list_file(tmp_path / "config").read_text().splitlines()[1:]
    assert len(kept) >= 10 and kept == entries[: len(kept)]


@pytest.fixture
def home(tmp_path, light):
    """A home with spaces and accents in its name, and the light engine set up in it."""
    home = tmp_path / "Zoë's home №1 (100%)"
    (home / ".cache" / "wordfit").mkdir(parents=True)
    for pipeline in filter(os.path.isdir, cache_folder().glob("en_core_web_sm-*")):
        shutil.copytree(pipeline, home / ".cache" / "wordfit" / pipeline.name)
    (home / "mon résumé #2.txt").write_text(SPEECH)
    return home


def test_paths_with_spaces_and_accents(home):
    folders = {"WORDFIT_CACHE": str(home / ".cache" / "wordfit"), "WORDFIT_CONFIG": str(home / "réglages")}
    essay, report = home / "mon résumé #2.txt", home / "mes résultats.json"
    assert wordfit("check", "--engine=light", essay, "-o", report, **folders)[0] == 1
    assert [finding["path"] for finding in json.loads(report.read_bytes())] == [str(essay)]
    with editor_in(home, env=folders) as editor:
        uri = editor.open(essay.name, SPEECH)
        [small] = editor.underlined(uri, ["small"])
        editor.apply(uri, editor.actions(uri, small)[f'Always accept "small speech" in the folder "{home.name}"'])
        editor.underlined(uri, [])
    assert wordfit("check", "--engine=light", essay, **folders)[0] == 0


def check_read_only(home):
    """Root may write anywhere, so its command runs without that right."""
    prefix = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"] if os.geteuid() == 0 else []
    unset = dict.fromkeys(
        ["WORDFIT_CACHE", "WORDFIT_CONFIG", "WORDFIT_PIPELINE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME"], ""
    )
    subprocess.run(["chmod", "-R", "a-w", home], check=True)
    try:
        assert subprocess.run([*prefix, "touch", home / "new"], capture_output=True).returncode != 0
        return wordfit("check", "--engine=light", home, prefix=prefix, HOME=str(home), COLUMNS="1000", **unset)
    finally:
        subprocess.run(["chmod", "-R", "u+w", home], check=True)


@linux_only
def test_a_read_only_home_works_once_set_up(home):
    code, out, err = check_read_only(home)
    assert (code, err) == (1, "") and "short speech" in out


@linux_only
def test_a_read_only_home_before_set_up_says_what_to_do(home):
    if not any((home / ".cache" / "wordfit").iterdir()):
        pytest.skip("the pipeline is installed, so there is nothing to set up")
    shutil.rmtree(home / ".cache")
    code, _, err = check_read_only(home)
    assert code == 2 and "set WORDFIT_CACHE" in err.splitlines()[-1]
