import subprocess
import sys

from lsp_editor import PATIENCE


def test_nothing_heavy_is_imported_before_initialize():
    script = "import sys, wordfit.lsp.server; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "pygls" in loaded and not {"numpy", "spacy", "ctranslate2", "httpx2", "rattler"} & set(loaded)


def test_shutdown_and_exit_while_loading(start):
    editor = start()
    editor.expect("wordfit/status", lambda status: status == {"state": "loading"})
    assert editor.request("shutdown") is None
    assert editor.hover("untitled:late", {"line": 0, "character": 0})["code"] == -32600
    editor.notify("exit")
    assert editor.process.wait(PATIENCE) == 0


def test_exit_when_the_pipe_closes(start):
    editor = start()
    editor.process.stdin.close()
    assert editor.process.wait(PATIENCE) == 1


def test_exit_when_the_editor_dies_with_the_pipe_open(start):
    with subprocess.Popen([sys.executable, "-c", "import sys; sys.stdin.read()"], stdin=subprocess.PIPE) as stand_in:
        editor = start(pid=stand_in.pid)
        editor.expect("wordfit/status", lambda status: status == {"state": "light"})
    assert editor.process.wait(PATIENCE) == 1


def test_malformed_messages_are_survived_and_no_text_is_logged(start):
    editor, secret = start(), "My zanzibar diary."
    nowhere = {"uri": "file:///not/open.txt", "version": 1}
    editor.process.stdin.write(b"Content-Length: 5\r\n\r\n{oops")
    editor.notify("textDocument/didOpen", textDocument={"text": secret, "version": secret})
    editor.notify("textDocument/didChange", textDocument=nowhere, contentChanges=[{"text": secret}])
    assert editor.hover(nowhere["uri"], {"line": secret})["code"] == -32602
    assert editor.hover(nowhere["uri"], {"line": 0, "character": 0}) is None
    assert editor.request("no/suchMethod", text=secret)["code"] == -32601
    assert editor.request("workspace/executeCommand", command="wordfit.ignoreForUser", arguments=[])["code"] == -32602
    editor.underlined(editor.open("diary.txt", f"{secret} He gave a small speech."), ["small"])
    assert "zanzibar" not in editor.quit() + str(editor.sent("window/showMessage") + editor.sent("window/logMessage"))
