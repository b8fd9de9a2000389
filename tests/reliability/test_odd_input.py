"""Odd documents through the real server and command line. A sound error after the oddity shows that it was passed."""

import io
import json
import random
import zipfile
from pathlib import Path

import docx
import pytest
from capped import SPEECH, editor_in, wordfit

from wordfit.cli.inputs import MAX_BYTES
from wordfit.formats.extract import MAX_CHARACTERS
from wordfit.reports.word_file import MAX_UNPACKED_BYTES

DEPTH = 20_000
ODD = {
    "long line.txt": "We walked home. " * 65_000,
    "long word.txt": "a" * 1_000_000,
    "long blank.md": " " * 1_000_000,
    "long sentence.txt": " ".join(f"day {number} and night" for number in range(1250)),
    "only signs.txt": "(a),-" * 200_000,
    "right to left.txt": "\u202eمرحبا بالعالم\u202c שלום עולם. " * 50,
    "accents.txt": "e" + "\u0301" * 100_000,
    "quotes.md": "> " * DEPTH + "a",
    "lists.md": "- " * DEPTH + "a",
    "links.md": "![" * DEPTH + "a" + "](b)" * DEPTH,
    "tags.html": "<div><b>" * DEPTH + "a" + "</b></div>" * DEPTH,
    "notes.tex": "\\footnote{" * DEPTH + "a" + "}" * DEPTH,
    "calls.typ": "#emph[" * DEPTH + "a" + "]" * DEPTH,
    "notes.org": "[fn::" * DEPTH + "a" + "]" * DEPTH,
    "indents.rst": "".join(f"{' ' * depth}.. note::\n\n" for depth in range(1000)),
}
NOISE = random.Random(0).randbytes(20_000)
ONLY_FROM_EDITORS = {
    "nul.txt": "\0" * 100_000,
    "halves.txt": "\ud800 \udfff a" * 99,
    "binary.txt": NOISE.decode("latin-1"),
}


@pytest.fixture(scope="module")
def editor(tmp_path_factory, light):
    with editor_in(tmp_path_factory.mktemp("odd")) as editor:
        yield editor
        assert editor.quit() == ""


@pytest.mark.parametrize("name", [*ODD, *ONLY_FROM_EDITORS])
def test_the_server_reads_past_it(editor, name):
    uri = editor.open(name, f"{(ODD | ONLY_FROM_EDITORS)[name]}\n\n{SPEECH}")
    [small] = editor.underlined(uri, ["small"])
    assert 'Change to "short speech"' in editor.actions(uri, small)
    editor.notify("textDocument/didClose", textDocument={"uri": uri})
    assert editor.sent("window/showMessage") == []


def zip_bomb():
    docx.Document().save(data := io.BytesIO())
    with zipfile.ZipFile(data, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as file, file.open("bomb", "w") as part:
        for _ in range(MAX_UNPACKED_BYTES // 1_000_000 + 1):
            part.write(bytes(1_000_000))
    return data.getvalue()


@pytest.mark.usefixtures("light")
@pytest.mark.parametrize("format", ["json", "text", "html"])
def test_the_command_reads_past_it(tmp_path, format):
    for name, text in ODD.items():
        (tmp_path / name).write_text(f"{text}\n\n{SPEECH}", encoding="utf-8")
    code, out, err = wordfit("check", "--engine=light", f"--format={format}", tmp_path)
    assert (code, err) == (1, "")
    if format == "json":
        assert sorted(Path(finding["path"]).name for finding in json.loads(out)) == sorted(ODD)
    else:
        assert f"{len(ODD)} words to look at in {len(ODD)} files." in out


@pytest.mark.usefixtures("light")
def test_the_command_refuses_each_in_a_line_and_goes_on(tmp_path):
    refused = {
        "binary.txt": (NOISE, "UTF-8"),
        "nul.txt": (b"a\0b", "NUL"),
        "damaged.docx": (b"PK\3\4" + NOISE, "damaged"),
        "bomb.docx": (zip_bomb(), "too large"),
        "deep.ipynb": (b"[" * 1_000_000, "notebook"),
        "long.txt": (b"a " * MAX_CHARACTERS, "Split it"),
        "huge.txt": (b"", "Split it"),
    }
    for name, (data, _) in refused.items():
        (tmp_path / name).write_bytes(data)
    with (tmp_path / "huge.txt").open("wb") as huge:
        huge.truncate(MAX_BYTES + 1)
    (tmp_path / "sound.txt").write_text(SPEECH)
    code, out, err = wordfit("check", "--engine=light", "--format=json", tmp_path, COLUMNS="1000")
    assert (code, [finding["word"] for finding in json.loads(out)]) == (2, ["small"])
    for line, name in zip(err.splitlines(), sorted(refused), strict=True):
        assert name in line and refused[name][1] in line
