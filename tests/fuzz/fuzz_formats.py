"""Fuzz the format readers: python tests/fuzz/fuzz_formats.py FORMAT -max_total_time=20

Needs `pip install atheris`. Keep each fault as a test in tests/formats.
"""

import sys
from contextlib import suppress
from pathlib import Path

import atheris

sys.path.insert(0, str(Path(__file__).parents[1] / "formats"))
with atheris.instrument_imports(include=["wordfit"]):
    from markup_samples import MARKUP, assert_sound_map, saved

    from wordfit.errors import WordfitError

FORMAT = sys.argv.pop(1)
# Coverage does not reach inside a regular expression, so bytes above 127 stand for pieces of markup.
_markup = MARKUP[FORMAT]
_templates = (*_markup.inline, *_markup.code, *_markup.paragraphs, _markup.comment, _markup.page)
_scraps = [scrap for template in _templates for scrap in template.split("@@") if scrap]
_scraps += ["\n\n", " word ", "é", "😀", "\ud800", "\ufeff", "wordfit-disable", "-line", "-next-line", "wordfit-enable"]
_scraps += ["\\footnote{", "#footnote[", "[fn::", "![", "[^1]", "[^1]: ", "&amp;", "\\u00e9", "|-|\n", "::\n", "://"]
_ALPHABET = [chr(byte) if byte < 128 else _scraps[byte % len(_scraps)] for byte in range(256)]


def check(data):
    text = "".join(_ALPHABET[byte] for byte in data)
    assert_sound_map(saved(FORMAT, text), FORMAT)
    if FORMAT == "notebook":
        with suppress(WordfitError):
            assert_sound_map('{"cells": [{"cell_type": "markdown", "source": ["' + text + '"]}]}', FORMAT)


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
