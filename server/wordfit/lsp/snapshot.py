"""One version of an open document, and what was found in it."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit

from lsprotocol import types
from pygls.uris import to_fs_path

from wordfit.checker.findings import Finding
from wordfit.formats import format_for_language, format_for_path
from wordfit.lsp.positions import LineIndex
from wordfit.service.check import Outcome
from wordfit.service.ignore_entries import address_of
from wordfit.service.text import Preferences, Text


def path_at(uri: str) -> Path | None:
    """None for an untitled buffer. A notebook's cells have the notebook's path."""
    if uri.startswith("vscode-notebook-cell:"):
        host, path = urlsplit(uri)[1:3]
        # The host may be a Windows share, or only VS Code's name for the machine that we run on: "wsl+Ubuntu".
        is_share = os.name == "nt" and not any(mark in host for mark in "+:%")
        uri = f"file://{host if is_share else ''}{path}"
    return Path(name) if (name := to_fs_path(uri)) else None


def address_at(uri: str) -> str:
    return address_of(path) if (path := path_at(uri)) else quote(uri, safe=":/%", errors="replace")


@dataclass(frozen=True, slots=True)
class Snapshot:
    uri: str
    language: str
    version: int
    text: str

    @property
    def path(self) -> Path | None:
        return path_at(self.uri)

    @property
    def name(self) -> str:
        return path.name if (path := self.path) else "this document"

    @property
    def format(self) -> str | None:
        """None for what is not prose. Editors call any file that they don't know plain text, so its name may tell."""
        by_language = format_for_language(self.language)
        if by_language in (None, "text") and (path := self.path):
            return format_for_path(path) or by_language
        return by_language

    def for_service(self, preferences: Preferences) -> Text:
        return Text(self.text, self.format or "text", preferences, address_at(self.uri))

    def first_difference(self, other: "Snapshot") -> int:
        same, most = 0, min(len(self.text), len(other.text))
        while same < most:  # each round compares only what is still in doubt
            middle = (same + most + 1) // 2
            same, most = (middle, most) if other.text.startswith(self.text[same:middle], same) else (same, middle - 1)
        return same


@dataclass(frozen=True, slots=True)
class Result:
    snapshot: Snapshot
    text: Text
    lines: LineIndex
    outcome: Outcome

    def looks_like(self, other: "Result") -> bool:
        return (self.outcome.findings, self._severity) == (other.outcome.findings, other._severity)

    def touching(self, span: types.Range) -> list[Finding]:
        start, end = self.lines.offsets(span)
        return [finding for finding in self.outcome.findings if finding.start <= end and start <= finding.end]

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        [fields] = self._as_json([finding])
        fields["range"] = self.lines.range(finding.start, finding.end)
        return types.Diagnostic(**fields)

    def diagnostics(self) -> list[dict[str, Any]]:
        """Plain JSON, since the protocol's classes would double the cost of publishing thousands at each keystroke."""
        return self._as_json(self.outcome.findings)

    @property
    def _severity(self) -> types.DiagnosticSeverity:
        return types.DiagnosticSeverity[self.text.preferences.settings.severity.capitalize()]

    def _as_json(self, findings: list[Finding]) -> list[dict[str, Any]]:
        def position(offset: int) -> dict[str, int]:
            line, character = self.lines.line_and_character(offset)
            return {"line": line, "character": character}

        severity = self._severity
        return [
            {
                "range": {"start": position(finding.start), "end": position(finding.end)},
                "message": finding.message,
                "severity": severity,
                "source": "wordfit",
            }
            for finding in findings
        ]
