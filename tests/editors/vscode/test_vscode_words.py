import re

from playwright.sync_api import expect

ESSAY = "😀 They live in a big house.\nHe gave a speech to welcome us.\n<b>speach</b>\nIt was a decision for us.\n"


def start(vscode, settings, folder):
    (folder / "essay.txt").write_text(ESSAY, encoding="utf-8")
    window = vscode(settings)
    window.expect_findings(0)
    window.command("View: Toggle Primary Side Bar Visibility")
    return window


def test_better_words_and_adjectives_come_only_when_asked_for(vscode, installed, folder):
    window = start(vscode, installed | {"editor.wordBasedSuggestions": "off"}, folder)
    keyboard, suggestions = window.page.keyboard, window.page.locator(".suggest-widget.visible")
    window.go_to(1, 19)
    window.page.wait_for_timeout(1500)  # VS Code asks for actions 250 ms after a move
    expect(window.light_bulb).to_have_count(0)
    keyboard.press("ControlOrMeta+.")
    expect(window.choices.first).to_contain_text("Find a better word")
    window.screenshot("better-word")
    window.choose("large house")
    expect(window.text).to_contain_text("😀 They live in a large house.")

    window.go_to(1, 19)
    window.command("Wordfit: Find a better word")
    window.choose("big house")
    expect(window.text).to_contain_text("a big house")
    window.go_to(2, 1)
    window.command("Wordfit: Find a better word")
    expect(window.notification("No other word")).to_be_visible()
    window.screenshot("no-better-word")

    window.go_to(4, 9)
    for key in " e":
        keyboard.type(key)
        window.page.wait_for_timeout(1000)
        assert not suggestions.count()
    keyboard.press("Backspace")
    keyboard.press("Control+Space")
    expect(suggestions).to_contain_text("important")
    window.screenshot("completion")
    keyboard.type("impor")
    expect(suggestions.locator(".focused")).to_contain_text("important")
    keyboard.press("Enter")
    expect(window.text).to_contain_text("It was an important decision for")


def test_an_open_entry_loses_its_common_mistakes_when_hints_come_on(vscode, installed, folder):
    window = start(vscode, installed, folder)
    window.go_to(2, 13)
    window.command("Wordfit: Look up word")
    expect(window.webview.locator("main")).to_contain_text("Common mistakes")
    (folder / "wordfit.toml").write_bytes("hints = true".encode("utf-16"))
    expect(window.webview.locator("main")).to_contain_text(re.compile("^(?!.*Common mistakes).*a short speech"))


def test_look_up_opens_beside_the_essay_and_inserts_a_partner(vscode, installed, folder):
    window = start(vscode, installed, folder)
    keyboard = window.page.keyboard
    window.go_to(2, 13)
    keyboard.press("Shift+F10")
    item = window.page.get_by_role("menuitem", name="Look up word")
    item.hover()
    window.screenshot("context-menu")
    item.click(delay=200)  # a menu ignores a click that comes as it opens
    page = window.page.frame_locator(".webview").frame_locator("#active-frame")
    expect(page.locator("h1")).to_contain_text("speech")
    expect(page.locator(".wd-in-use")).to_contain_text("give a speech")
    expect(page.locator("main")).to_contain_text("small speech")
    effect, short = page.locator(".wd-effect"), page.get_by_role("button", name="Insert a short speech")
    page.get_by_role("button", name="Insert give a speech").first.focus()
    expect(effect).to_contain_text("has this phrase already")
    short.first.hover()
    expect(effect).to_contain_text("He gave a short speech to welcome us.")
    expect(window.text).to_contain_text("He gave a speech to")
    window.screenshot("look-up")
    short.first.dblclick()
    expect(window.text).to_contain_text("He gave a short speech to")
    expect(effect).to_contain_text("Done:")
    expect(window.focused_editor).to_be_visible()
    keyboard.press("ControlOrMeta+z")
    expect(window.text).to_contain_text("He gave a speech to")

    window.go_to(1, 24)
    window.command("Wordfit: Look up word")
    expect(page.locator("h1").first).to_contain_text("house")
    expect(page.locator("h1").first).to_be_focused()
    keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowRight", "ArrowUp"):
        keyboard.press(key)
    second = page.get_by_role("toolbar").first.get_by_role("button").nth(1)
    expect(second).to_be_focused()
    keyboard.press("Home")
    keyboard.press("End")
    expect(page.get_by_role("toolbar").first.get_by_role("button").last).to_be_focused()
    page.get_by_role("button", name="Insert buy a house").first.focus()
    expect(effect.locator("del, ins")).to_have_text(["live in", "buy"])
    expect(effect).to_contain_text("They live in buy a big house.")
    keyboard.press("Enter")
    expect(window.text).to_contain_text("😀 They buy a big house.")

    colour = page.locator("h1").first.evaluate("it => getComputedStyle(it).color")
    window.code.write_settings(installed | {"workbench.colorTheme": "Default High Contrast"})
    expect(page.locator("h1").first).not_to_have_css("color", colour)
    window.screenshot("look-up-contrast")

    window.go_to(3, 1)
    keyboard.press("Shift+End")
    window.command("Wordfit: Look up word")
    expect(page.get_by_role("status")).to_contain_text('"<b>speach</b>" is not in the dictionary')
    expect(page.locator("b")).to_have_count(0)
    page.get_by_role("textbox").fill("speach")
    keyboard.press("Enter")
    expect(page.get_by_role("button", name="speech", exact=True)).to_be_focused()
    window.screenshot("look-up-unknown")
    keyboard.press("Enter")
    expect(page.locator("h1")).to_contain_text("speech")
    keyboard.press("Escape")
    expect(window.focused_editor).to_be_visible()
