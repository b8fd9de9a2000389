"""Retakes docs/images/web.png. Given a folder, it saves there a picture of every screen in every look instead."""

import sys
import tempfile
from pathlib import Path

from browser.learner import Learner, launch_chromium
from browser.tour import LOOKS, options_for, tour
from playwright.sync_api import expect, sync_playwright
from web_server import WebServer

PICTURE = Path(__file__).parents[2] / "docs" / "images" / "web.png"


def picture_for_the_docs(chromium, address):
    page = chromium.new_page(viewport={"width": 1200, "height": 830}, device_scale_factor=1.5)
    page.goto(address)
    learner = Learner(page)
    learner.button("Try a sample essay").click()
    expect(page.get_by_role("heading", name="words to look at")).to_be_visible()
    learner.marks.get_by_text("do", exact=True).click()
    page.screenshot(path=PICTURE)


def every_screen(chromium, address, folder):
    for width, scheme in LOOKS:
        page = chromium.new_page(**options_for(width, scheme))
        page.goto(address)
        for screen in tour(Learner(page)):
            page.screenshot(path=Path(folder, f"{width}-{scheme}-{screen}.png"))


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as scratch,
        WebServer(Path(scratch), engine="auto") as server,
        sync_playwright() as playwright,
    ):
        if sys.argv[1:]:
            every_screen(launch_chromium(playwright), server.address, sys.argv[1])
        else:
            picture_for_the_docs(launch_chromium(playwright), server.address)
