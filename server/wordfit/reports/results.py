"""What a run over some files found, and what it could not check."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from wordfit.reports.essay import Essay

# By these a check of a folder knows Wordfit's own files from essays.
COPY_MARK = " (Wordfit)"
REPORT_MARK = '<meta name="generator" content="Wordfit">'


@dataclass(frozen=True)
class Problem:
    path: Path
    message: str

    def __str__(self) -> str:
        return f"{self.path}: {self.message}"


@dataclass
class Results:
    essays: list[Essay] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)  # files in a folder that were not tried
    failures: list[Problem] = field(default_factory=list)

    @property
    def problems(self) -> list[Problem]:
        return [*self.failures, *self.skipped]

    @property
    def finding_count(self) -> int:
        return sum(len(essay.findings) for essay in self.essays)


def common_folder(files: Iterable[Path]) -> Path:
    folders = [Path(os.path.abspath(file)).parent for file in files]
    try:
        return Path(os.path.commonpath(folders))
    except ValueError:  # no files, or several drives
        return Path()
