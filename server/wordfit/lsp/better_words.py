"""The action "Find a better word": other words that fit the sentence, for a word that need not be wrong."""

from typing import TYPE_CHECKING

from lsprotocol import types

from wordfit.lsp.actions import edit_for
from wordfit.lsp.check import format_of
from wordfit.lsp.snapshot import Result

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

KIND = types.CodeActionKind.RefactorRewrite


def includes(context: types.CodeActionContext, kind: str) -> bool:
    """Kinds nest: "refactor" includes "refactor.rewrite"."""
    return not context.only or any(not each or (kind + ".").startswith(each + ".") for each in context.only)


def asked_for(context: types.CodeActionContext) -> bool:
    """Editors also ask whenever the cursor moves, and would answer with a light bulb on every word."""
    return context.trigger_kind != types.CodeActionTriggerKind.Automatic and includes(context, KIND)


def better_words(checker: "Checker", result: Result, span: types.Range, versioned: bool) -> list[types.CodeAction]:
    """Runs the models, so call it on the worker."""
    from wordfit.document import Document

    text, format = result.snapshot.text, format_of(result.snapshot)
    start, end = result.lines.offset(span.start), result.lines.offset(span.end)
    if (selected := text[start:end]).strip():
        start += len(selected) - len(selected.lstrip())
    if not format or not (found := Document(checker, text, format, result.settings.sensitivity).alternatives(start)):
        return []
    if result.settings.hints and result.touching(result.lines.range(found.start, found.end)):
        return []
    return [
        types.CodeAction(f'Find a better word: try "{fix.phrase}"', KIND, edit=edit_for(result, fix, versioned))
        for fix in found.suggestions
    ]
