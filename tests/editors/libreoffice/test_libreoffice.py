"""Real LibreOffice Writer, with its own LanguageTool client pointed at Wordfit."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from web_server import PATIENCE, WebServer

PARAGRAPHS = [
    ["I love 😀😀 and café. He ", "did", " a mistake. We discussed about the plan."],
    ["Tom & Ann got 50%25 + 1. These informations are useful. I like to listen music."],
    ["Il a fait une erreur dans son devoir."],
]


def test_writer_marks_and_fixes_the_right_words(tmp_path, light):
    if not shutil.which("soffice"):
        pytest.fail("Install Debian's libreoffice-writer and python3-uno.")
    with WebServer(tmp_path) as web:
        web.matches("Hello.")  # Writer would wait only ten seconds for the models
        run = subprocess.run(
            ["/usr/bin/python3", Path(__file__).with_name("writer.py"), f"{web.address}/v2", tmp_path / "profile"],
            input=json.dumps(PARAGRAPHS),
            capture_output=True,
            text=True,
            env=os.environ | {"no_proxy": "127.0.0.1"},
            timeout=2 * PATIENCE,
        )
    assert run.returncode == 0, run.stderr
    emoji, signs, french = json.loads(run.stdout)
    assert emoji["marked"] == ["did", "discussed about"] and "made a mistake" in emoji["comments"][0]
    assert emoji["text"] == "I love 😀😀 and café. He made a mistake. We discussed the plan."
    assert emoji["bold"] == ["made"]
    assert signs["text"] == "Tom & Ann got 50%25 + 1. This information is useful. I like to listen to music."
    assert french["marked"] == []
