"""The tests' editor, for long runs: it keeps only the latest diagnostics, and can wait for the server to rest."""

import time
from pathlib import Path
from typing import Any

import psutil
from lsp_editor import Editor

PUBLISH = "textDocument/publishDiagnostics"
_REST_SECONDS = 0.3


class WatchingEditor(Editor):
    def __init__(self, folder: Path, engine: str, encoding: str = "utf-16") -> None:
        self.latest: dict[str, dict[str, Any]] = {}  # by URI: what was last published, and when it came
        self.first_finding: float | None = None
        self.engine: str | None = None
        super().__init__(folder, settings={"engine": engine}, encoding=encoding)
        self.server = psutil.Process(self.process.pid)

    def arrived(self, message: dict[str, Any]) -> None:
        if message.get("method") == PUBLISH:
            now = time.perf_counter()
            self.latest[message["params"]["uri"]] = message["params"] | {"time": now}
            if message["params"]["diagnostics"] and self.first_finding is None:
                self.first_finding = now
        elif message.get("method") == "wordfit/status":
            self.engine = message["params"]["state"]
        super().arrived(message)

    def close(self, uri: str) -> None:
        del self.texts[uri]
        self.notify("textDocument/didClose", textDocument={"uri": uri})

    def wait_for(self, uri: str) -> None:
        """Wait for the first diagnostics on the present text."""
        self.expect(PUBLISH, lambda params: (params["uri"], params.get("version")) == (uri, self.versions[uri]))
        self.received.clear()
        self._unread.clear()

    def cpu_used_in(self, seconds: float) -> float:
        before = sum(self.server.cpu_times()[:2])
        time.sleep(seconds)
        return sum(self.server.cpu_times()[:2]) - before

    def wait_for_rest(self) -> None:
        """The protocol has no word for "all checked", so this watches the server's CPU time."""
        while True:
            self.hover("untitled:none", {"line": 0, "character": 0})  # meanwhile the server's questions get answers
            if not self.cpu_used_in(_REST_SECONDS) and self._inbox.empty():
                return
