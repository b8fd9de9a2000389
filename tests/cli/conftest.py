import json
from dataclasses import dataclass
from pathlib import Path

import docx
import pytest

from wordfit.cli.main import main
from wordfit.cli.terminal import say_once


@dataclass
class Run:
    code: int
    out: str
    err: str

    @property
    def findings(self):
        return json.loads(self.out)

    @property
    def words(self):
        return [(Path(finding["path"]).name, finding["word"]) for finding in self.findings]


@pytest.fixture
def wordfit(light, tmp_path, monkeypatch, capfd):
    """Runs a command in this process, in `tmp_path`, on the light engine that is already loaded."""
    monkeypatch.setattr("wordfit.install.engines.load_checker", lambda *_, **__: light)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        say_once.cache_clear()
        return Run(main(arguments), *capfd.readouterr())

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        file = tmp_path / name
        file.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, bytes):
            file.write_bytes(content)
        elif file.suffix == ".docx":
            document = docx.Document()
            for paragraph in content.split("\n\n"):
                document.add_paragraph(paragraph)
            document.save(file)
        else:
            file.write_bytes(content.encode())
        return file

    return write
