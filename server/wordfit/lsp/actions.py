"""The quick fixes on a finding: each suggestion, and three ways to ignore it."""

from collections.abc import Iterator
from pathlib import Path

from lsprotocol import types

from wordfit.checker.findings import Finding, Suggestion
from wordfit.lsp.snapshot import Result
from wordfit.preferences.ignore_lists import entry_for_occurrence

IGNORE_FOR_USER = "wordfit.ignoreForUser"  # takes an entry for the list
IGNORE_FOR_FOLDER = "wordfit.ignoreForFolder"  # takes an entry and the document's URI

_MOST_FINDINGS = 10  # "select all" should not make an endless menu


def code_actions(result: Result, span: types.Range, folder: Path | None, versioned: bool) -> list[types.CodeAction]:
    fixes, ignores = [], []
    for finding in result.touching(span)[:_MOST_FINDINGS]:
        kind, diagnostics = types.CodeActionKind.QuickFix, [result.diagnostic(finding)]
        for rank, suggestion in enumerate(() if result.settings.hints else finding.suggestions):
            title, edit = f'Change to "{suggestion.phrase}"', edit_for(result, suggestion, versioned)
            fixes.append(types.CodeAction(title, kind, diagnostics, is_preferred=rank == 0, edit=edit))
        for command in _ignore_commands(result, finding, folder):
            ignores.append(types.CodeAction(command.title, kind, diagnostics, command=command))
    return fixes + ignores


def edit_for(result: Result, suggestion: Suggestion, versioned: bool) -> types.WorkspaceEdit:
    edits = [types.TextEdit(result.lines.range(edit.start, edit.end), edit.text) for edit in suggestion.edits]
    if not versioned:
        return types.WorkspaceEdit(changes={result.snapshot.uri: edits})
    document = types.OptionalVersionedTextDocumentIdentifier(uri=result.snapshot.uri, version=result.snapshot.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, edits)])


def _ignore_commands(result: Result, finding: Finding, folder: Path | None) -> Iterator[types.Command]:
    def command(title: str, name: str, *arguments: str) -> types.Command:
        return types.Command(title=title, command=name, arguments=arguments)

    words = f'"{finding.pair or finding.word}"'
    yield command(f"Ignore {words} here", IGNORE_FOR_USER, entry_for_occurrence(finding, result.snapshot.text))
    yield command(f"Always accept {words}", IGNORE_FOR_USER, finding.key)
    if folder:
        title = f'Always accept {words} in the folder "{folder.name or folder}"'
        yield command(title, IGNORE_FOR_FOLDER, finding.key, result.snapshot.uri)
