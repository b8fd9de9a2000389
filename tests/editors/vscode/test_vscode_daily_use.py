import json
import re

import docx
from playwright.sync_api import expect


def write_folder_settings(folder, settings):
    (folder / ".vscode").mkdir(exist_ok=True)
    (folder / ".vscode" / "settings.json").write_text(json.dumps(settings))


def test_only_settings_that_the_user_chose_override_wordfit_toml(vscode, installed, folder):
    (folder / "wordfit.toml").write_text('severity = "warning"')
    write_folder_settings(folder, {})
    window = vscode(installed)
    expect(window.page.locator(".editor-instance .squiggly-warning")).to_have_count(3)
    servers = window.code.language_servers()

    write_folder_settings(folder, {"wordfit.severity": "information"})
    window.expect_findings(3)
    assert window.code.language_servers() == servers


def test_a_default_chosen_in_settings_overrides_wordfit_toml(vscode, installed, folder):
    (folder / "wordfit.toml").write_text('hints = true\nseverity = "hint"')
    window = vscode(installed)
    expect(window.status).to_contain_text(": 3 words")
    window.status.click()
    window.pick("List the words")
    listed = window.page.locator(".quick-input-list .monaco-list-row", has_text="sounds unnatural")
    expect(listed).to_have_count(3)
    expect(listed.first).not_to_contain_text("Try")
    window.screenshot("list")
    window.pick("strong rain")
    expect(window.page.locator('[id="status.editor.selection"]')).to_contain_text("6 selected")

    window.choose_setting("wordfit.severity", "information")
    window.expect_findings(3)
    window.choose_setting("wordfit.hints", "off")
    window.expect_findings(3)
    expect(window.hover()).to_contain_text("short speech")


def test_a_file_that_is_not_checked_says_so_and_why(vscode, installed, folder):
    (folder / "wordfit.toml").write_text('exclude = ["essay.txt"]')
    (folder / "wordfit-ignore.txt").write_text("I did a mistake.")
    (folder / "huge.txt").write_text("He gave a small speech.\n" * 130_000)
    (folder / "script.py").write_text("# He gave a small speech.")
    window = vscode(installed)
    reasons = {"essay.txt": "exclude", "wordfit-ignore.txt": "own list", "script.py": "kind of", "huge.txt": "Split"}
    for file, why in reasons.items():
        window.open(file)
        expect(window.status).to_have_attribute("aria-label", re.compile(f"not checked.*{why}"))
        expect(window.underlines).to_have_count(0)


def test_a_notebooks_cell_has_its_folders_settings(vscode, installed, folder):
    (folder / "class").mkdir()
    (folder / "class" / "wordfit.toml").write_text('severity = "warning"')
    cell = {"cell_type": "markdown", "metadata": {}, "source": ["He gave a small speech."]}
    (folder / "class" / "notes.ipynb").write_text(json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4}))
    window = vscode(installed)
    window.expect_findings(3)
    window.open("notes.ipynb")
    expect(window.page.locator('[id="status.problems"]')).to_have_attribute("aria-label", re.compile("Warnings: 1"))


def test_an_untrusted_folder_cannot_choose_python_or_models(vscode, installed, folder):
    missing = str(folder / "missing")
    write_folder_settings(folder, {f"wordfit.{name}": missing for name in ("python", "pipeline", "baseModel")})
    (folder / "wordfit.py").write_text("raise SystemExit('A file among the essays was run.')")
    window = vscode(installed, trusted=False)
    window.expect_findings(3)
    [server] = window.code.language_servers()
    assert missing not in " ".join(server.cmdline())

    window.command("Workspaces: Manage Workspace Trust")
    window.page.locator(".workspace-trust-editor").get_by_role("button", name="Trust").first.click()
    expect(window.notification('"wordfit.python" does not name a Python')).to_be_visible()


def test_a_crashed_server_restarts_until_it_keeps_crashing(vscode, installed):
    window = vscode(installed)
    for _ in range(3):
        window.expect_findings(3)
        [server] = window.code.language_servers()
        server.kill()
        expect(window.status).to_contain_text("loading")
    window.expect_findings(3)
    expect(window.notification("Wordfit")).to_have_count(0)

    window.code.language_servers()[0].kill()
    expect(window.status).to_contain_text("failed")
    window.screenshot("crash")
    window.press("keeps crashing", "Try again")
    window.expect_findings(3)

    [server] = window.code.language_servers()
    window.command("Wordfit: Restart")
    server.wait(60)
    window.expect_findings(3)
    window.command("Wordfit: Show the log")
    expect(window.page.locator(".output-view")).to_contain_text("The server stopped.")


def test_the_walkthrough_leads_to_the_sample_a_word_file_and_a_report(vscode, installed, folder):
    essay = docx.Document()
    essay.add_paragraph("He gave a small speech.")
    essay.save(folder / "Ana's $essay.docx")
    window = vscode(installed)
    window.expect_findings(3)
    window.command("View: Close All Editors")
    window.command("View: Toggle Primary Side Bar Visibility")
    window.command("Wordfit: Get started")
    sample = window.page.get_by_role("button", name="Open the sample essay").last
    expect(window.page.frame_locator(".webview").frame_locator("#active-frame").locator("table")).to_be_visible()
    window.screenshot("walkthrough")
    sample.click()
    window.expect_findings(3)
    window.screenshot("sample")

    window.command("Wordfit: Check a Word file")
    window.answer_file_dialog("Choose a Word file", "Ana's $essay.docx")
    copy = window.answer_file_dialog("Save the copy")
    expect(window.notification("saved its comments")).to_be_visible()
    [comment] = docx.Document(copy).comments
    assert "short speech" in comment.text

    (folder / "damaged.docx").write_text("not a Word file")
    window.command("Wordfit: Check a Word file")
    window.answer_file_dialog("Choose a Word file", "damaged.docx")
    assert not window.answer_file_dialog("Save the copy").exists()
    expect(window.notification("damaged.docx").get_by_role("button", name="Show the log")).to_be_visible()
    window.screenshot("damaged")

    report = window.report_on_folder()
    expect(window.notification("could not check everything")).to_be_visible()
    assert "heavy rain" in report.read_text()
    expect(window.webview.locator("body")).to_contain_text("essay.txt")
