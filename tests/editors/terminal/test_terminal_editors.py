"""Real Neovim, Helix and Emacs, set up by the very text of docs/editors.md, each fix a word after an emoji."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

HERE = Path(__file__).parent
DOCS = HERE.parents[2] / "docs/editors.md"
ESSAY = "I love 😀😀 and café. He gave a small speech.\n"
PATIENCE = 120


def documented(language):
    return re.search(rf"```{language}\n(.*?)```", DOCS.read_text(encoding="utf-8"), re.DOTALL)[1]


def program(name):
    return shutil.which(name) or pytest.fail(f"Put {name} on the PATH. conda-forge has nvim, helix and emacs.")


@pytest.fixture(params=["essay.txt", "essay.tex"])
def essay(request, tmp_path):
    folder = tmp_path / "Zoë essays"
    folder.mkdir()
    (folder / "wordfit.toml").write_text('engine = "light"')
    (folder / request.param).write_text(ESSAY, encoding="utf-8")
    return folder / request.param


@pytest.fixture
def env(tmp_path, light):  # `light` fetches the pipeline, if need be
    """Keeps the editors out of the real home, and finds the `wordfit` that is under test."""
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind.lower()) for kind in ("CONFIG", "DATA", "STATE")}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    own = {"WORDFIT_CONFIG": str(tmp_path / "wordfit"), "PATH": path, "TERM": "xterm-256color", "LC_ALL": "C.UTF-8"}
    return os.environ | folders | own


def run(command, essay, env):
    done = subprocess.run(
        command, cwd=essay.parent, env=env, stdin=subprocess.DEVNULL, capture_output=True, timeout=2 * PATIENCE
    )
    output = (done.stdout + done.stderr).decode()
    assert done.returncode == 0, output
    return output


def assert_fixed(essay):
    assert essay.read_text(encoding="utf-8") == ESSAY.replace("small", "short")


def test_neovim(essay, env, tmp_path):
    (tmp_path / "init.lua").write_text(documented("lua"))
    output = run(
        [program("nvim"), "--headless", "-u", tmp_path / "init.lua", essay, "-S", HERE / "fix.lua"], essay, env
    )
    assert "underlined small as WARN" in output and "You wrote **small speech**" in output
    assert_fixed(essay)


def test_neovim_completes_the_first_noun_of_a_sentence_whole(essay, env, tmp_path):
    essay.write_text("Rain fell all day. He gave a small speech.\n")
    (tmp_path / "init.lua").write_text(documented("lua"))
    run([program("nvim"), "--headless", "-u", tmp_path / "init.lua", essay, "-S", HERE / "complete.lua"], essay, env)
    assert essay.read_text().lower().startswith("heavy rain fell")


def test_emacs(essay, env, tmp_path):
    (tmp_path / "init.el").write_text(documented("elisp"))
    output = run(
        [program("emacs"), "-Q", "--batch", "-l", tmp_path / "init.el", essay, "-l", HERE / "fix.el"], essay, env
    )
    assert "underlined small as eglot-warning" in output
    assert_fixed(essay)


def test_helix(essay, env):
    config = Path(env["XDG_CONFIG_HOME"], "helix")
    config.mkdir(parents=True)
    (config / "languages.toml").write_text(documented("toml"))
    command = [str(essay), "--log", str(config / "log")]
    with pexpect.spawn(program("hx"), command, cwd=essay.parent, env=env, encoding="utf-8", timeout=PATIENCE) as helix:
        helix.expect("●")  # the mark in the gutter
        helix.send("]d")
        helix.expect("unnatural")
        helix.send(" a")
        helix.expect("Change")
        helix.send("\r")
        helix.send(":write-quit\r")
        helix.expect(pexpect.EOF)
    assert_fixed(essay)
