"""Even a fault whose message quotes the essay puts none of it in a log. Editors log the errors that we send them."""

import json
import os
import re

import pytest
from capped import SPEECH, editor_in, wordfit

SECRET = "zanzibar"
TEXT = f"{SPEECH} My {SECRET} diary."
# Python runs this at start-up, and it breaks one function.
SABOTAGE = """
import pkgutil
MESSAGE = {text!r}
def fail(*arguments, **_):
    raise ValueError(MESSAGE)
setattr(pkgutil.resolve_name({owner!r}), {name!r}, fail)
"""
IN_CHECKING = ["wordfit.language.parser:Parser.parse", "wordfit.document:Document.findings"]
IN_REQUESTS = ["wordfit.lsp.snapshot:Result.touching", "wordfit.lsp.documents:Documents.change"]


def broken(function, folder):
    owner, _, name = function.rpartition(".")
    (folder / "sitecustomize.py").write_text(SABOTAGE.format(text=TEXT, owner=owner, name=name))
    return {"PYTHONPATH": os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))}


def assert_names_the_fault(log):
    """Its type, and then the frames down to the line that raised it."""
    assert re.search(r'ValueError\r?\n(  .*\n)*  File ".*sitecustomize.py", line 5, in fail', log), log


@pytest.mark.usefixtures("light")
@pytest.mark.parametrize("function", IN_CHECKING + IN_REQUESTS)
def test_the_server(tmp_path, function):
    with editor_in(tmp_path, env=broken(function, tmp_path)) as editor:
        uri = editor.open("diary.txt", TEXT)
        editor.expect("textDocument/publishDiagnostics")
        editor.change(uri, TEXT)
        editor.hover(uri, {"line": 0, "character": 11})
        editor.request("workspace/executeCommand", command="wordfit.ignoreForFolder", arguments=[TEXT])
        editor.request("textDocument/hover", textDocument=TEXT)
        editor.request("shutdown")
        stderr = editor.quit()
    assert_names_the_fault(stderr)
    assert SECRET not in stderr + json.dumps(editor.received)
    assert not any(SECRET.encode() in file.read_bytes() for file in tmp_path.glob("config/**/*") if file.is_file())


@pytest.mark.usefixtures("light")
@pytest.mark.parametrize("function", [IN_CHECKING[0], "wordfit.cli.outputs:Report.finish"])
def test_the_command(tmp_path, function):
    (essay := tmp_path / "diary.txt").write_text(TEXT)
    code, _, err = wordfit("check", "--engine=light", essay, **broken(function, tmp_path))
    assert code == 2 and "A fault in Wordfit" in err
    assert_names_the_fault(err)
    assert SECRET not in err
