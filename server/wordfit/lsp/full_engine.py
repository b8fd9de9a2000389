"""Offers the full engine, and runs its download after a yes."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from lsprotocol.types import MessageType
from pygls.exceptions import JsonRpcException

from wordfit.errors import WordfitError
from wordfit.lsp.client import Client
from wordfit.lsp.progress_bar import ProgressBar
from wordfit.preferences import full_engine_offer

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

        notice = (
            "Wordfit is using its light engine. The full engine finds more errors "
            f"and needs one download of {FULL_DOWNLOAD_MB} MB. Your text stays on this computer."
        )
        # Short, since some editors show a message in one line.
        advice = f'Wordfit is using its light engine. For the full one, run "wordfit setup" ({FULL_DOWNLOAD_MB} MB).'
        if full_engine_offer.declined():
            if asked_for:
                self._client.say_once(advice)
        elif not self._offered:
            self._offered = True
            self._client.spawn(self._ask(notice, advice))

    def start(self) -> asyncio.Task[bool]:
        """Start the download, or join the one that is running. The task tells whether it succeeded."""
        self._offered = True
        if self._running is None or self._running.done():
            self._running = self._client.spawn(self._set_up())
        return self._running

    async def _ask(self, notice: str, advice: str) -> None:
        try:
            answer = await self._client.ask(notice, _YES, _NO)
            if answer == _YES:
                self.start()
            elif answer == _NO:
                full_engine_offer.decline()
        except JsonRpcException:
            self._client.say(advice, MessageType.Info)
        except WordfitError as error:
            self._client.say(str(error))

    async def _set_up(self) -> bool:
        # -P keeps Python files in the user's folder from being imported.
        command = [sys.executable, "-P", "-m", "wordfit.lsp.download", *filter(None, [self._base_model])]
        process = await asyncio.create_subprocess_exec(*map(str, command), stdin=PIPE, stdout=PIPE)
        assert process.stdout
        outcome = 'Setting up the full engine failed. Run "wordfit setup" to see why.', MessageType.Error

        def cancel() -> None:
            nonlocal outcome
            outcome = "The download was cancelled. Wordfit goes on with its light engine.", MessageType.Info
            with suppress(ProcessLookupError):
                process.kill()

        bar = ProgressBar(self._client, cancel)
        try:
            bar.update("Setting up the full engine", 0, 0)
            async for line in process.stdout:
                if isinstance(report := json.loads(line), str):
                    outcome = report, MessageType.Error
                else:
                    bar.update(*report)
        finally:
            bar.end()
        if await process.wait() != 0:
            self._client.say(*outcome)
            return False
        self._client.say("Wordfit's full engine is set up.", MessageType.Info)
        self._on_ready()
        return True
