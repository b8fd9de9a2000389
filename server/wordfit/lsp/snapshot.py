"""One version of an open document, and what was found in it."""

from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from wordfit.checker.findings import Finding
from wordfit.lsp.positions import LineIndex
from wordfit.preferences.settings import Settings


@dataclass(frozen=True, slots=True)
class Snapshot:
    uri: str
    language: str
    version: int
    text: str

    @property
    def path(self) -> Path | None:
        """None for an untitled buffer. A notebook's cells have the notebook's path."""
        path = to_fs_path(self.uri.replace("vscode-notebook-cell:", "file:", 1))
        return Path(path) if path else None

    @property
    def name(self) -> str:
        return path.name if (path := self.path) else "this document"

    def first_difference(self, other: "Snapshot") -> int:
        ends = range(1, min(len(self.text), len(other.text)) + 1)
        return bisect_left(ends, True, key=lambda end: not other.text.startswith(self.text[:end]))


@dataclass(frozen=True, slots=True)
class Result:
    snapshot: Snapshot
    settings: Settings
    lines: LineIndex
    findings: list[Finding]

    def touching(self, span: types.Range) -> list[Finding]:
        start, end = self.lines.offset(span.start), self.lines.offset(span.end)
        return [finding for finding in self.findings if finding.start <= end and start <= finding.end]

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        return types.Diagnostic(
            range=self.lines.range(finding.start, finding.end),
            message=finding.problem if self.settings.hints else finding.message,
            severity=types.DiagnosticSeverity[self.settings.severity.capitalize()],
            source="wordfit",
        )
