"""Offers the full engine, and shows its download."""

import asyncio
from collections.abc import Callable
from pathlib import Path

from lsprotocol.types import MessageType
from pygls.exceptions import JsonRpcException

from wordfit.errors import WordfitError
from wordfit.lsp.client import Client
from wordfit.lsp.progress_bar import ProgressBar
from wordfit.service import full_engine_offer
from wordfit.service.download import download_full_engine

_YES, _NO = "Download", "No, thanks"


class FullEngineSetUp:
    def __init__(self, client: Client, base_model: Path | None, on_ready: Callable[[], None]) -> None:
        self._client = client
        self._base_model = base_model
        self._on_ready = on_ready
        self._offered = False
        self._running: asyncio.Task[bool] | None = None

    def offer(self, asked_for: bool) -> None:
        """Say, once, that the light engine stands in. `asked_for`: the settings name the full engine."""
        from wordfit.install.engines import FULL_DOWNLOAD_MB

        question = (
            "Wordfit is using its light engine. The full engine finds more errors "
            f"and needs one download of {FULL_DOWNLOAD_MB} MB. Your text stays on this computer."
        )
        # Short, since some editors show a message in one line.
        notice = WordfitError(f"Wordfit is using its light engine. The full one is {FULL_DOWNLOAD_MB} MB.", "set-up")
        if full_engine_offer.declined():
            if asked_for and not self._running:
                self._client.report_once(notice, MessageType.Warning)
        elif not self._offered:
            self._offered = True
            self._client.spawn(self._ask(question, notice))

    def start(self) -> asyncio.Task[bool]:
        """Start the download, or join the one that is running. The task tells whether it succeeded."""
        self._offered = True
        if self._running is None or self._running.done():
            self._running = self._client.spawn(self._set_up())
        return self._running

    async def _ask(self, question: str, notice: WordfitError) -> None:
        try:
            answer = await self._client.ask(question, _YES, _NO)
            if answer == _YES:
                self.start()
            elif answer == _NO:
                full_engine_offer.decline()
        except JsonRpcException:
            self._client.report(notice, MessageType.Info)
        except WordfitError as error:
            self._client.say(str(error))

    async def _set_up(self) -> bool:
        bar = ProgressBar(self._client, cancel=lambda: download.cancel())
        download = asyncio.create_task(download_full_engine(self._base_model, bar.update))
        try:
            bar.update("Setting up the full engine", 0, 0)
            await download
        except asyncio.CancelledError:
            self._client.say("The download was cancelled. Wordfit goes on with its light engine.", MessageType.Info)
            return False
        except WordfitError as error:
            self._client.report(WordfitError(str(error), error.remedy or "fetch-base-model"))
            return False
        finally:
            bar.end()
        self._client.say("Wordfit's full engine is set up.", MessageType.Info)
        self._on_ready()
        return True
