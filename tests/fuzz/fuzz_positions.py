"""Fuzz the line index: python tests/fuzz/fuzz_positions.py -max_total_time=20

Needs `pip install atheris`. Keep each fault as a test in tests/lsp.
"""

import sys
from itertools import pairwise
from pathlib import Path

import atheris
from lsprotocol.types import Position

sys.path.insert(0, str(Path(__file__).parents[1] / "lsp"))
with atheris.instrument_imports(include=["wordfit"]):
    from lsp_editor import CODECS, offset

    from wordfit.lsp.positions import LineIndex

# One kind of surrogate only: JSON would join a high and a low one into a single character.
_ALPHABET = "a \n\r\f\0\x7f\x80\x85é\u07ff\u0800\u2028\ud800\uffff\U00010000😀\U0010ffff"


def check(data):
    text = "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in data[:60])
    for encoding in CODECS:
        lines = LineIndex(text, encoding)
        for at in range(len(text) + 1):
            position = lines.position(at)
            expected = at - 1 if at and text[at - 1 : at + 1] == "\r\n" else at
            assert offset(text, encoding, position.line, position.character) == lines.offset(position) == expected
        for line, character in pairwise(data[:9]):  # places that need not exist
            found = lines.position(lines.offset(Position(line % 8, character)))
            assert (found.line, found.character) <= (line % 8, character)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
