"""An editor for tests. It speaks raw JSON to a real server process, so it shares no code with the server."""

import itertools
import json
import os
import queue
import re
import subprocess
import sys
import threading
from concurrent.futures import Future

PATIENCE = 120
CAPABLE = {
    "workspace": {"configuration": True, "workspaceEdit": {"documentChanges": True}},
    "textDocument": {
        "hover": {"contentFormat": ["markdown"]},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
    },
    "window": {"workDoneProgress": True},
}
CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Editor:
    def __init__(
        self, folder, *, settings=None, capabilities=CAPABLE, encoding="utf-16", env=None, pid=None, **options
    ):
        self.folder, self.encoding = folder, encoding
        self.settings = {"engine": "light"} if settings is None else settings
        self.texts, self.versions, self.received = {}, {}, []
        self._ids, self._inbox, self._unread = itertools.count(), queue.Queue(), []
        self.process = subprocess.Popen(
            [sys.executable, "-m", "wordfit", "serve"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "WORDFIT_CONFIG": str(folder / "config"), **(env or {})},
        )
        threading.Thread(target=self._read, daemon=True).start()
        # Read from the start, as editors do: on Windows, 4 KB of unread log would stop the server.
        self.log = Future()
        threading.Thread(target=lambda: self.log.set_result(self.process.stderr.read().decode()), daemon=True).start()
        self.capabilities = self.request(
            "initialize",
            processId=pid,
            rootUri=folder.as_uri(),
            capabilities={**capabilities, "general": {"positionEncodings": [encoding]}},
            initializationOptions={"statusNotifications": bool(capabilities), "wordfit": self.settings, **options},
        )["capabilities"]
        self.notify("initialized")

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def notify(self, method, **params):
        self.send(method=method, params=params or (None if method == "exit" else {}))

    def request(self, method, **params):
        """The result, or else the error."""
        number = next(self._ids)
        self.send(id=number, method=method, params=params or None)
        answer = self._take(lambda message: message.get("id") == number)
        return answer.get("error") or answer["result"]

    def expect(self, method, test=lambda params: True):
        """The first message of this kind that passes the test and has not been taken yet."""
        return self._take(lambda message: message.get("method") == method and test(message["params"]))

    def sent(self, method):
        return [message["params"] for message in self.received if message.get("method") == method]

    def open(self, name, text, language="plaintext"):
        uri = name if name.startswith(("untitled:", "vscode-notebook-cell:")) else (self.folder / name).as_uri()
        self.texts[uri], self.versions[uri] = text, next(self._ids)
        item = {"uri": uri, "languageId": language, "version": self.versions[uri], "text": text}
        self.notify("textDocument/didOpen", textDocument=item)
        return uri

    def change(self, uri, text):
        self.texts[uri], self.versions[uri] = text, next(self._ids)
        item = {"uri": uri, "version": self.versions[uri]}
        self.notify("textDocument/didChange", textDocument=item, contentChanges=[{"text": text}])

    def configure(self, **settings):
        self.settings |= settings
        self.notify("workspace/didChangeConfiguration", settings={"wordfit": self.settings})

    def underlined(self, uri, words):
        """Wait until just these words of the present text are underlined, and give their diagnostics."""

        def matches(params):
            current = (params["uri"], params.get("version")) == (uri, self.versions[uri])
            return current and [self.texts[uri][self.span(uri, d["range"])] for d in params["diagnostics"]] == words

        return self.expect("textDocument/publishDiagnostics", matches)["params"]["diagnostics"]

    def hover(self, uri, position):
        return self.request("textDocument/hover", textDocument={"uri": uri}, position=position)

    def actions(self, uri, diagnostic, **context):
        where = {"textDocument": {"uri": uri}, "range": diagnostic["range"]}
        found = self.request("textDocument/codeAction", **where, context={"diagnostics": [], **context})
        return {action["title"]: action for action in found}

    def apply(self, uri, action):
        if command := action.get("command"):
            return self.request("workspace/executeCommand", command=command["command"], arguments=command["arguments"])
        edit, text = action["edit"], self.texts[uri]
        for each in reversed(edit["changes"][uri] if "changes" in edit else edit["documentChanges"][0]["edits"]):
            span = self.span(uri, each["range"])
            text = text[: span.start] + each["newText"] + text[span.stop :]
        return self.change(uri, text)

    def command(self, name, *arguments):
        return self.request("workspace/executeCommand", command=f"wordfit.{name}", arguments=arguments)

    def status_of(self, uri, state):
        """Wait until the document has this state, and give the message."""
        status = self.expect("wordfit/documentStatus", lambda params: (params["uri"], params["state"]) == (uri, state))
        return status["params"]["message"]

    def span(self, uri, where):
        return slice(*(offset(self.texts[uri], self.encoding, **where[end]) for end in ("start", "end")))

    def quit(self):
        """Stop the server, and give its log."""
        self.process.kill()
        self.process.wait()
        return self.log.result(PATIENCE)

    def arrived(self, message):
        """Called on the reading thread."""
        self._inbox.put(message)

    def _read(self):
        while header := self.process.stdout.readline():
            while self.process.stdout.readline().strip():
                pass
            self.arrived(json.loads(self.process.stdout.read(int(header.removeprefix(b"Content-Length:")))))
        self._inbox.put(None)

    def _take(self, wanted):
        message = next(filter(wanted, self._unread), None)
        while message is None:
            try:
                arrived = self._inbox.get(timeout=PATIENCE)
            except queue.Empty:
                arrived = None
            assert arrived, f"No such message came. The last were {str(self.received[-4:])[:3000]}\n{self.quit()}"
            self.received.append(arrived)
            self._unread.append(arrived)
            if arrived.get("method") == "workspace/configuration":
                self.send(id=arrived["id"], result=[self.settings])
            elif arrived.get("method") in ("window/workDoneProgress/create", "client/registerCapability"):
                self.send(id=arrived["id"], result=None)
            message = arrived if wanted(arrived) else None
        self._unread.remove(message)
        return message


def offset(text, encoding, line, character):
    codec, width = CODECS[encoding]
    start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", text))][line]
    return start + len(text[start:].encode(codec, "surrogatepass")[: character * width].decode(codec, "surrogatepass"))
