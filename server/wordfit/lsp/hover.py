"""The hover on a finding: why it is wrong, how common each wording is, and examples."""

import re
from collections.abc import Iterator

from lsprotocol import types

from wordfit.checker.findings import Finding
from wordfit.checker.wording import IN_THE_CORPUS, ask_for_better, how_often
from wordfit.explore.examples import example_of
from wordfit.lsp.snapshot import Result

_MARKUP = re.compile(r"[\\`*_\[\]<>&~|$@]|:(?=//)|(?<=www)\.")


def hover(result: Result, position: types.Position, markdown: bool) -> types.Hover | None:
    for finding in result.touching(types.Range(position, position)):
        text = "\n\n".join(_paragraphs(finding, _Style(markdown)))
        kind = types.MarkupKind.Markdown if markdown else types.MarkupKind.PlainText
        return types.Hover(types.MarkupContent(kind, text), result.lines.range(finding.start, finding.end))
    return None


class _Style:
    def __init__(self, markdown: bool) -> None:
        self._markdown = markdown

    def text(self, words: str) -> str:
        words = " ".join(words.split())
        return _MARKUP.sub(r"\\\g<0>", words) if self._markdown else words

    def phrase(self, words: str) -> str:
        return f"**{self.text(words)}**" if self._markdown else f'"{self.text(words)}"'

    def quotation(self, words: str) -> str:
        return f"*{self.text(words)}*" if self._markdown else self.text(words)


def _paragraphs(finding: Finding, style: _Style) -> Iterator[str]:
    if not finding.suggestions:
        yield ask_for_better(style.phrase(finding.word))
    elif finding.reason:
        yield style.text(finding.reason)
    written = f"You wrote {style.phrase(finding.phrase)}."
    if finding.count is not None:
        written += f" {IN_THE_CORPUS}, {style.text(how_often(finding.key, finding.count))} (in any form)."
    yield written
    if finding.suggestions:
        # A tight list: VS Code's box is low, and its "Quick Fix" link comes after this text.
        yield "\n".join(f"- {_suggestion(finding, fix, style)}" for fix in range(len(finding.suggestions)))


def _suggestion(finding: Finding, fix: int, style: _Style) -> str:
    suggestion = finding.suggestions[fix]
    text = f"Try {style.phrase(suggestion.phrase)}"
    text += f" ({style.text(how_often(suggestion.key, suggestion.count))})." if suggestion.count else "."
    if example := example_of(finding, fix):
        text += f" {style.quotation(example.text)} ({style.text(example.credit)})"
    return text
