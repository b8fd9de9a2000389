"""Routes the requests that ask about a word. None of them runs a model unless the user asked."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Any

from lsprotocol import types

from wordfit.checker.wording import times
from wordfit.errors import WordfitError
from wordfit.lsp import actions
from wordfit.lsp.client import Client
from wordfit.lsp.documents import Documents
from wordfit.lsp.positions import LineIndex
from wordfit.lsp.snapshot import Result, Snapshot
from wordfit.service.service import Service
from wordfit.service.text import Preferences
from wordfit.service.worker import Caller

if TYPE_CHECKING:
    from wordfit.explore.completion import Completion

LOOK_UP = "wordfit.entries"
INSERTION = "wordfit.editsForPartner"

_BEFORE_A_WORD = '"([{*>'  # no editor takes these for part of a word


def route_word_requests(client: Client, documents: Documents, service: Service) -> None:
    caller = service.worker.caller()
    _route_actions(client, documents, service, caller)
    _route_completion(client, documents, service, caller)
    _route_look_up(client, documents, service, caller)


def _route_actions(client: Client, documents: Documents, service: Service, caller: Caller) -> None:
    versioned = client.takes_versioned_edits
    kinds = types.CodeActionOptions([actions.QUICK_FIX, actions.REWRITE]) if client.takes_action_literals else None

    async def actions_for(params: types.CodeActionParams, result: Result) -> list[types.CodeAction]:
        uri, span, wants_fixes = result.snapshot.uri, params.range, actions.includes(params.context, actions.QUICK_FIX)
        # A finding's fixes are its better words, and must not wait for the worker.
        if wants_fixes and (fixes := actions.quick_fixes(result, span, documents.folder_of(uri), versioned)):
            return fixes
        if not actions.user_asked(params, result):
            return []
        found = actions.ways_back(result, span) if wants_fixes else []
        if actions.includes(params.context, actions.REWRITE):
            words = await caller.run(lambda: service.check(result.text).better_words(*result.lines.offsets(span)))
            found += actions.better_words(result, words, versioned)
        return found if documents.snapshot(uri) is result.snapshot else []

    @client.server.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)
    async def on_code_action(params: types.CodeActionParams) -> list[types.CodeAction] | list[types.Command]:
        result = await documents.result(params.text_document.uri, params.range.start)
        found = await actions_for(params, result) if result else []
        return found if client.takes_action_literals else actions.as_commands(found, client.applies_edits)

    @client.server.command(actions.APPLY_EDIT)
    async def apply_edit(edit: types.WorkspaceEdit) -> None:
        await client.server.workspace_apply_edit_async(types.ApplyWorkspaceEditParams(edit))


def _route_completion(client: Client, documents: Documents, service: Service, caller: Caller) -> None:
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
        found = await caller.run(lambda: service.words.adjectives(result.text, offset, client.completes_past_cursor))
        return [_completion_item(completion, rank, result.lines) for rank, completion in enumerate(found)]


def _completion_item(completion: "Completion", rank: int, lines: LineIndex) -> types.CompletionItem:
    new, *others = lines.text_edits(completion.edits)
    return types.CompletionItem(
        completion.word,
        kind=types.CompletionItemKind.Text,
        detail=", ".join(filter(None, [completion.partner.level, f"seen {times(completion.partner.count)}"])),
        sort_text=f"{rank:04}",
        text_edit=new,
        additional_text_edits=others,
    )


def _route_look_up(client: Client, documents: Documents, service: Service, caller: Caller) -> None:
    def entries(word: str, preferences: Preferences, snapshot: Snapshot | None, at: int) -> dict[str, Any]:
        """As `wordfit lookup` prints them."""
        from wordfit.explore.headwords import UnknownWordError

        try:
            if snapshot:
                found = service.words.look_up_at(word, snapshot.for_service(preferences), at)
            else:
                found = service.words.look_up(word, preferences.settings)
            return {"entries": list(map(asdict, found))}
        except UnknownWordError as error:
            return {"entries": [], "spellings": error.spellings}
        except WordfitError as error:
            return {"entries": [], "problem": str(error)}

    @client.server.command(LOOK_UP)
    async def look_up(word: str, place: types.Location | None) -> dict[str, Any]:
        snapshot = documents.snapshot(place.uri) if place else None
        at = LineIndex(snapshot.text, client.encoding).offset(place.range.start) if snapshot and place else 0
        preferences = await documents.preferences(place.uri if place else None)
        return await caller.run(lambda: entries(word, preferences, snapshot, at))

    @client.server.command(INSERTION)
    async def insertion(choice: dict[str, str], place: types.Location) -> dict[str, Any]:
        from wordfit.explore.insertions import Choice

        if not (snapshot := documents.snapshot(place.uri)):
            return {"edits": [], "preview": None, "problem": "Wordfit does not read this file."}
        lines, text = (
            LineIndex(snapshot.text, client.encoding),
            snapshot.for_service(await documents.preferences(place.uri)),
        )
        chosen = Choice(choice["headword"], choice["word_class"], choice["phrase"])
        found = await caller.run(lambda: service.words.insertion(text, *lines.offsets(place.range), chosen))
        return asdict(found) | {"edits": lines.text_edits(found.edits)}
