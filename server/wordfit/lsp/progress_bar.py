"""Shows a long job's progress, in editors that can."""

from collections.abc import Callable
from uuid import uuid4

from lsprotocol import types

from wordfit.lsp.client import Client


class ProgressBar:
    """Appears at the first update, so a job with nothing to report shows nothing."""

    def __init__(self, client: Client, cancel: Callable[[], object] | None = None) -> None:
        self._client = client
        self._progress = client.server.work_done_progress
        self._cancel = cancel
        self._token = str(uuid4())
        self._shown: tuple[str, int | None] | None = None
        self._highest = 0
        self._begun = self._ended = False

    def update(self, what: str, done: int, total: int) -> None:
        percentage = min(100, 100 * done // total) if total else None
        self._highest = max(self._highest, percentage or 0)
        # A bar may only rise, so a later part that counts from nothing shows just its name.
        before, self._shown = self._shown, (what, percentage if percentage == self._highest else None)
        if self._ended or not self._client.shows_progress or before == self._shown:
            return
        if before is None:
            self._progress.create(self._token, self._begin)
        elif self._begun:
            message, percentage = self._shown
            self._progress.report(self._token, types.WorkDoneProgressReport(message=message, percentage=percentage))

    def end(self) -> None:
        self._ended = True
        if self._begun:
            self._progress.end(self._token, types.WorkDoneProgressEnd())

    def _begin(self, _answer: object) -> None:
        message, percentage = self._shown or (None, None)
        # Without a percentage here, editors may ignore those that follow.
        begin = types.WorkDoneProgressBegin(
            title="Wordfit", message=message, percentage=percentage or 0, cancellable=self._cancel is not None
        )
        self._progress.begin(self._token, begin)
        self._begun = True
        if cancel := self._cancel:
            self._progress.tokens[self._token].add_done_callback(lambda _: cancel())
        if self._ended:
            self.end()
