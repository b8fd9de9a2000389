"""Code actions: a finding's fixes, the ways to ignore it and to take that back, and better words."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from lsprotocol import types

from wordfit.checker.findings import Finding, Suggestion
from wordfit.lsp.ignoring import IGNORE_FOR_FOLDER, IGNORE_FOR_USER, STOP_IGNORING, entry_as_json
from wordfit.lsp.snapshot import Result

QUICK_FIX, REWRITE = types.CodeActionKind.QuickFix, types.CodeActionKind.RefactorRewrite
APPLY_EDIT = "wordfit.applyEdit"  # takes a WorkspaceEdit

_MOST_FINDINGS = 10  # "select all" should not make an endless menu


def quick_fixes(result: Result, span: types.Range, folder: Path | None, versioned: bool) -> list[types.CodeAction]:
    fixes, ignores = [], []
    for finding in result.touching(span)[:_MOST_FINDINGS]:
        diagnostics = [result.diagnostic(finding)]
        for rank, suggestion in enumerate(finding.suggestions):
            title, edit = f'Change to "{suggestion.phrase}"', _edit_for(result, suggestion, versioned)
            fixes.append(types.CodeAction(title, QUICK_FIX, diagnostics, is_preferred=rank == 0, edit=edit))
        for command in _ignore_commands(result, finding, folder):
            ignores.append(types.CodeAction(command.title, QUICK_FIX, diagnostics, command=command))
    return fixes + ignores


def ways_back(result: Result, span: types.Range) -> list[types.CodeAction]:
    """On words that an ignore list hides."""
    start, end = result.lines.offsets(span)
    hiding = (entries for found, entries in result.outcome.ignored if found.start <= end and start <= found.end)
    commands = [
        types.Command(title=f'Stop ignoring "{entry.words}"', command=STOP_IGNORING, arguments=[entry_as_json(entry)])
        for entry in dict.fromkeys(entry for entries in hiding for entry in entries)
    ]
    return [types.CodeAction(command.title, QUICK_FIX, command=command) for command in commands[:_MOST_FINDINGS]]


def better_words(result: Result, words: Sequence[Suggestion], versioned: bool) -> list[types.CodeAction]:
    return [
        types.CodeAction(f'Find a better word: try "{fix.phrase}"', REWRITE, edit=_edit_for(result, fix, versioned))
        for fix in words
    ]


def as_commands(actions: list[types.CodeAction], applies_edits: bool) -> list[types.Command]:
    """For an editor that takes no code-action literals."""
    return [
        action.command or types.Command(title=action.title, command=APPLY_EDIT, arguments=[action.edit])
        for action in actions
        if action.command or applies_edits
    ]


def includes(context: types.CodeActionContext, kind: str) -> bool:
    """Kinds nest: "refactor" includes "refactor.rewrite"."""
    return not context.only or any(not each or (kind + ".").startswith(each + ".") for each in context.only)


def user_asked(params: types.CodeActionParams, result: Result) -> bool:
    """Editors also ask whenever the cursor moves, and would answer with a light bulb on every word."""
    if params.context.trigger_kind is not None:
        return params.context.trigger_kind == types.CodeActionTriggerKind.Invoked
    # Zed and Emacs do not say. A moving cursor neither leaves out the quick fixes nor selects just one word.
    start, end = result.lines.offsets(params.range)
    text = result.snapshot.text
    is_word = text[start:end].isalpha() and not (text[start - 1 : start].isalpha() or text[end : end + 1].isalpha())
    return is_word or not includes(params.context, QUICK_FIX)


def _edit_for(result: Result, suggestion: Suggestion, versioned: bool) -> types.WorkspaceEdit:
    edits = result.lines.text_edits(suggestion.edits)
    if not versioned:
        return types.WorkspaceEdit(changes={result.snapshot.uri: edits})
    document = types.OptionalVersionedTextDocumentIdentifier(uri=result.snapshot.uri, version=result.snapshot.version)
    return types.WorkspaceEdit(document_changes=[types.TextDocumentEdit(document, edits)])


def _ignore_commands(result: Result, finding: Finding, folder: Path | None) -> Iterator[types.Command]:
    def command(title: str, name: str, *arguments: str) -> types.Command:
        return types.Command(title=title, command=name, arguments=arguments)

    ways = result.outcome.ways_to_ignore(finding)
    if ways.here:
        yield command(f'Ignore "{ways.words}" here', IGNORE_FOR_USER, ways.here)
    if ways.always:
        yield command(f'Always accept "{ways.words}"', IGNORE_FOR_USER, ways.always)
    if ways.always and folder:
        title = f'Always accept "{ways.words}" in the folder "{folder.name or folder}"'
        yield command(title, IGNORE_FOR_FOLDER, ways.always, result.snapshot.uri)
