"""Someone at the page."""

import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

MISTAKES = "I did a mistake. We had strong rain."
PATIENCE_MS = 30_000


def launch_chromium(playwright):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "This needs Chromium on PATH."
    expect.set_options(timeout=PATIENCE_MS)
    return playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


class Learner:
    def __init__(self, page):
        self.page, self.keyboard = page, page.keyboard
        self.editor = page.get_by_role("textbox", name="Your text")
        self.marks, self.card = page.locator(".mark"), page.locator(".card")
        self.toast, self.banners = page.locator(".toast"), page.locator(".banner")
        self.rows = page.get_by_role("list", name="Marked words").get_by_role("button")

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def go(self, place):
        self.page.get_by_role("link", name=place, exact=True).click()

    def write(self, text, marked=None):
        """At the end of the text."""
        self.editor.focus()
        self.keyboard.press("Control+End")
        self.keyboard.insert_text(text)
        if marked is not None:
            self.sees_marks(*marked)

    def select(self, start, length=0):
        self.editor.focus()
        for key in ["Control+Home", *["ArrowRight"] * start, *["Shift+ArrowRight"] * length]:
            self.keyboard.press(key)

    def sees(self, text):
        expect(self.page.locator(".cm-line")).to_have_text(text.split("\n"))

    def sees_marks(self, *words):
        expect(self.marks).to_have_text(list(words))

    def sees_empty_page(self):
        expect(self.button("Try a sample essay")).to_be_visible()

    def on_card(self, word, button):
        self.marks.get_by_text(word, exact=True).first.click()
        self.button(button, self.card).click()

    def try_first(self):
        self.page.get_by_role("switch", name="Let me try first").check()

    def texts(self):
        self.button("My texts").click()
        titles = self.page.locator("dialog .choice b").all_text_contents()
        self.keyboard.press("Escape")
        return titles

    def choose(self, button, files):
        """`files` maps names to bytes, or is a path."""
        if isinstance(files, dict):
            files = [{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()]
        with self.page.expect_file_chooser() as chooser:
            self.button(button).click()
        chooser.value.set_files(files)

    def drop(self, files, target):
        make = """files => {
            const transfer = new DataTransfer();
            for (const [name, bytes] of files) transfer.items.add(new File([new Uint8Array(bytes)], name));
            return transfer;
        }"""
        transfer = self.page.evaluate_handle(make, [[name, list(data)] for name, data in files.items()])
        target.dispatch_event("drop", {"dataTransfer": transfer})

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def stored(self):
        return {key: json.loads(value) for key, value in self.page.evaluate("({...localStorage})").items()}

    def hold(self, route):
        """Requests to this route wait in the list until the test lets each one go on."""
        held = []
        self.page.route(f"**/page/{route}", lambda request: held.append(request))
        return held

    def wait_until(self, condition):
        for _ in range(1000):
            if condition():
                return
            self.page.wait_for_timeout(30)
        raise TimeoutError
