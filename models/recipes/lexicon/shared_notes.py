"""Read the reasons that several rules share."""

import re
from pathlib import Path

from recipes.lexicon.classes import MAX_REASON, source_lines

SHARED = Path("notes", "shared.txt")
_NOTE = re.compile(rf"(@[a-z0-9-]+) *\| *([^|]{{1,{MAX_REASON}}})")


class SharedNotes:
    def __init__(self, lexicon: Path) -> None:
        self.texts: dict[str, str] = {}
        for place, line in source_lines(lexicon / SHARED):
            if not (match := _NOTE.fullmatch(line)) or match[1] in self.texts:
                raise ValueError(f"{place}: expected '@new-name | reason', of at most {MAX_REASON} characters")
            self.texts[match[1]] = match[2]

    def resolved(self, reason: str) -> str:
        """A reason, or the one that "@name" stands for."""
        if reason.startswith("@") and reason not in self.texts:
            raise ValueError(f"{reason} is not in {SHARED.as_posix()}")
        return self.texts.get(reason, reason)
