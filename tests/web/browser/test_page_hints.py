import pytest
from playwright.sync_api import expect


def try_on_card(learner, words):
    learner.card.get_by_role("textbox").fill(words)
    learner.keyboard.press("Enter")


def test_no_answer_reaches_the_browser_before_the_learner_finds_it(learner):
    answers = []
    learner.try_first()
    learner.page.route("**/page/*", lambda route: (answers.append(it := route.fetch()), route.fulfill(response=it)))
    learner.write("We had strong rain.", ["strong"])
    learner.marks.click()
    try_on_card(learner, "had big rain")
    expect(learner.card).to_contain_text("Not yet")
    try_on_card(learner, "had purple rain")
    expect(learner.card).to_contain_text("not an answer that Wordfit knows")
    learner.sees("We had strong rain.")
    assert len(answers) > 2 and "heavy" not in learner.page.content() + "".join(it.text() for it in answers)
    try_on_card(learner, "had heavy rain")
    expect(learner.toast).to_contain_text("That is right")
    learner.sees("We had heavy rain.")


def test_answers_on_the_page_go_when_hints_come_on(learner):
    learner.write("We had strong rain.", ["strong"])
    learner.hold("check")
    learner.try_first()
    expect(learner.page.locator("main")).not_to_contain_text("heavy")


def test_the_right_word_is_not_yet_right_with_the_wrong_article(learner):
    learner.try_first()
    learner.write("😀 We paid an expensive price.", ["expensive"])
    learner.keyboard.press("F8")
    expect(learner.card.get_by_role("textbox")).to_be_focused()
    learner.keyboard.type("high\n")
    expect(learner.card).to_contain_text("Almost")
    try_on_card(learner, "a high price")
    learner.sees("😀 We paid a high price.")


@pytest.mark.parametrize(("word", "reply"), [("made", "That is right"), ("sang", "not an answer"), ("make", "Almost")])
def test_a_try_in_the_text_itself_is_judged(learner, word, reply):
    learner.try_first()
    learner.write("I did a mistake.", ["did"])
    learner.select(2, 3)
    learner.keyboard.type(word)
    expect(learner.toast).to_contain_text(reply)
    assert [it["right"] for it in learner.stored().values() if "right" in it] == ["made a mistake"] * (word == "made")
