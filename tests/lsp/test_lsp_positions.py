import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsp_editor import CODECS, offset
from lsprotocol.types import Position

from wordfit.lsp.positions import LineIndex
from wordfit.lsp.snapshot import Snapshot

texts = st.lists(st.sampled_from([*"aé€😀\n\r\f\x85\u2028\0\ud800", "\r\n"]), max_size=20).map("".join)


@pytest.mark.parametrize("encoding", CODECS)
@given(text=texts)
def test_positions_agree_with_the_codecs(encoding, text):
    lines = LineIndex(text, encoding)
    for at in range(len(text) + 1):
        position = lines.position(at)
        expected = at - 1 if at and text[at - 1 : at + 1] == "\r\n" else at
        assert offset(text, encoding, position.line, position.character) == lines.offset(position) == expected


@pytest.mark.parametrize(("line", "character", "expected"), [(0, 2, 1), (0, 99, 2), (1, 99, 5), (9, 0, 5)])
def test_impossible_positions_fall_back(line, character, expected):
    assert LineIndex("a😀\r\nb", "utf-16").offset(Position(line, character)) == expected


@given(texts, texts, texts)
def test_an_edit_is_located(shared, old, new):
    before, after = (Snapshot("untitled:1", "plaintext", 1, text) for text in (f"{shared}x{old}", f"{shared}y{new}"))
    assert before.first_difference(after) == len(shared)
