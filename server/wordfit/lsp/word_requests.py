"""Routes the requests that ask about a word. None of them runs a model unless the user asked."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lsprotocol import types

from wordfit.errors import WordfitError
from wordfit.lsp import better_words
from wordfit.lsp.actions import code_actions
from wordfit.lsp.client import Client
from wordfit.lsp.documents import Documents
from wordfit.lsp.engines import Engines
from wordfit.lsp.positions import LineIndex
from wordfit.lsp.worker import on_worker

if TYPE_CHECKING:
    from wordfit.lsp.reference import Reference

LOOK_UP = "wordfit.entries"
INSERTION = "wordfit.editsForPartner"

_QUICK_FIX = types.CodeActionKind.QuickFix
_BEFORE_A_WORD = '"([{*>'  # no editor takes these for part of a word


def route_word_requests(client: Client, documents: Documents, engines: Engines, pipeline: Path | None) -> None:
    @cache
    def reference() -> "Reference":
        from wordfit.lsp.reference import Reference

        return Reference(pipeline, client.encoding)

    _route_actions(client, documents, engines)
    _route_completion(client, documents, reference)
    _route_look_up(client, documents, reference)


def _route_actions(client: Client, documents: Documents, engines: Engines) -> None:
    @client.server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([_QUICK_FIX, better_words.KIND]))
    async def on_code_action(params: types.CodeActionParams) -> list[types.CodeAction]:
        uri, span, versioned = params.text_document.uri, params.range, client.takes_versioned_edits
        wants_fixes, wants_words = (
            better_words.includes(params.context, _QUICK_FIX),
            better_words.asked_for(params.context),
        )
        if not (wants_fixes or wants_words) or not (result := await documents.result(uri, span.start)):
            return []
        # A finding's fixes are its better words, and must not wait for the worker.
        if wants_fixes and (fixes := code_actions(result, span, documents.folder_of(uri), versioned)):
            return fixes
        if not wants_words or not (checker := await engines.checker_for(result.settings.engine)):
            return []
        actions = await on_worker(partial(better_words.better_words, checker, result, span, versioned))
        return actions if documents.snapshot(uri) is result.snapshot else []


def _route_completion(client: Client, documents: Documents, reference: Callable[[], "Reference"]) -> None:
    @client.server.feature(types.TEXT_DOCUMENT_COMPLETION)
    async def on_completion(params: types.CompletionParams) -> list[types.CompletionItem]:
        uri, trigger = params.text_document.uri, params.context and params.context.trigger_kind
        if trigger not in (None, types.CompletionTriggerKind.Invoked) or not (snapshot := documents.snapshot(uri)):
            return []
        # Suggest-as-you-type also says "invoked", but it always follows a letter.
        offset = LineIndex(snapshot.text, client.encoding).offset(params.position)
        if snapshot.text[offset - 1 : offset].strip() not in _BEFORE_A_WORD + "\ufeff":
            return []
        if not (result := await documents.result(uri, params.position)) or result.snapshot is not snapshot:
            return []
        return await on_worker(
            lambda: reference().completions(snapshot, offset, result.lines, client.completes_past_cursor)
        )


def _route_look_up(client: Client, documents: Documents, reference: Callable[[], "Reference"]) -> None:
    @client.server.command(LOOK_UP)
    async def look_up(word: str, place: types.Location | None) -> dict[str, Any]:
        snapshot, position = (documents.snapshot(place.uri), place.range.start) if place else (None, None)
        return await on_worker(lambda: reference().look_up(word, snapshot, position))

    @client.server.command(INSERTION)
    async def insertion(partner: dict[str, str], entry: dict[str, str], place: types.Location) -> list[types.TextEdit]:
        if not (snapshot := documents.snapshot(place.uri)):
            return []
        try:
            return await on_worker(lambda: reference().insertion(snapshot, place.range, partner, entry))
        except WordfitError as error:
            client.say(str(error))
            return []
