"""What a user sees and does in a VS Code window."""

import json
import os
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect

PATIENCE_MS = 120_000
SET_UP_PATIENCE_MS = 600_000


class Window:
    def __init__(self, page, code, folder):
        self.page = page
        self.code = code
        self.folder = folder
        self.status = page.locator('[id="wordfit.wordfit.status"]')
        self.underlines = page.locator(".editor-instance .squiggly-info")
        self.text = page.locator(".editor-instance .view-lines")
        self.choices = page.locator(".action-widget .monaco-list-row.action")
        self.focused_editor = page.locator(".editor-instance .monaco-editor.focused")
        self.webview = page.locator(".webview:visible").last.content_frame.frame_locator("#active-frame")
        self.light_bulb = page.locator(".editor-instance [class*=codicon-][class*=light]")

    def start(self, file):
        address = self.code.start()
        self.page.request.post(f"http://{address}/login", form={"password": self.code.password})
        payload = [["openFile", f"vscode-remote://{address}{self.folder / file}"]]
        self.page.goto(f"http://{address}/?" + urlencode({"folder": self.folder, "payload": json.dumps(payload)}))
        expect(self.status).to_be_visible()

    def quit(self):
        self.page.goto("about:blank")
        self.code.stop()

    def command(self, title):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(f">{title}")
        self.pick(title)

    def save(self, file):
        """Waits for the disk: VS Code writes in the background."""
        path = self.folder / file
        before = path.read_bytes()
        for _ in range(PATIENCE_MS // 1000):
            self.page.keyboard.press("ControlOrMeta+s")
            self.page.wait_for_timeout(1000)
            if path.read_bytes() not in (before, b""):
                return
        raise AssertionError(f"{file} was not saved")

    def go_to(self, line, column):
        expect(self.focused_editor).to_be_visible()
        for key in ["Control+Home", *["ArrowDown"] * (line - 1), *["ArrowRight"] * (column - 1)]:
            self.page.keyboard.press(key)

    def choose_setting(self, name, value):
        """In the Settings page, as a user does. VS Code stores nothing for a value that is the default."""
        self.command("Preferences: Open User Settings")
        search = self.page.locator(".settings-header .monaco-editor")
        search.click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(f"@id:{name}")
        expect(self.page.locator(".settings-count-widget")).to_contain_text("1 Setting")
        self.page.locator(f'.setting-item-contents[data-key="{name}"] select').select_option(label=value)
        expect(self.page.locator(".setting-item-contents.is-configured")).to_be_visible()
        self.screenshot(name)
        self.page.keyboard.press("Escape")
        self.open("essay.txt")

    def open(self, file):
        self.page.keyboard.press("F1")
        self.page.locator(".quick-input-box input").fill(file)
        self.pick(file)

    def report_on_folder(self):
        self.command("Wordfit: Report on a folder")
        self.answer_file_dialog("Choose a folder")
        return self.answer_file_dialog("Save the report")

    def pick(self, label):
        self.page.locator(".quick-input-list .monaco-list-row", has_text=label).first.click()

    def answer_file_dialog(self, title, file=None):
        """Picks the file of that name, or else accepts what the dialog proposes. Gives the proposal."""
        dialog = self.page.locator(".quick-input-widget", has_text=title)
        expect(dialog.locator(".monaco-list-row", has_text="..").first).to_be_visible()
        expect(dialog.locator(".monaco-progress-container.active")).to_have_count(0)
        proposal = Path(dialog.locator(".quick-input-box input").input_value())
        if file:
            self.pick(file)
        else:
            dialog.get_by_role("button", name="OK").click()
        return proposal

    def replace_file(self):
        question = self.page.locator(".quick-input-widget", has_text="already exists")
        question.get_by_role("button", name="OK").click()

    def notification(self, text):
        return self.page.locator(".notification-toast", has_text=text)

    def press(self, notification, button):
        self.notification(notification).get_by_role("button", name=button).click()

    def expect_findings(self, count, timeout=PATIENCE_MS):
        expect(self.status).to_contain_text(f": {count} word", timeout=timeout)
        expect(self.underlines).to_have_count(count)

    def _first_underlined_word(self):
        expect(self.underlines.first).to_be_attached()
        box = self.underlines.first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def hover(self):
        self.page.mouse.move(*self._first_underlined_word(), steps=3)
        return self.page.locator(".editor-instance .monaco-hover:visible")

    def open_quick_fixes(self):
        self.page.mouse.click(*self._first_underlined_word())
        expect(self.light_bulb.first).to_be_visible()
        self.page.keyboard.press("ControlOrMeta+.")
        # On a busy machine VS Code's own request, made a moment after the click, cancels ours.
        cancelled = self.page.locator(".monaco-editor-overlaymessage", has_text="No code actions")
        expect(self.choices.or_(cancelled).first).to_be_visible()
        if cancelled.count():
            self.page.keyboard.press("ControlOrMeta+.")
        expect(self.choices.first).to_be_visible()

    def choose(self, title):
        choice = self.choices.filter(has_text=title).first
        choice.hover(force=True)  # the menu ignores clicks until the mouse has moved
        choice.click()

    def screenshot(self, name):
        if folder := os.environ.get("WORDFIT_SCREENSHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled")
