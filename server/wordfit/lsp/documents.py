"""The open documents, and the loop that keeps their diagnostics fresh, the one last touched first."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from lsprotocol.types import Position, TextDocumentContentChangeEvent

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.lsp.client import Client, DocumentState
from wordfit.lsp.engines import EngineNews
from wordfit.lsp.positions import changed
from wordfit.lsp.run import Run
from wordfit.lsp.snapshot import Result, Snapshot, path_at
from wordfit.service.service import Service
from wordfit.service.text import Preferences, preferences_for

_WAIT_SECONDS = 2


@dataclass(eq=False)
class _Open:
    snapshot: Snapshot
    editor_settings: dict[str, object] | None = None  # None until the editor has answered
    near: int = 0  # where the user is
    revision: int = 0  # rises whenever work under way becomes stale
    due: bool = True
    running: Run | None = None
    engine: Engine | None = None
    result: Result | None = None
    status: tuple[DocumentState, str | None] | None = None  # as last sent
    answered: asyncio.Event = field(default_factory=asyncio.Event)  # `result` holds for this text


class Documents:
    def __init__(self, client: Client, service: Service, news: EngineNews) -> None:
        self._client, self._service, self._news = client, service, news
        self._caller = service.worker.caller()
        self._open: dict[str, _Open] = {}  # the one last touched comes last
        self._wake = asyncio.Event()
        self._engine_due = True

    def open(self, snapshot: Snapshot) -> None:
        self._service.engines.allow_retry()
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
        self._service.engines.allow_retry()
        self._client.show_preferences_changed()
        self._engine_due = True
        self._wake.set()
        for document in self._open.values():
            self._client.spawn(self._fetch_settings(document))

    def snapshot(self, uri: str) -> Snapshot | None:
        return document.snapshot if (document := self._open.get(uri)) else None

    def snapshots(self) -> list[Snapshot]:
        return [document.snapshot for document in self._open.values()]

    def folder_of(self, uri: str | None) -> Path | None:
        """The folder whose preferences hold for a document. Untitled buffers go by the workspace."""
        if uri and (path := path_at(uri)):
            return self._client.folder_of(path)
        return next(iter(self._client.folders()), None)

    async def preferences(self, uri: str | None) -> Preferences:
        """For any file or folder. With no `uri`, for the document last touched, or else the workspace."""
        uri = uri or next(reversed(self._open), None)
        folder = self.folder_of(uri)
        return preferences_for((path_at(uri) if uri else None) or folder, await self._client.settings(uri), folder)

    async def result(self, uri: str, position: Position) -> Result | None:
        """What is known of the document's present text. Right after an edit, this waits for the first step."""
        if not (document := self._touch(uri)):
            return None
        snapshot = document.snapshot
        if not document.answered.is_set() and not self._news.loading:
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
                    self._service.engines.keep_only(in_use)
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
            wanted = (await self.preferences(None)).settings.engine
            if not self._open:
                self._news.show(await self._caller.run(partial(self._service.engines.status, wanted)), wanted)
        except Exception as error:  # the loop must go on; the first document will bring the fault to the user
            log_fault(error)

    async def _advance(self, document: _Open) -> None:
        revision, snapshot = document.revision, document.snapshot
        run = document.running or Run(
            self._service, snapshot, document.editor_settings or {}, self.folder_of(snapshot.uri), self._client.encoding
        )
        result = None
        try:
            result = await self._caller.run(partial(run.step, document.near))
        except WordfitError as error:
            run.give_up(str(error))
            self._client.say_once(f"Wordfit did not check {snapshot.name}. {error}", topic=("refusal", snapshot.uri))
        except Exception as error:
            log_fault(error)
            run.give_up("A fault in Wordfit stopped the check. Its log has the details.")
            self._client.say_once(f"Wordfit could not check {snapshot.name}. Its log has the details.")
        for problem in run.preferences.problems:
            self._client.say_once(f"Wordfit: {problem}")
        if run.engine:
            self._news.show(run.engine, run.preferences.settings.engine)
            document.engine = run.engine.engine
        if document.revision == revision and self._open.get(snapshot.uri) is document:
            document.running, document.due = None if run.done else run, not run.done
            if result or run.done:
                self._publish(document, result)
                self._show_status(document, run.unchecked)

    def _publish(self, document: _Open, result: Result | None) -> None:
        before, document.result = document.result, result
        document.answered.set()
        if not (before and result and before.looks_like(result)):
            diagnostics = result.diagnostics() if result else []
            self._client.publish(document.snapshot.uri, diagnostics, document.snapshot.version)

    def _show_status(self, document: _Open, unchecked: str | None) -> None:
        snapshot, result, message = document.snapshot, document.result, unchecked
        if result and result.outcome.failed:
            line = result.lines.position(result.outcome.failed[0][0]).line + 1
            message = f"Wordfit could not check a sentence on line {line} of {snapshot.name}."
            self._client.say_once(message, topic=("sentence", snapshot.uri))
        state: DocumentState = "unchecked" if unchecked else "checking" if document.running else "checked"
        if document.status != (state, message):
            document.status = state, message
            self._client.show_document_status(snapshot.uri, state, message)
