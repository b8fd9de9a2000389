"""The command as a process of its own."""

import json
import os
import subprocess
import sys

import pexpect
import pytest

SPEECH = "He gave a small speech."


def start(*arguments, text="", python=(), **environment):
    command = [sys.executable, *python, "-m", "wordfit", *arguments]
    return subprocess.run(command, input=text.encode(), capture_output=True, env=os.environ | environment, timeout=300)


def imports_of(*arguments):
    run = start(*arguments, text="Hello.", python=["-X", "importtime"])
    assert run.returncode == 0
    return {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}


@pytest.mark.usefixtures("light")
def test_a_check_loads_neither_spacys_commands_nor_an_http_client():
    imported = imports_of("check", "--engine=light", "-")
    assert "spacy" in imported
    assert not imported & {"spacy.cli", "requests"}


def test_help_loads_no_heavy_library():
    imported = imports_of("--help")
    assert "wordfit.cli.main" in imported
    assert not imported & {"numpy", "spacy", "rich", "pygls", "docx", "jinja2"}


@pytest.mark.usefixtures("light")
def test_stdin_is_utf8_whatever_the_terminal_is():
    run = start("check", "--engine=light", "--format=json", "-", text=f"Hi 😀. {SPEECH}", PYTHONIOENCODING="ascii")
    assert (run.returncode, run.stderr) == (1, b"")
    assert [(finding["path"], finding["start"]) for finding in json.loads(run.stdout)] == [("-", 16)]


def test_the_full_engine_without_its_model_is_an_error(tmp_path):
    run = start("check", "--engine=full", "-", text=SPEECH, WORDFIT_CACHE=str(tmp_path), WORDFIT_BASE_MODEL="")
    assert (run.returncode, run.stdout) == (2, b"")
    assert b"wordfit setup" in run.stderr.splitlines()[-1]


@pytest.mark.usefixtures("light")
def test_setup_of_the_light_engine():
    run = start("setup", "--engine=light")
    assert run.returncode == 0
    assert b"The light engine is ready" in run.stdout


def test_setup_names_a_folder_that_holds_no_pipeline(tmp_path):
    run = start("setup", "--engine=light", "--pipeline", str(tmp_path))
    assert run.returncode == 2
    assert tmp_path.name.encode() in run.stderr
    assert len(run.stderr.splitlines()) == 1


def test_serve_answers_and_accepts_stdio():
    request = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}})
    run = start("serve", "--stdio", text=f"Content-Length: {len(request)}\r\n\r\n{request}")
    assert b"codeActionProvider" in run.stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.usefixtures("light")
def test_a_terminal_shows_a_progress_bar(write, tmp_path):
    write("a.txt", SPEECH)
    write("b.txt", SPEECH)
    arguments = ["-m", "wordfit", "check", "--engine=light", str(tmp_path)]
    with pexpect.spawn(sys.executable, arguments, env=os.environ | {"TERM": "xterm"}, timeout=300) as terminal:
        shown = terminal.read()
    assert b"Checking file 2 of 2" in shown
    assert b"2 words to look at in 2 files." in shown
