import re
import shutil
import socket

import pytest
from playwright.sync_api import expect
from vscode_window import SET_UP_PATIENCE_MS


@pytest.fixture
def silent_server():
    """The address of a server that never answers, so a download from it goes on until it is cancelled."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        yield f"http://127.0.0.1:{server.getsockname()[1]}"


def test_a_learner_goes_from_a_new_profile_to_a_fix_and_a_lasting_ignore(vscode, folder):
    window = vscode()
    expect(window.notification("Setting up Wordfit")).to_be_visible()
    window.screenshot("set-up")
    window.expect_findings(3, timeout=SET_UP_PATIENCE_MS)
    [server] = window.code.language_servers()
    assert server.cmdline()[0].startswith(str(window.code.profile))
    expect(window.status).to_contain_text("light")
    window.screenshot("offer")
    window.press("full engine", "No, thanks")

    hover = window.hover()
    expect(hover).to_contain_text("You wrote")
    expect(hover).to_contain_text("short speech")
    window.screenshot("hover")

    window.open_quick_fixes()
    expect(window.choices.first).to_contain_text("short speech")
    window.screenshot("quick-fix")
    window.choose("short speech")
    expect(window.text).to_contain_text("gave a short speech")
    window.expect_findings(2)
    window.save("essay.txt")

    window.open_quick_fixes()
    window.choose('Always accept "strong rain"')
    window.expect_findings(1)
    assert "gave a short speech" in (folder / "essay.txt").read_text()

    window.quit()
    window.start("essay.txt")
    window.expect_findings(1)
    expect(window.text).to_contain_text("strong rain")
    expect(window.hover()).to_contain_text("made a mistake")
    expect(window.notification("full engine")).to_have_count(0)
    assert window.code.log().count("--only-binary") == 1

    window.command("File: New Untitled Text File")
    window.expect_findings(0)
    window.page.keyboard.insert_text("🎉 We had strong rain. He gave a small speech.")
    window.expect_findings(1)
    window.open_quick_fixes()
    window.choose("short speech")
    expect(window.text).to_have_text("🎉 We had strong rain. He gave a short speech.")


def test_without_python_the_set_up_asks_and_can_be_cancelled_and_retried(vscode, silent_server, tmp_path):
    tools = tmp_path / "tools"
    tools.mkdir()
    for name in ("sh", "bash", "dirname", "readlink", "uname", "tar"):
        (tools / name).symlink_to(shutil.which(name))
    window = vscode(environment={"PATH": str(tools), "UV_DOWNLOAD_URL": silent_server})
    question = window.page.locator(".monaco-dialog-box", has_text="Download Python")
    expect(question).to_be_visible()
    window.screenshot("no-python")
    question.get_by_role("button", name="Download").click()
    window.press("Downloading uv", "Cancel")
    expect(window.status).to_contain_text("not set up")

    window.status.click()
    window.pick("Try again")
    question.get_by_role("button", name="Cancel").click()
    expect(window.notification("install Python")).to_be_visible()
    expect(window.notification("Setting up")).to_have_count(0)
    expect(window.status).to_contain_text("failed")


def test_the_large_download_can_be_cancelled_and_started_again(vscode, installed, silent_server):
    window = vscode(installed | {"wordfit.engine": "auto"}, {"HF_ENDPOINT": silent_server})
    window.press("full engine", "Download")
    window.press("Wordfit:", "Cancel")
    expect(window.notification("cancelled")).to_be_visible()
    window.expect_findings(3)

    window.status.click()
    window.screenshot("menu")
    window.pick("Download the full engine")
    download = window.notification("Wordfit:").get_by_role("button", name="Cancel")
    expect(download).to_be_visible()

    [server] = window.code.language_servers()
    window.command("Wordfit: Restart")
    server.wait(60)
    window.expect_findings(3)
    expect(download).to_be_visible()
    expect(window.page.locator(".monaco-dialog-box, .notification-toast .codicon-error")).to_have_count(0)
    expect(window.notification("needs one download")).to_have_count(0)


def test_a_missing_engine_and_a_failed_download_get_buttons_and_no_commands(vscode, installed, hub, tmp_path):
    (config := tmp_path / "config").mkdir()
    (config / "full-engine-declined.txt").touch()
    environment = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "WORDFIT_CONFIG": str(config)}
    window = vscode(installed | {"wordfit.engine": "full"}, environment)
    notices = window.page.locator(".notifications-toasts")
    expect(notices).to_contain_text("light engine")
    expect(notices).not_to_contain_text("wordfit setup")
    hub.broken = True
    window.press("light engine", "Download")
    expect(notices).to_contain_text("Could not download")
    expect(notices).not_to_contain_text(re.compile("wordfit setup|--"))
    window.screenshot("failed-download")

    hub.broken = False
    window.press("Could not download", "Try again")
    # VS Code keeps the failed try's progress on show for a moment.
    expect(window.notification("Wordfit:").filter(has_text=re.compile(r"\b\d\d?%"))).to_be_visible()
    expect(window.notification("Wordfit:")).to_have_count(1)
    window.screenshot("download")
