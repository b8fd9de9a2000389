"""What a run over some files found, and what it could not check."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wordfit.reports.essay import Essay

# By these a check of a folder knows Wordfit's own files from essays.
COPY_MARK = " (Wordfit)"
REPORT_MARK = '<meta name="generator" content="Wordfit">'

_NO_PROSE = "This file was not checked: it is empty, holds only code or markup, or has checking switched off."


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


@dataclass
class Results:
    essays: list[Essay] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)  # not checked, though nothing went wrong
    failures: list[Problem] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return [*self.failures, *self.skipped]

    def set_aside_wordless(self) -> list[Problem]:
        """An essay with no prose is not a clean one, so count it among the skipped."""
        wordless = {essay.path for essay in self.essays if not (essay.findings or essay.word_count)}
        problems = [Problem(essay.path, _NO_PROSE) for essay in self.essays if essay.path in wordless]
        self.essays = [essay for essay in self.essays if essay.path not in wordless]
        self.skipped += problems
        return problems

    @property
    def finding_count(self) -> int:
        return sum(len(essay.findings) for essay in self.essays)


def common_folder(files: Iterable[Path]) -> Path:
    folders = [Path(os.path.abspath(file)).parent for file in files]
    try:
        return Path(os.path.commonpath(folders))
    except ValueError:  # no files, or several drives
        return Path()
