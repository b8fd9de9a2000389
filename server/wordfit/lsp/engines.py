"""Loads the engines that the settings ask for, and tells the editor how that goes."""

import asyncio
import gc
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from lsprotocol.types import MessageType

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.lsp.client import Client
from wordfit.lsp.full_engine import FullEngineSetUp
from wordfit.lsp.process import collector_paused
from wordfit.lsp.progress_bar import ProgressBar
from wordfit.lsp.worker import on_worker

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker


class Engines:
    def __init__(self, client: Client, set_up: FullEngineSetUp, pipeline: Path | None, base_model: Path | None) -> None:
        self._client = client
        self._set_up = set_up
        self._pipeline = pipeline
        self._base_model = base_model
        self._loaded: dict[Engine, Checker] = {}
        self._errors: dict[Engine, str] = {}  # so that a failed load is not tried again at each keystroke
        self._full_ready: bool | None = None
        self.loading = False

    async def checker_for(self, setting: Engine | None) -> "Checker | None":
        """The light engine stands in for a full one that is missing or broken. None if that fails too."""
        missing = setting != "light" and not await self._has_full_engine()
        engines: tuple[Engine, ...] = ("light",) if setting == "light" or missing else ("full", "light")
        for engine in engines:
            if engine not in self._loaded and engine not in self._errors:
                await self._load(engine)
            if checker := self._loaded.get(engine):
                self._client.show_status(engine, self._errors.get(engines[0]))
                if missing:
                    self._set_up.offer(asked_for=setting == "full")
                return checker
        self._client.show_status("failed", self._errors["light"])
        return None

    def allow_retry(self) -> None:
        self._errors.clear()
        self._full_ready = None

    def keep_only(self, engines: Collection[Engine | None]) -> None:
        if self._loaded.keys() - engines:
            self._loaded = {engine: checker for engine, checker in self._loaded.items() if engine in engines}
            gc.collect()

    async def _has_full_engine(self) -> bool:
        if self._full_ready is None:
            self._full_ready = self._base_model is not None or await on_worker(_full_engine_ready)
        return self._full_ready or "full" in self._loaded

    async def _load(self, engine: Engine) -> None:
        loop, bar = asyncio.get_running_loop(), ProgressBar(self._client)

        def progress(what: str, done: int, total: int) -> None:
            loop.call_soon_threadsafe(bar.update, what, done, total)

        def load() -> "Checker":
            with collector_paused():
                from wordfit.install.engines import load_checker

                return load_checker(engine, self._pipeline, self._base_model, progress, spare_cores=1)

        self._client.show_status("loading")
        self.loading = True
        try:
            self._loaded[engine] = await on_worker(load)
        except WordfitError as error:
            self._fail(engine, str(error))
        except Exception as error:
            log_fault(error)
            self._fail(engine, f'Wordfit could not load its {engine} engine. Run "wordfit setup", or install it again.')
        finally:
            self.loading = False
            bar.end()

    def _fail(self, engine: Engine, message: str) -> None:
        self._errors[engine] = message
        self._client.say_once(message, MessageType.Error)


def _full_engine_ready() -> bool:
    from wordfit.install.engines import full_engine_ready

    return full_engine_ready()
