"""After each bad message the server still checks, and each bad request gets an answer."""

import json

import pytest
from capped import SPEECH, editor_in

HERE = {"textDocument": {"uri": "untitled:1"}, "position": {"line": 0, "character": 0}}
IGNORE = {"command": "wordfit.ignoreForFolder"}
BODIES = {
    "not UTF-8": b"\xff\xfe\xfd",
    "cut short": b'{"jsonrpc": "2.0", "met',
    "null": b"null",
    "batch": b"[1, {}]",
    "deep": b"[" * 100_000,
    "no version": b'{"method": "textDocument/didClose"}',
    "no method": b'{"jsonrpc": "2.0"}',
    "odd id": b'{"jsonrpc": "2.0", "id": {"a": []}, "method": "textDocument/hover", "params": %s}'
    % json.dumps(HERE).encode(),
    "unasked answer": b'{"jsonrpc": "2.0", "id": "nobody", "result": 1}',
    "unknown cancel": b'{"jsonrpc": "2.0", "method": "$/cancelRequest", "params": {"id": "nobody"}}',
    "initialized again": b'{"jsonrpc": "2.0", "method": "initialized", "params": {}}',
}
REQUESTS = {
    "no params": ("textDocument/hover", {}),
    "negative line": ("textDocument/hover", HERE | {"position": {"line": -1, "character": 0}}),
    "no range": ("textDocument/codeAction", HERE),
    "unknown command": ("workspace/executeCommand", {"command": "wordfit.none"}),
    "few arguments": ("workspace/executeCommand", IGNORE | {"arguments": ["a"]}),
    "initialize again": ("initialize", {"capabilities": {"general": {"positionEncodings": ["utf-8"]}}}),
}


@pytest.fixture(scope="module")
def editor(tmp_path_factory, light):
    with editor_in(tmp_path_factory.mktemp("malformed")) as editor:
        yield editor


def still_checks(editor):
    return editor.underlined(editor.open("sound.txt", f"I love 😀. {SPEECH}"), ["small"])


@pytest.mark.parametrize("name", BODIES)
def test_a_bad_body(editor, name):
    editor.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(BODIES[name]), BODIES[name]))
    assert still_checks(editor)


@pytest.mark.parametrize("header", [b"Content-Length: many", b"Content-Length: 0", b"\xff" * 100_000], ids="wzl")
def test_a_bad_header(editor, header):
    editor.process.stdin.write(header + b"\r\n\r\n")
    assert still_checks(editor)


@pytest.mark.parametrize("name", REQUESTS)
def test_a_bad_request(editor, name):
    method, params = REQUESTS[name]
    assert editor.request(method, **params)["code"] < 0
    assert still_checks(editor)


@pytest.mark.parametrize(
    "uri", ["", "file:", "file:///a%00b.txt", "x://[", "file:///%ff\ud800", "file:///" + "a/" * 3000], ids=range(6)
)
def test_an_odd_uri(editor, uri):
    editor.notify("textDocument/didOpen", textDocument={"uri": uri, "languageId": "text", "version": 1, "text": SPEECH})
    editor.hover(uri, {"line": 0, "character": 11})
    assert still_checks(editor)
    editor.notify("textDocument/didClose", textDocument={"uri": uri})


def test_a_partial_change_is_not_taken_for_the_whole_text(editor):
    """The server asks for whole texts, so this breaks the protocol."""
    uri = editor.open("partial.txt", "I love 😀. He gave a short speech.")
    editor.underlined(uri, [])
    editor.texts[uri], editor.versions[uri] = f"I love 😀. {SPEECH}", 10**6
    span = {"start": {"line": 0, "character": 21}, "end": {"line": 0, "character": 26}}
    changes = [{"range": span, "text": "small"}]
    editor.notify("textDocument/didChange", textDocument={"uri": uri, "version": 10**6}, contentChanges=changes)
    assert editor.underlined(uri, ["small"])
