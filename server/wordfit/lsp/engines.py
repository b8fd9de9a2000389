"""Tells the editor how the service's engines are doing."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.install.progress import Progress
from wordfit.lsp.client import Client
from wordfit.lsp.full_engine import FullEngineSetUp
from wordfit.lsp.process import collector_paused
from wordfit.lsp.progress_bar import ProgressBar
from wordfit.service.engines import EngineStatus


class EngineNews:
    def __init__(self, client: Client, set_up: FullEngineSetUp) -> None:
        self._client, self._set_up = client, set_up
        self._loop = asyncio.get_running_loop()
        self.loading = False

    @contextmanager
    def watch_load(self) -> Iterator[Progress]:
        """Runs on the worker."""
        on_loop, bar = self._loop.call_soon_threadsafe, ProgressBar(self._client)

        def progress(what: str, done: int, total: int) -> None:
            on_loop(bar.update, what, done, total)

        on_loop(self._client.show_status, "loading")
        self.loading = True
        try:
            with collector_paused():
                yield progress
        finally:
            self.loading = False
            on_loop(bar.end)

    def show(self, status: EngineStatus, setting: Engine | None) -> None:
        self._client.show_status(status.engine or "failed", status.problem)
        if status.problem:
            stand_in = " Wordfit goes on with its light engine." if status.engine else ""
            self._client.report_once(WordfitError(f"{status.problem}{stand_in}", status.problem.remedy))
        if status.full_is_missing:
            self._set_up.offer(asked_for=setting == "full")
