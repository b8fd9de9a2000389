from pathlib import Path

import pytest
from lsp_editor import CAPABLE

ESSAY = "He gave a small speech. I did a mistake. We had strong rain. My uncle gave a small speech."


def test_each_way_to_ignore_outlasts_a_restart(start, tmp_path):
    editor = start()
    uri = editor.open("week 1/essay.txt", ESSAY)
    small, did, strong, _ = editor.underlined(uri, ["small", "did", "strong", "small"])
    editor.apply(uri, editor.actions(uri, small)['Ignore "small speech" here'])
    editor.underlined(uri, ["did", "strong", "small"])
    editor.apply(uri, editor.actions(uri, did)['Always accept "did a mistake"'])
    editor.apply(uri, editor.actions(uri, strong)[f'Always accept "strong rain" in the folder "{tmp_path.name}"'])
    editor.underlined(uri, ["small"])
    editor.quit()

    editor = start()
    [left] = editor.underlined(editor.open("week 1/essay.txt", ESSAY), ["small"])
    assert left["range"]["start"]["character"] == ESSAY.rindex("small")
    editor.underlined(editor.open("copy.txt", ESSAY), ["small", "small"])
    editor.underlined(editor.open("../elsewhere.txt", ESSAY), ["small", "strong", "small"])


def test_each_way_to_ignore_can_be_listed_and_taken_back(start, tmp_path):
    editor = start()
    uri = editor.open("essay.txt", "We had strong rain.")
    [strong] = editor.underlined(uri, ["strong"])
    ignores = [action for action in editor.actions(uri, strong).values() if "command" in action]
    for action, folder, document in zip(ignores, [None, None, tmp_path], [uri, None, None], strict=True):
        entry = editor.apply(uri, action)
        editor.underlined(uri, [])
        assert (entry["folder"] and Path(entry["folder"]), entry["document"]) == (folder, document)
        assert editor.command("ignored", uri) == [entry] and entry["words"] == "strong rain"
        assert editor.actions(uri, strong, triggerKind=2) == {}
        editor.apply(uri, editor.actions(uri, strong, triggerKind=1)[f'Stop ignoring "{entry["words"]}"'])
        editor.underlined(uri, ["strong"])
        assert editor.command("ignored", uri) == []


def test_ignore_here_follows_a_document_that_is_saved_or_renamed(start, tmp_path):
    editor, text = start(), "We had strong rain. I did a mistake."
    untitled = editor.open("untitled:Untitled-1", text)
    strong, _ = editor.underlined(untitled, ["strong", "did"])
    editor.apply(untitled, editor.actions(untitled, strong)['Ignore "strong rain" here'])
    saved = editor.open("week 1/essay.txt", text)
    editor.notify("textDocument/didSave", textDocument={"uri": saved})
    editor.underlined(saved, ["did"])
    old, new = ((tmp_path / name).as_uri() for name in ("week 1", "Zoë #2"))
    editor.notify("workspace/didRenameFiles", files=[{"oldUri": old, "newUri": new}])
    editor.underlined(editor.open("Zoë #2/essay.txt", text), ["did"])


def test_a_new_untitled_buffer_inherits_no_ignore(start):
    editor = start()
    uri = editor.open("untitled:Untitled-1", "We had strong rain.")
    [strong] = editor.underlined(uri, ["strong"])
    editor.apply(uri, editor.actions(uri, strong)['Ignore "strong rain" here'])
    editor.underlined(uri, [])
    editor.notify("textDocument/didClose", textDocument={"uri": uri})
    editor.change(editor.open(uri, ""), "We had strong rain.")
    editor.underlined(uri, ["strong"])


@pytest.mark.parametrize("host", ["", "wsl%2Bubuntu", "ssh-remote+school", "localhost:8080"])
def test_a_notebook_cell_has_its_folders_settings(editor, host):
    (folder := editor.folder / "notebooks").mkdir(exist_ok=True)
    (folder / "wordfit.toml").write_text('severity = "error"')
    cell = (folder / "a.ipynb").as_uri().replace("file://", f"vscode-notebook-cell://{host}") + "#W0sZmlsZQ%3D%3D"
    uri = editor.open(cell, "He gave a small speech.", "markdown")
    assert editor.underlined(uri, ["small"])[0]["severity"] == 1


def test_a_list_that_cannot_be_written_gets_a_message(start, tmp_path):
    (tmp_path / "config").write_text("a file is in the way")
    editor = start()
    editor.request("workspace/executeCommand", command="wordfit.ignoreForUser", arguments=["small speech"])
    assert "WORDFIT_CONFIG" in editor.expect("window/showMessage")["params"]["message"]


def test_editor_settings_apply_at_once(editor):
    uri = editor.open("drafts/settings.txt", "He gave a small speech.")
    editor.underlined(uri, ["small"])
    editor.configure(severity="error", sensitivity=None)
    assert editor.underlined(uri, ["small"])[0]["severity"] == 1
    editor.configure(exclude=["/drafts"])
    editor.underlined(uri, [])


def test_hints_withhold_the_fix_everywhere(editor):
    editor.configure(hints=True)
    uri = editor.open("hints.txt", "He gave a small speech.")
    [small] = editor.underlined(uri, ["small"])
    hover, actions = editor.hover(uri, small["range"]["start"]), editor.actions(uri, small)
    assert hover and actions
    assert "short" not in str([small, hover, actions])


def test_a_bad_value_is_named_once_and_checking_goes_on(editor):
    editor.configure(sensitivity="[loud](command:x)")
    uri = editor.open("bad.txt", "He gave a small speech.")
    editor.underlined(uri, ["small"])
    editor.change(uri, "I did a mistake.")
    editor.underlined(uri, ["did"])
    [message] = [each["message"] for each in editor.sent("window/showMessage") if "loud" in each["message"]]
    assert '"sensitivity" cannot be "[loud] (command:x)"' in message


def test_a_changed_file_applies_without_a_restart(start, tmp_path):
    watching = {"didChangeWatchedFiles": {"dynamicRegistration": True, "relativePatternSupport": True}}
    editor = start(capabilities=CAPABLE | {"workspace": watching})
    assert "wordfit.toml" in str(editor.expect("client/registerCapability"))
    uri = editor.open("essay.txt", "He gave a small speech.")
    editor.underlined(uri, ["small"])
    file = tmp_path / "wordfit.toml"
    file.write_text('severity = "hint"')
    editor.notify("workspace/didChangeWatchedFiles", changes=[{"uri": file.as_uri(), "type": 1}])
    assert editor.underlined(uri, ["small"])[0]["severity"] == 4
    editor.configure(severity="warning")
    assert editor.underlined(uri, ["small"])[0]["severity"] == 2
    file.write_text('exclude = ["*.txt"]')
    editor.change(uri, "I did a mistake.")
    editor.underlined(uri, [])
