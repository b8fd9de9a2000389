"""Retakes the two pictures of docs/vscode.md. Only `pytest tests/editors/vscode/pictures.py` runs it."""

from code_server import ROOT
from playwright.sync_api import expect

ESSAY = """\
My first day as a volunteer

Last summer I worked at a camp for children near my home town. On the first morning, the director gave a small speech \
to welcome us. I was nervous, because I had never looked after so many children.

After lunch there was strong rain, so we stayed inside and played games. I did a mistake with the rules, and everyone \
laughed. By the evening I felt at home.
"""


def test_retake_the_pictures(vscode, installed, folder):
    (folder / "essay.txt").write_text(ESSAY, encoding="utf-8")
    window = vscode(installed | {"editor.wordWrap": "on", "editor.lineNumbers": "off", "breadcrumbs.enabled": False})
    window.expect_findings(3)
    window.command("View: Toggle Primary Side Bar Visibility")
    window.open_quick_fixes()
    expect(window.choices.first).to_contain_text("short speech")
    window.page.screenshot(path=ROOT / "docs/images/vscode.png", animations="disabled")

    window.page.keyboard.press("Escape")
    window.page.keyboard.press("Control+ArrowRight")
    window.page.keyboard.press("Control+ArrowRight")
    window.command("Wordfit: Look up word")
    window.webview.get_by_role("button", name="Insert a short speech").hover()
    expect(window.webview.locator("ins")).to_have_text("short")
    window.page.screenshot(path=ROOT / "docs/images/vscode-look-up.png", animations="disabled")
