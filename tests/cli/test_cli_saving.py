"""A saved result destroys nobody's work, and shows a private essay to nobody new."""

import json
import os
import stat
import sys
from pathlib import Path

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.reports.seal import ENDING_BYTES, ends_with_seal, is_unedited, sealed

SPEECH = "He gave a small speech."
OUTPUTS = ["out.txt", "out.json", "out.html", "out.docx"]


@pytest.mark.parametrize("name", OUTPUTS)
def test_another_pupils_essay_is_not_replaced(wordfit, write, name):
    write("essay.docx", SPEECH)
    before = write(name, "My own essay.").read_bytes()
    run = wordfit("check", "--output", name, "essay.docx")
    assert (run.code, Path(name).read_bytes()) == (2, before)
    assert "already there" in run.err


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_empty_file_or_an_unedited_result_is_replaced(wordfit, write, name):
    output = write(name, b"")
    for text in (SPEECH, "All is well.", "I did a mistake."):
        before = output.read_bytes()
        write("essay.docx", text)
        assert wordfit("check", "essay.docx", "-o", name).code in (0, 1)
        assert output.read_bytes() != before


@pytest.mark.parametrize("name", OUTPUTS)
def test_an_edited_result_is_kept(wordfit, write, name):
    write("essay.docx", SPEECH)
    wordfit("check", "essay.docx", "-o", name)
    if name.endswith(".docx"):
        document = docx.Document(name)
        document.add_comment(document.paragraphs[0].runs[0], "Good.", author="Teacher")
        document.save(name)
    else:
        write(name, Path(name).read_bytes().replace(b"short", b"quick"))
    before = Path(name).read_bytes()
    assert wordfit("check", "essay.docx", "-o", name).code == 2
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize("name", ["out.txt", "out.json", "out"])
def test_a_result_saved_among_the_essays_is_not_taken_for_one(wordfit, write, name):
    write("essay.txt", SPEECH)
    first, second = (wordfit("check", ".", "-o", name) for _ in range(2))
    assert first == second


def test_saved_json_is_the_printed_json(wordfit, write):
    write("essay.txt", SPEECH)
    wordfit("check", "essay.txt", "-o", "out.json")
    assert json.loads(Path("out.json").read_bytes()) == wordfit("check", "essay.txt", "--format=json").findings != []


@given(st.binary(max_size=40), st.sampled_from(["text", "json", "html", "docx"]), st.integers(0), st.integers(1, 255))
def test_any_changed_byte_breaks_the_seal(start, format, at, flip):
    data = bytearray(sealed(start + (b"\0\0" if format == "docx" else b"]\n"), format))
    assert ends_with_seal(data[-ENDING_BYTES:]) and is_unedited(bytes(data))
    data[at % len(data)] ^= flip
    assert not is_unedited(bytes(data))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
@pytest.mark.parametrize("name", OUTPUTS)
@pytest.mark.parametrize(
    ("essay", "earlier", "expected"),
    [(0o644, None, 0o644), (0o600, None, 0o600), (0o640, None, 0o640), (0o644, 0o600, 0o600), (0o600, 0o644, 0o600)],
)
def test_a_result_is_as_private_as_its_essay_and_its_earlier_self(
    wordfit, write, request, name, essay, earlier, expected
):
    umask = os.umask(0o022)
    request.addfinalizer(lambda: os.umask(umask))
    write("essay.docx", SPEECH).chmod(essay)
    if earlier:
        write(name, b"").chmod(earlier)
    assert wordfit("check", "essay.docx", "-o", name).code == 1
    assert stat.S_IMODE(os.stat(name).st_mode) == expected
