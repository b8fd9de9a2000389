"""What is installed from a wheel or a git URL checks an essay without the checkout."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def built_wheel(folder):
    subprocess.run([sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "-w", folder, ROOT], check=True)
    return str(next(folder.glob("wordfit-*.whl")))


def test_the_wheel_carries_the_notices_that_its_sources_ask_for(tmp_path):
    with zipfile.ZipFile(built_wheel(tmp_path)) as wheel:
        notices = b"".join(wheel.read(name) for name in wheel.namelist() if "/licenses/" in name).decode()
    for owed in ("WordNet 3.1 Copyright", "Semantic Concordance", "1995-2014 Carnegie Mellon", "Garbe", "Parismita"):
        assert owed in notices


@pytest.mark.parametrize("source", [built_wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"])
def test_an_installed_copy_checks_an_essay(source, tmp_path):
    if source is not built_wheel and not (ROOT / ".git").exists():
        pytest.skip("this copy is not a git checkout")
    venv.create(tmp_path / "env", with_pip=True)
    programs = sysconfig.get_path("scripts", "venv", {"base": tmp_path / "env"})
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    install = [shutil.which("pip", path=programs), "install", "--quiet", "--no-compile", source(tmp_path)]
    subprocess.run(install, check=True, env=environment)
    (tmp_path / "essay.txt").write_text("He gave a small speech.", encoding="utf-8")
    check = [shutil.which("wordfit", path=programs), "check", "--format", "json", "essay.txt"]
    run = subprocess.run(check, cwd=tmp_path, env=environment, capture_output=True)
    assert (run.returncode, json.loads(run.stdout)[0]["suggestions"][0]["text"]) == (1, "short")
