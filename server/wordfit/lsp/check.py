"""Checks one snapshot in short steps, on the worker, so that a keystroke never waits long."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.lsp.positions import LineIndex
from wordfit.lsp.snapshot import Result, Snapshot
from wordfit.preferences.ignore_lists import ignores_for
from wordfit.preferences.settings import settings_for

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker
    from wordfit.document import Document

_STEP_SECONDS = 0.06
_CHECKING_PER_RESULT = 20  # in time. A result costs in proportion to the whole document, so long ones get fewer
_FEWEST_SENTENCES, _MOST_SENTENCES = 4, 128


class Check:
    def __init__(
        self, snapshot: Snapshot, editor_settings: Mapping[str, object], folder: Path | None, encoding: str
    ) -> None:
        path = snapshot.path
        self.settings, problems = settings_for(path or folder, editor_settings, folder)
        self._ignores = ignores_for(path or folder)
        self.problems = [*problems, *self._ignores.problems]
        self.format = None if path and self.settings.excludes(path) else format_of(snapshot)
        self.done = False
        self.failed_lines: list[int] = []
        self._snapshot = snapshot
        self._lines = LineIndex(snapshot.text, encoding)
        self._document: Document | None = None
        self._sentences = _FEWEST_SENTENCES
        self._result_due = 0.0

    def step(self, checker: "Checker", near: int) -> Result | None:
        """Check the sentences nearest to `near`. The first step and the last always give a result."""
        from wordfit.document import Document

        assert self.format
        if self._document is None:
            self._document = Document(checker, self._snapshot.text, self.format, self.settings.sensitivity)
        document, started = self._document, time.perf_counter()
        document.advance(near, self._sentences)
        now = time.perf_counter()
        fitting = int(self._sentences * _STEP_SECONDS / max(now - started, 1e-6))
        self._sentences = max(_FEWEST_SENTENCES, min(fitting, 2 * self._sentences, _MOST_SENTENCES))
        self.done = not document.pending
        if now < self._result_due and not self.done:
            return None
        self.failed_lines = [self._lines.position(start).line + 1 for start, _ in document.failures]
        shown = [finding for finding in document.findings() if not self._ignores.hides(finding, self._snapshot.text)]
        self._result_due = now + _CHECKING_PER_RESULT * (time.perf_counter() - now)
        return Result(self._snapshot, self.settings, self._lines, shown)


def format_of(snapshot: Snapshot) -> str | None:
    """None for what is not prose. Editors call any file that they don't know plain text, so its name may say more."""
    from wordfit.formats import format_for_language, format_for_path

    by_language = format_for_language(snapshot.language)
    if by_language in (None, "text") and (path := snapshot.path):
        return format_for_path(path) or by_language
    return by_language
