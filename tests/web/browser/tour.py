"""A walk through every screen, for axe-core and for pictures."""

from playwright.sync_api import expect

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
    learner.button("Look up “rain”").click()
    page.get_by_role("button", name="Insert heavy rain").first.focus()
    expect(page.locator(".wd-effect")).to_contain_text("heavy")
    yield "dictionary"
    learner.select(0)
    learner.keyboard.insert_text("It is a big problem.\n\n")
    learner.select(len("It is a b"))
    learner.keyboard.press("Alt+Enter")
    expect(page.locator(".better")).to_be_visible()
    yield "better-words"
    for dialog in ("My texts", "Download"):
        learner.button(dialog).click()
        yield dialog.lower().replace(" ", "-")
        learner.keyboard.press("Escape")
    learner.go("My mistakes")
    learner.button("Practise").first.click()
    page.get_by_role("group").first.get_by_role("button").first.click()
    yield "mistakes"
    learner.go("My class")
    yield "class"
    learner.choose("Choose files", CLASS)
    expect(page.frame_locator("iframe").get_by_role("heading", level=1)).to_be_visible()
    yield "report"
    learner.go("My data")
    yield "data"
