from pathlib import Path

import pytest
from learner import MISTAKES
from playwright.sync_api import expect
from tour import LOOKS, options_for, tour

AXE = Path(__file__).parents[3] / "client-web" / "node_modules" / "axe-core" / "axe.min.js"
FAULTS = """async () => (await axe.run({iframes: false, preload: false})).violations
    .map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
TOO_WIDE = """[...document.querySelectorAll("html, main, nav, .toolbar, .card, dialog, [role=tabpanel]")]
    .filter(it => it.scrollWidth > it.clientWidth || it.getBoundingClientRect().right > innerWidth)
    .map(it => it.className || it.tagName)"""


@pytest.mark.parametrize(("width", "scheme"), LOOKS)
def test_every_screen_passes_axe_and_fits_its_window(visit, width, scheme):
    learner = visit(**options_for(width, scheme))
    learner.page.evaluate(AXE.read_text(encoding="utf-8"))
    faults = {screen: learner.page.evaluate(FAULTS) + learner.page.evaluate(TOO_WIDE) for screen in tour(learner)}
    assert {screen: found for screen, found in faults.items() if found} == {}
    red = learner.page.evaluate("parseInt(getComputedStyle(document.body).backgroundColor.slice(4))")
    assert (red < 128) == (scheme == "dark")


def test_the_keyboard_alone_fixes_and_ignores(learner):
    learner.keyboard.insert_text(MISTAKES)
    learner.sees_marks("did", "strong")
    learner.keyboard.press("F8")
    expect(learner.button("made a mistake", learner.card)).to_be_focused()
    learner.keyboard.press("F8")
    expect(learner.button("heavy rain", learner.card)).to_be_focused()
    learner.keyboard.press("Enter")
    learner.sees("I did a mistake. We had heavy rain.")
    learner.select(3)
    learner.keyboard.press("Alt+Enter")
    expect(learner.button("made a mistake", learner.card)).to_be_focused()
    learner.keyboard.press("Tab")
    learner.keyboard.press("Enter")
    learner.sees_marks()
    expect(learner.editor).to_be_focused()
    learner.keyboard.press("Tab")
    expect(learner.page.get_by_role("tab", name="Advice")).to_be_focused()


def test_a_screen_reader_is_told_what_others_see(learner):
    learner.write(MISTAKES, ["did", "strong"])
    expect(learner.page.locator("h2[aria-live]")).to_have_text("2 words to look at")
    learner.select(3)
    expect(learner.page.get_by_role("status").last).to_contain_text("Word choice: did a mistake")
    learner.keyboard.press("Alt+Enter")
    card = learner.page.get_by_role("dialog", name="Word choice: did a mistake")
    expect(card).to_have_accessible_description(learner.card.locator("#card-reason").text_content())
    learner.button("made a mistake", card).click()
    expect(learner.page.get_by_role("status").filter(has_text="Changed to")).to_be_visible()


@pytest.mark.parametrize(("steps", "word"), [(["n", "に", "にほ", "にほん"], "日本"), (["n", "ni", "ni h"], "你好")])
def test_a_result_waits_for_the_end_of_a_composition(learner, steps, word):
    held, ime = learner.hold("check"), learner.page.context.new_cdp_session(learner.page)
    learner.write("I did a mistake in ")
    learner.wait_until(lambda: held)
    learner.page.evaluate("window.starts = 0; addEventListener('compositionstart', () => starts++)")
    for number, text in enumerate(steps):
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        if number == 1:
            with learner.page.expect_request_finished():
                held.pop().continue_()
            learner.page.wait_for_timeout(200)
    assert learner.marks.count() == 0 and not held
    ime.send("Input.insertText", {"text": word})
    learner.sees_marks("did")
    learner.sees(f"I did a mistake in {word}")
    assert learner.page.evaluate("starts") == 1


def test_a_composition_inside_a_marked_phrase_is_not_broken_off(learner):
    ime = learner.page.context.new_cdp_session(learner.page)
    learner.write("I did a mistake.", ["did"])
    learner.select(len("I did"))
    for text in ["n", "に", "にほ"]:
        ime.send("Input.imeSetComposition", {"text": text, "selectionStart": len(text), "selectionEnd": len(text)})
        learner.sees(f"I did{text} a mistake.")
    ime.send("Input.insertText", {"text": "日本"})
    learner.sees("I did日本 a mistake.")


def test_on_a_phone_a_tap_opens_the_card_without_the_keyboard(visit):
    learner = visit(**options_for(360, "light"))
    learner.button("Try a sample essay").tap()
    learner.marks.get_by_text("strong").tap()
    learner.button("heavy rain", learner.card).tap()
    expect(learner.editor).to_contain_text("we had heavy rain")
    expect(learner.editor).not_to_be_focused()
