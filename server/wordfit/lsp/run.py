"""The check of one snapshot, in turns on the worker."""

from collections.abc import Mapping
from pathlib import Path

from wordfit.lsp.positions import LineIndex
from wordfit.lsp.snapshot import Result, Snapshot
from wordfit.service.check import Check
from wordfit.service.engines import EngineStatus
from wordfit.service.service import Service
from wordfit.service.text import Preferences, Text, preferences_for


class Run:
    """The main loop reads its fields between steps."""

    def __init__(
        self,
        service: Service,
        snapshot: Snapshot,
        editor_settings: Mapping[str, object],
        folder: Path | None,
        encoding: str,
    ) -> None:
        self._service, self._snapshot, self._encoding = service, snapshot, encoding
        self._editor_settings, self._folder = editor_settings, folder
        self._begun: tuple[Check, Text, LineIndex] | None = None
        self.preferences = Preferences()
        self.engine: EngineStatus | None = None
        self.done = False
        self.unchecked: str | None = None  # why nothing will be found

    def step(self, near: int) -> Result | None:
        self._begun = self._begun or self._begin()
        if not self._begun:
            return None
        check, text, lines = self._begun
        outcome = check.step(near)
        self.engine = check.engine
        if not outcome:
            return None
        self.done, self.unchecked = outcome.complete, outcome.unreadable
        return Result(self._snapshot, text, lines, outcome)

    def give_up(self, reason: str) -> None:
        self.done, self.unchecked = True, reason

    def _begin(self) -> tuple[Check, Text, LineIndex] | None:
        snapshot, path = self._snapshot, self._snapshot.path
        self.preferences = preferences_for(path or self._folder, self._editor_settings, self._folder)
        # Loaded even for an excluded file, so that the editor's status does not stay at "loading".
        self.engine = self._service.engines.status(self.preferences.settings.engine)
        if not self.engine.engine:
            self.give_up(str(self.engine.problem))
        elif reason := path and self.preferences.reason_to_skip(path):
            self.give_up(reason)
        elif not snapshot.format:
            self.give_up("Wordfit does not read this kind of file.")
        else:
            text = snapshot.for_service(self.preferences)
            return self._service.check(text), text, LineIndex(snapshot.text, self._encoding)
        return None
