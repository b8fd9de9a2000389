"""One version of an open document, and what was found in it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
        same, most = 0, min(len(self.text), len(other.text))
        while same < most:  # each round compares only what is still in doubt
            middle = (same + most + 1) // 2
            same, most = (middle, most) if other.text.startswith(self.text[same:middle], same) else (same, middle - 1)
        return same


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
        [fields] = self._as_json([finding])
        fields["range"] = self.lines.range(finding.start, finding.end)
        return types.Diagnostic(**fields)

    def diagnostics(self) -> list[dict[str, Any]]:
        """Plain JSON, since the protocol's classes would double the cost of publishing thousands at each keystroke."""
        return self._as_json(self.findings)

    def _as_json(self, findings: list[Finding]) -> list[dict[str, Any]]:
        def position(offset: int) -> dict[str, int]:
            line, character = self.lines.line_and_character(offset)
            return {"line": line, "character": character}

        severity = types.DiagnosticSeverity[self.settings.severity.capitalize()]
        return [
            {
                "range": {"start": position(finding.start), "end": position(finding.end)},
                "message": finding.problem if self.settings.hints else finding.message,
                "severity": severity,
                "source": "wordfit",
            }
            for finding in findings
        ]
