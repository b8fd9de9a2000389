"""A walk through every screen. `python tests/web/browser/tour.py FOLDER` saves a picture of each, in each look."""

import sys
import tempfile
from pathlib import Path

from learner import Learner
from page_server import PageServer, launch_chromium
from playwright.sync_api import expect, sync_playwright

LOOKS = [(1280, "light"), (1280, "dark"), (360, "light"), (360, "dark")]
CLASS = {
    "Ana.txt": b"My weekend\n\nWe had strong rain, so I made my homework. I did a mistake.",
    "Bo.txt": b"It depends of the weather. I often do mistakes.",
    "Chen.jpg": b"a photo",
}


def options_for(width, scheme):
    is_phone = width < 600
    return {
        "viewport": {"width": width, "height": 720},
        "color_scheme": scheme,
        "is_mobile": is_phone,
        "has_touch": is_phone,
    }


def tour(learner):
    """Yields the name of each screen while it shows."""
    page = learner.page
    learner.sees_empty_page()
    yield "empty"
    learner.button("Try a sample essay").click()
    learner.marks.get_by_text("small").click()
    yield "card"
    learner.button("short speech", learner.card).click()
    learner.on_card("do", "make a mistake")
    page.get_by_role("tab", name="Advice").click()
    yield "list"
    learner.button("Close the message").click()
    learner.try_first()
    learner.rows.first.click()
    learner.button("Check").click()
    expect(learner.card).to_contain_text("Not yet")
    yield "hint"
    for dialog in ("My texts", "Download"):
        learner.button(dialog).click()
        yield dialog.lower().replace(" ", "-")
        learner.keyboard.press("Escape")
    learner.go("My mistakes")
    yield "mistakes"
    learner.go("My class")
    yield "class"
    learner.choose("Choose files", CLASS)
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_be_visible()
    yield "report"
    learner.go("My data")
    yield "data"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as config, sync_playwright() as playwright:
        server, chromium = PageServer(config, "--engine", "light"), launch_chromium(playwright)
        try:
            for width, scheme in LOOKS:
                page = chromium.new_page(**options_for(width, scheme))
                page.goto(server.address)
                for screen in tour(Learner(page)):
                    page.screenshot(path=Path(sys.argv[1], f"{width}-{scheme}-{screen}.png"))
        finally:
            server.stop()
