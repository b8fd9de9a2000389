import re

from playwright.sync_api import expect


def dictionary(learner):
    return learner.page.get_by_role("tabpanel", name="Dictionary")


def phrase(learner, words):
    return dictionary(learner).get_by_role("button", name=re.compile(f"^Insert (a )?{words},")).first


def test_any_word_can_be_looked_up(learner):
    learner.button("Look up").click()
    expect(learner.page.get_by_role("textbox", name="Word to look up")).to_be_focused()
    learner.keyboard.type("decison\n")
    learner.button("decision", dictionary(learner)).click()
    expect(phrase(learner, "make .*decisions?")).to_be_visible()
    learner.keyboard.press("Escape")
    expect(learner.editor).to_be_focused()


def test_a_partner_is_previewed_inserted_and_undone(learner):
    learner.write("😀😀 We had rain")
    learner.keyboard.press("Alt+Enter")
    phrase(learner, "heavy rain").hover()
    expect(dictionary(learner).locator("ins")).to_have_text("heavy")
    learner.sees("😀😀 We had rain")
    phrase(learner, "heavy rain").click()
    learner.sees("😀😀 We had heavy rain")
    learner.keyboard.press("Control+z")
    learner.sees("😀😀 We had rain")


def test_a_partner_is_not_put_into_a_text_that_has_changed(learner):
    learner.write("We had rain")
    learner.keyboard.press("Alt+Enter")
    held = learner.hold("insertion")
    phrase(learner, "heavy rain").dispatch_event("click")
    learner.wait_until(lambda: held)
    learner.select(0)
    learner.keyboard.type("Then ")
    held[0].continue_()
    expect(dictionary(learner)).to_contain_text("has just changed")
    learner.sees("Then We had rain")


def test_a_double_click_finds_better_words_for_this_text_only(learner):
    learner.write("😀 It is a big problem.")
    box = learner.page.evaluate(
        """() => { const range = new Range(), text = document.querySelector(".cm-line").firstChild;
        range.setStart(text, 11); range.setEnd(text, 14); return range.getBoundingClientRect().toJSON(); }"""
    )
    learner.page.mouse.dblclick(box["x"] + 10, box["y"] + 10)
    choices = learner.page.get_by_role("region", name="Other words for “big”").get_by_role("button")
    better = choices.first.text_content()
    choices.first.click()
    expect(learner.editor).to_have_text(re.compile(f"😀 It is an? {better}( problem)?\\.$"))
    expect(choices).to_have_count(0)


def test_with_hints_the_dictionary_is_the_exercise(learner):
    learner.try_first()
    learner.write("We had strong rain.", ["strong"])
    learner.on_card("strong", "Look up “rain”")
    expect(phrase(learner, "heavy rain")).to_be_visible()
    expect(dictionary(learner)).not_to_contain_text("Common mistakes")
    with learner.page.expect_response("**/better-words") as better:
        learner.page.locator(".toolbar").get_by_role("button", name="Look up").click()
    assert better.value.json() == []
    learner.on_card("strong", "Look up “rain”")
    phrase(learner, "heavy rain").click()
    expect(learner.toast).to_contain_text("That is right")
