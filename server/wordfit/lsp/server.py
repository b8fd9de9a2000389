"""`wordfit serve`: routes the protocol's messages."""

import asyncio
import os
import sys
from pathlib import Path
from typing import Any, NoReturn

from lsprotocol import types

from wordfit.lsp.client import Client
from wordfit.lsp.connection import Connection
from wordfit.lsp.documents import Documents
from wordfit.lsp.engines import EngineNews
from wordfit.lsp.full_engine import FullEngineSetUp
from wordfit.lsp.hover import hover
from wordfit.lsp.ignoring import Ignoring
from wordfit.lsp.process import exit_with
from wordfit.lsp.snapshot import Snapshot
from wordfit.lsp.word_requests import route_word_requests
from wordfit.service.service import Service
from wordfit.service.streams import claim_stdio

SET_UP_FULL_ENGINE = "wordfit.setUpFullEngine"
SHOWS_ANSWERS = "wordfit.showsAnswers"  # takes a file's or folder's URI, or null


def serve(pipeline: Path | None = None, base_model: Path | None = None) -> NoReturn:
    """Serve one editor on stdin and stdout, then end the process, even if a model is still loading."""
    streams = claim_stdio()
    sys.setswitchinterval(0.001)  # a request needs the interpreter lock several times, and the worker holds it
    server = Connection()
    exit_code = 1

    @server.feature(types.INITIALIZE)
    def initialize(params: types.InitializeParams) -> None:
        if params.process_id:
            exit_with(params.process_id)
        client = Client(server, params)
        set_up = FullEngineSetUp(client, base_model, on_ready=lambda: documents.refresh())
        news = EngineNews(client, set_up)
        service = Service(pipeline, base_model, news.watch_load, serving=True)
        documents = Documents(client, service, news)
        _route_changes(client, documents, Ignoring(client, documents))
        _route_requests(client, documents, set_up)
        route_word_requests(client, documents, service)

    @server.feature(types.SHUTDOWN)
    def shutdown(_: None) -> None:
        nonlocal exit_code
        exit_code = 0

    server.start_io(*streams)
    os._exit(exit_code)


def _route_changes(client: Client, documents: Documents, ignoring: Ignoring) -> None:
    feature = client.server.feature

    @feature(types.INITIALIZED)
    def initialized(_: types.InitializedParams) -> None:
        client.subscribe()
        client.spawn(documents.keep_fresh())

    @feature(types.TEXT_DOCUMENT_DID_OPEN)
    def did_open(params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        snapshot = Snapshot(item.uri, item.language_id, item.version, item.text)
        documents.open(snapshot)
        ignoring.opened(snapshot)

    @feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def did_change(params: types.DidChangeTextDocumentParams) -> None:
        documents.change(params.text_document.uri, params.text_document.version, params.content_changes)

    @feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def did_close(params: types.DidCloseTextDocumentParams) -> None:
        documents.close(params.text_document.uri)

    @feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
    def did_change_configuration(params: types.DidChangeConfigurationParams) -> None:
        client.take_settings(params.settings)
        documents.refresh()

    @feature(types.TEXT_DOCUMENT_DID_SAVE)
    def did_save(params: types.DidSaveTextDocumentParams) -> None:
        ignoring.saved(params.text_document.uri)
        documents.refresh()

    @feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    @feature(types.WORKSPACE_DID_CHANGE_WORKSPACE_FOLDERS)
    def preferences_may_have_changed(_: Any) -> None:  # pygls would pass the server to an `object`
        documents.refresh()


def _route_requests(client: Client, documents: Documents, set_up: FullEngineSetUp) -> None:
    feature, command = client.server.feature, client.server.command

    @feature(types.TEXT_DOCUMENT_HOVER)
    async def on_hover(params: types.HoverParams) -> types.Hover | None:
        result = await documents.result(params.text_document.uri, params.position)
        return hover(result, params.position, client.shows_markdown) if result else None

    @command(SHOWS_ANSWERS)
    async def shows_answers(uri: Any) -> bool:
        """An editor asks so that it can take down a page that was made before hints were turned on."""
        return not (await documents.preferences(uri)).settings.hints

    @command(SET_UP_FULL_ENGINE)
    async def set_up_full_engine() -> bool:
        return await asyncio.shield(set_up.start())
