"""Routes the commands that change the ignore lists, and keeps "Ignore here" with its document."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lsprotocol import types

from wordfit.errors import WordfitError
from wordfit.lsp.client import Client
from wordfit.lsp.documents import Documents
from wordfit.lsp.snapshot import Snapshot, address_at
from wordfit.service.ignore_entries import Entry
from wordfit.service.ignore_lists import add_entry, follow_move, list_file, remove_entry

IGNORE_FOR_USER = "wordfit.ignoreForUser"  # takes a line for the list
IGNORE_FOR_FOLDER = "wordfit.ignoreForFolder"  # takes a line and the document's URI
STOP_IGNORING = "wordfit.stopIgnoring"  # takes an entry, as the others return it
IGNORED = "wordfit.ignored"  # takes a document's URI or null

_ANY_FILE = types.FileOperationFilter(types.FileOperationPattern("**/*"), "file")


def entry_as_json(entry: Entry) -> dict[str, Any]:
    folder = None if entry.file == list_file() else str(entry.file.parent)
    return {"words": entry.words, "place": entry.place, "line": entry.line, "folder": folder, "document": entry.address}


class Ignoring:
    def __init__(self, client: Client, documents: Documents) -> None:
        self._client, self._documents = client, documents
        command = client.server.command

        @command(IGNORE_FOR_USER)
        def ignore_for_user(line: str) -> dict[str, Any] | None:
            return self._add(line, None)

        @command(IGNORE_FOR_FOLDER)
        def ignore_for_folder(line: str, uri: str) -> dict[str, Any] | None:
            return self._add(line, documents.folder_of(uri))

        @command(STOP_IGNORING)
        def stop_ignoring(entry: dict[str, Any]) -> None:
            with self._changing_a_list():
                remove_entry(entry["line"], Path(entry["folder"]) if entry.get("folder") else None)

        @command(IGNORED)
        async def ignored(uri: Any) -> list[dict[str, Any]]:  # pygls refuses a string for `str | None`
            ignores = (await documents.preferences(uri)).ignores
            for problem in ignores.problems:
                client.say(problem)
            return list(map(entry_as_json, ignores.entries))

        @client.server.feature(types.WORKSPACE_DID_RENAME_FILES, types.FileOperationRegistrationOptions([_ANY_FILE]))
        def did_rename_files(params: types.RenameFilesParams) -> None:
            for file in params.files:
                self._follow(file.old_uri, file.new_uri)

    def opened(self, snapshot: Snapshot) -> None:
        """Editors use an untitled buffer's name again, and the new buffer must inherit nothing."""
        if not snapshot.path and not snapshot.text:
            self._follow(snapshot.uri, None)

    def saved(self, uri: str) -> None:
        """An untitled buffer becomes a file by way of a second document with the same text."""
        if (saved := self._documents.snapshot(uri)) and saved.text:
            for other in self._documents.snapshots():
                if not other.path and other.text == saved.text:
                    self._follow(other.uri, uri)

    def _add(self, line: str, folder: Path | None) -> dict[str, Any] | None:
        with self._changing_a_list():
            return entry_as_json(add_entry(line, folder))
        return None

    def _follow(self, old_uri: str, new_uri: str | None) -> None:
        try:
            if follow_move(address_at(old_uri), new_uri and address_at(new_uri)):
                self._documents.refresh()
        except WordfitError as error:
            self._client.say_once(f"Wordfit: {error}")

    @contextmanager
    def _changing_a_list(self) -> Iterator[None]:
        try:
            yield
        except WordfitError as error:
            self._client.say(str(error), types.MessageType.Error)
        self._documents.refresh()
