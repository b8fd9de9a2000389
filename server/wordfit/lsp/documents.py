"""The open documents, and the loop that keeps their diagnostics fresh, the one last touched first."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from lsprotocol.types import Position, TextDocumentContentChangeEvent

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.lsp.check import Check
from wordfit.lsp.client import Client
from wordfit.lsp.engines import Engines
from wordfit.lsp.positions import changed
from wordfit.lsp.snapshot import Result, Snapshot
from wordfit.lsp.worker import on_worker
from wordfit.preferences.settings import settings_for

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

_WAIT_SECONDS = 2


@dataclass(eq=False)
class _Open:
    snapshot: Snapshot
    editor_settings: dict[str, object] | None = None  # None until the editor has answered
    near: int = 0  # where the user is
    revision: int = 0  # rises whenever work under way becomes stale
    due: bool = True
    running: "tuple[Check, Checker] | None" = None
    engine: Engine | None = None
    result: Result | None = None
    answered: asyncio.Event = field(default_factory=asyncio.Event)  # `result` holds for this text


class Documents:
    def __init__(self, client: Client, engines: Engines) -> None:
        self._client = client
        self._engines = engines
        self._open: dict[str, _Open] = {}  # the one last touched comes last
        self._wake = asyncio.Event()
        self._engine_due = True

    def open(self, snapshot: Snapshot) -> None:
        self._open.pop(snapshot.uri, None)
        self._open[snapshot.uri] = document = _Open(snapshot)
        self._client.spawn(self._fetch_settings(document))

    def change(self, uri: str, version: int, changes: Sequence[TextDocumentContentChangeEvent]) -> None:
        if document := self._touch(uri):
            text = changed(document.snapshot.text, changes, self._client.encoding)
            before, document.snapshot = document.snapshot, replace(document.snapshot, version=version, text=text)
            document.near = before.first_difference(document.snapshot)
            document.result = None
            document.answered.clear()
            self._restart(document)

    def close(self, uri: str) -> None:
        if document := self._open.pop(uri, None):
            document.answered.set()
            self._client.publish(uri, [])

    def refresh(self) -> None:
        """Take up changed settings, ignore lists and engines. Sentences already checked come from the cache."""
        self._engines.allow_retry()
        self._engine_due = True
        self._wake.set()
        for document in self._open.values():
            self._client.spawn(self._fetch_settings(document))

    def snapshot(self, uri: str) -> Snapshot | None:
        return document.snapshot if (document := self._open.get(uri)) else None

    def folder_of(self, uri: str | None) -> Path | None:
        """The folder whose preferences hold for a document. Untitled buffers go by the workspace."""
        if uri and uri in self._open and (path := self._open[uri].snapshot.path):
            return self._client.folder_of(path)
        return next(iter(self._client.folders()), None)

    async def result(self, uri: str, position: Position) -> Result | None:
        """What is known of the document's present text. Right after an edit, this waits for the first step."""
        if not (document := self._touch(uri)):
            return None
        snapshot = document.snapshot
        if not document.answered.is_set() and not self._engines.loading:
            with suppress(TimeoutError):
                await asyncio.wait_for(document.answered.wait(), _WAIT_SECONDS)
        if not document.result or document.snapshot is not snapshot:
            return None
        document.near = document.result.lines.offset(position)
        return document.result

    async def keep_fresh(self) -> None:
        while True:
            self._wake.clear()
            ready = (each for each in reversed(self._open.values()) if each.due and each.editor_settings is not None)
            if document := next(ready, None):
                await self._advance(document)
            elif self._engine_due:
                self._engine_due = False
                if not self._open:
                    await self._load_workspace_engine()
            else:
                if in_use := {each.engine for each in self._open.values() if each.engine}:
                    self._engines.keep_only(in_use)
                await self._wake.wait()

    def _touch(self, uri: str) -> _Open | None:
        if document := self._open.pop(uri, None):
            self._open[uri] = document
        return document

    def _restart(self, document: _Open) -> None:
        document.revision += 1
        document.due, document.running = True, None
        self._wake.set()

    async def _fetch_settings(self, document: _Open) -> None:
        document.editor_settings = await self._client.settings(document.snapshot.uri)
        self._restart(document)

    async def _load_workspace_engine(self) -> None:
        try:
            settings, _ = settings_for(self.folder_of(None), await self._client.settings(None))
            if not self._open:
                await self._engines.checker_for(settings.engine)
        except Exception as error:  # the loop must go on; the first document will bring the fault to the user
            log_fault(error)

    async def _advance(self, document: _Open) -> None:
        revision, snapshot = document.revision, document.snapshot
        running = result = None
        try:
            if running := document.running or await self._start(document):
                check, checker = running
                result = await on_worker(partial(check.step, checker, document.near))
                if check.failed_lines:
                    message = f"Wordfit could not check a sentence on line {check.failed_lines[0]} of {snapshot.name}."
                    self._client.say_once(message, topic=("sentence", snapshot.uri))
                if check.done:
                    running = None
        except WordfitError as error:
            running = None
            self._client.say_once(f"Wordfit did not check {snapshot.name}. {error}", topic=("refusal", snapshot.uri))
        except Exception as error:
            running = None
            log_fault(error)
            self._client.say_once(f"Wordfit could not check {snapshot.name}. Its log has the details.")
        if document.revision == revision and self._open.get(snapshot.uri) is document:
            document.running, document.due = running, running is not None
            if result or not running:
                self._publish(document, result)

    async def _start(self, document: _Open) -> "tuple[Check, Checker] | None":
        """None if there is nothing to check, or nothing to check it with."""
        snapshot = document.snapshot
        folder = self.folder_of(snapshot.uri)
        check = await on_worker(partial(Check, snapshot, document.editor_settings or {}, folder, self._client.encoding))
        for problem in check.problems:
            self._client.say_once(f"Wordfit: {problem}")
        # Loaded even for an excluded file, so that the editor's status does not stay at "loading".
        checker = await self._engines.checker_for(check.settings.engine)
        document.engine = checker.engine if checker else None
        return (check, checker) if checker and check.format else None

    def _publish(self, document: _Open, result: Result | None) -> None:
        before, document.result = document.result, result
        document.answered.set()
        if not (before and result and (before.findings, before.settings) == (result.findings, result.settings)):
            diagnostics = result.diagnostics() if result else []
            self._client.publish(document.snapshot.uri, diagnostics, document.snapshot.version)
