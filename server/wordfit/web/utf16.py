"""Converts between offsets in code points and in UTF-16 units, which JavaScript and LanguageTool count."""

import re
from bisect import bisect_left

WIDE = re.compile(r"[\U00010000-\U0010ffff]")  # each is two units


class Utf16:
    def __init__(self, text: str) -> None:
        self._length = len(text)
        self._wide = [] if text.isascii() else [match.start() for match in WIDE.finditer(text)]
        self._wide_in_units = [at + before for before, at in enumerate(self._wide)]

    def to_units(self, offset: int) -> int:
        return offset + bisect_left(self._wide, offset)

    def to_code_points(self, units: int) -> int:
        """The middle of a character means its start, and a place outside the text means the nearer end."""
        return max(0, min(units - bisect_left(self._wide_in_units, units), self._length))
