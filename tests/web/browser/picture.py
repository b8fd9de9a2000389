"""Retakes docs/images/web.png, with the best engine that is set up: `python tests/web/browser/picture.py`."""

import tempfile
from pathlib import Path

from learner import Learner
from page_server import PageServer, launch_chromium
from playwright.sync_api import expect, sync_playwright

PICTURE = Path(__file__).parents[3] / "docs" / "images" / "web.png"

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as config, sync_playwright() as playwright:
        server = PageServer(config)
        try:
            page = launch_chromium(playwright).new_page(
                viewport={"width": 1200, "height": 740}, device_scale_factor=1.5
            )
            page.goto(server.address)
            learner = Learner(page)
            learner.button("Try a sample essay").click()
            expect(page.get_by_role("heading", name="words to look at")).to_be_visible(timeout=120_000)
            learner.marks.get_by_text("do", exact=True).click()
            page.screenshot(path=PICTURE)
        finally:
            server.stop()
