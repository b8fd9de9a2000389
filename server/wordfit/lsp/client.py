"""What the editor can do, and the things we tell it or ask it."""

import asyncio
import re
from collections.abc import Coroutine, Hashable
from pathlib import Path
from typing import Any, Literal

from lsprotocol import types
from pygls.capabilities import get_capability
from pygls.exceptions import JsonRpcException
from pygls.uris import to_fs_path

from wordfit.errors import Remedy, WordfitError
from wordfit.faults import log_fault
from wordfit.lsp.connection import Connection
from wordfit.service import ignore_lists, settings
from wordfit.service.user_files import config_folder

State = Literal["loading", "light", "full", "failed"]
DocumentState = Literal["checking", "checked", "unchecked"]

_SECTION = "wordfit"
_SETTINGS_SECONDS = 5
# VS Code makes "[text](command:...)" in a message a live link, and messages quote file names and settings.
_LINK = re.compile(r"(?<=\])(?=\()")
# For an editor that has no words and buttons of its own.
_ADVICE: dict[Remedy, str] = {
    "set-up": 'Run "wordfit setup".',
    "fetch-base-model": 'To try again, run "wordfit setup".',
    "fetch-pipeline": "Save the file to try again, or give the server a copy with --pipeline.",
}


class Client:
    def __init__(self, server: Connection, params: types.InitializeParams) -> None:
        def can(name: str) -> Any:
            return get_capability(params.capabilities, name)

        self.server = server
        self.shows_markdown = "markdown" in (can("text_document.hover.content_format") or ())
        self.encoding = server.workspace.position_encoding or "utf-16"
        self.shows_progress = bool(can("window.work_done_progress"))
        self.takes_versioned_edits = bool(can("workspace.workspace_edit.document_changes"))
        self.takes_action_literals = bool(can("text_document.code_action.code_action_literal_support"))
        self.applies_edits = bool(can("workspace.apply_edit"))
        # Neovim only inserts a completion's text, whatever its range, and no capability says so.
        self.completes_past_cursor = not (params.client_info and params.client_info.name == "Neovim")
        self._answers_settings = bool(can("workspace.configuration"))
        self._registers_settings = bool(can("workspace.did_change_configuration.dynamic_registration"))
        self._watches_files = all(
            can(f"workspace.did_change_watched_files.{name}")
            for name in ("dynamic_registration", "relative_pattern_support")
        )
        options = params.initialization_options if isinstance(params.initialization_options, dict) else {}
        self._wants_status = options.get("statusNotifications") is True
        self._words_remedies = options.get("problemNotifications") is True
        self._pushed_settings: dict[str, object] = {}
        self.take_settings(options)
        self._status: dict[str, str] = {}
        self._said: set[Hashable] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        def finished(task: asyncio.Task[Any]) -> None:
            self._tasks.discard(task)
            if not task.cancelled() and (error := task.exception()):
                log_fault(error)

        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(finished)
        return task

    def say(self, message: str, kind: types.MessageType = types.MessageType.Warning) -> None:
        self.server.window_show_message(types.ShowMessageParams(kind, _LINK.sub(" ", message)))

    def say_once(
        self, message: str, kind: types.MessageType = types.MessageType.Warning, topic: Hashable = None
    ) -> None:
        if self._is_new(topic or message):
            self.say(message, kind)

    def report(self, problem: WordfitError, kind: types.MessageType = types.MessageType.Error) -> None:
        if self._words_remedies:
            params = {"type": kind, "message": str(problem), "remedy": problem.remedy}
            self.server.notify_with_json("wordfit/problem", params)
        else:
            self.say(problem.with_advice(_ADVICE), kind)

    def report_once(self, problem: WordfitError, kind: types.MessageType = types.MessageType.Error) -> None:
        if self._is_new(str(problem)):
            self.report(problem, kind)

    async def ask(self, question: str, *answers: str) -> str | None:
        """The answer chosen, if any. Raises JsonRpcException if the editor cannot ask."""
        actions = [types.MessageActionItem(answer) for answer in answers]
        params = types.ShowMessageRequestParams(types.MessageType.Info, question, actions)
        chosen = await self.server.window_show_message_request_async(params)
        return chosen.title if chosen else None

    def show_status(self, state: State, problem: WordfitError | None = None) -> None:
        status: dict[str, str] = {"state": state}
        if problem:
            status["message"] = problem.with_advice({} if self._words_remedies else _ADVICE)
        if status != self._status:
            self._status = status
            self._notify_of_status("wordfit/status", status)

    def show_document_status(self, uri: str, state: DocumentState, message: str | None) -> None:
        self._notify_of_status("wordfit/documentStatus", {"uri": uri, "state": state, "message": message})

    def show_preferences_changed(self) -> None:
        self._notify_of_status("wordfit/preferencesChanged", {})

    def publish(self, uri: str, diagnostics: list[dict[str, Any]], version: int | None = None) -> None:
        params = {"uri": uri, "diagnostics": diagnostics} | ({} if version is None else {"version": version})
        self.server.notify_with_json(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    def take_settings(self, pushed: object) -> None:
        if isinstance(pushed, dict) and _SECTION in pushed:
            self._pushed_settings = pushed[_SECTION] if isinstance(pushed[_SECTION], dict) else {}

    async def settings(self, uri: str | None) -> dict[str, object]:
        if self._answers_settings:
            params = types.ConfigurationParams([types.ConfigurationItem(uri, _SECTION)])
            try:
                answer = await asyncio.wait_for(self.server.workspace_configuration_async(params), _SETTINGS_SECONDS)
            except (JsonRpcException, TimeoutError):
                answer = []
            if answer and isinstance(answer[0], dict):
                return answer[0]
        return self._pushed_settings

    def folders(self) -> list[Path]:
        workspace = self.server.workspace
        uris = [folder.uri for folder in workspace.folders.values()] or [workspace.root_uri or ""]
        return [Path(path) for uri in uris if (path := to_fs_path(uri))]

    def folder_of(self, path: Path) -> Path:
        """The innermost workspace folder that holds the file, or else the file's own folder."""
        folders = self.folders()
        return next((parent for parent in path.parents if parent in folders), path.parent)

    def subscribe(self) -> None:
        """Ask to be told when settings or ignore lists change."""
        wanted: dict[str, object] = {}
        if self._registers_settings:
            wanted[types.WORKSPACE_DID_CHANGE_CONFIGURATION] = {"section": _SECTION}
        if self._watches_files:
            names = f"{{{settings.FILE_NAME},{ignore_lists.FILE_NAME}}}"
            patterns = [f"**/{names}", {"baseUri": config_folder().as_uri(), "pattern": names}]
            wanted[types.WORKSPACE_DID_CHANGE_WATCHED_FILES] = {"watchers": [{"globPattern": p} for p in patterns]}
        if wanted:
            registrations = [types.Registration(method, method, options) for method, options in wanted.items()]
            self.server.client_register_capability(types.RegistrationParams(registrations))

    def _is_new(self, topic: Hashable) -> bool:
        is_new = topic not in self._said
        self._said.add(topic)
        return is_new

    def _notify_of_status(self, method: str, params: object) -> None:
        if self._wants_status:
            self.server.notify_with_json(method, params)
