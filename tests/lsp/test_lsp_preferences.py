from lsp_editor import CAPABLE

from wordfit.preferences.ignore_lists import ignores_for

ESSAY = "He gave a small speech. I did a mistake. We had strong rain. My uncle gave a small speech."


def test_each_way_to_ignore_outlasts_a_restart(start, tmp_path, light):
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
    [left] = editor.underlined(editor.open("copy.txt", ESSAY), ["small"])
    assert left["range"]["start"]["character"] == ESSAY.rindex("small")
    editor.underlined(editor.open("../elsewhere.txt", ESSAY), ["strong", "small"])
    assert ignores_for(tmp_path / "essay.txt").hides(light.check(ESSAY)[2], ESSAY)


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
