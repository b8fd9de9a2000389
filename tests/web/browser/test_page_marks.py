import random
import re

from learner import MISTAKES
from playwright.sync_api import expect

ONE_OF_EACH_KIND = (
    "I did a mistake. It depends of the weather. I am very interesting in music. "
    "She gave me some advices. I very like it. In the other hand, it is cheap."
)


def test_underlines_appear_as_you_type(learner):
    learner.keyboard.type("I did a mistake")
    learner.sees_marks("did")
    learner.keyboard.type(". We had strong rain.")
    learner.sees_marks("did", "strong")


def test_each_kind_has_its_own_line_and_name(learner):
    learner.write(ONE_OF_EACH_KIND)
    expect(learner.marks).to_have_count(6)
    lines = learner.marks.evaluate_all(
        "marks => marks.map(it => getComputedStyle(it)).map(it => it.textDecorationStyle + it.textDecorationThickness)"
    )
    assert len(set(lines)) == len(set(learner.rows.locator(".kind").all_text_contents())) == 6


def test_a_pasted_text_is_marked_and_fixed_after_emoji(visit):
    learner = visit(permissions=["clipboard-read", "clipboard-write"])
    learner.page.evaluate("navigator.clipboard.writeText('👩‍👩‍👧 𠮷 Hello!\\r\\n\\r\\nWe paid an expensive price 😀.')")
    learner.keyboard.press("Control+v")
    learner.on_card("expensive", "high price")
    learner.sees("👩‍👩‍👧 𠮷 Hello!\n\nWe paid a high price 😀.")


def test_a_card_has_the_fixes_the_reason_and_an_example(learner):
    learner.write("He gave a small speech. I did a mistake.", ["small", "did"])
    learner.marks.first.click()
    expect(learner.card.locator(".fixes button")).to_contain_text(["short speech", "brief speech"])
    learner.keyboard.press("Escape")
    expect(learner.card).to_have_count(0)
    learner.marks.last.click()
    expect(learner.card.locator("#card-reason")).to_contain_text('"make"')
    expect(learner.card.locator(".example i")).to_contain_text(re.compile("ma[kd].*mistake", re.IGNORECASE))


def test_the_side_list_holds_every_finding_and_leads_to_it(learner):
    learner.write("I did a mistake.\n\n" + "This is a good day.\n\n" * 200 + "We had strong rain.")
    expect(learner.rows).to_contain_text(["made a mistake", "heavy rain"])
    learner.rows.first.click()
    expect(learner.button("made a mistake", learner.card)).to_be_focused()
    learner.rows.last.click()
    expect(learner.button("heavy rain", learner.card)).to_be_focused()
    expect(learner.marks.get_by_text("strong")).to_be_in_viewport()


def test_one_history_takes_back_fixes_and_ignores(learner):
    learner.write(f"{MISTAKES} He gave a small speech.", ["did", "strong", "small"])
    learner.on_card("strong", "Ignore")
    learner.on_card("did", "made a mistake")
    learner.on_card("small", "Always ignore")
    learner.sees_marks()
    learner.button("Undo", learner.toast).click()
    learner.sees_marks("small")
    learner.keyboard.press("Control+z")
    learner.sees_marks("did", "small")
    learner.button("Undo").click()
    learner.sees_marks("did", "strong", "small")
    assert [record["type"] for record in learner.stored().values()] == ["draft"]
    for _ in range(3):
        learner.button("Redo").click()
    learner.sees("I made a mistake. We had strong rain. He gave a small speech.")
    learner.sees_marks()


def test_ignore_is_for_one_place_and_follows_it(learner):
    learner.write("I did a mistake. Tom did a mistake.", ["did", "did"])
    learner.on_card("did", "Ignore")
    learner.select(0)
    learner.keyboard.type("We had strong rain. ")
    learner.sees_marks("strong", "did")
    learner.keyboard.press("Control+a")
    learner.keyboard.press("Delete")
    learner.keyboard.press("Control+z")
    learner.sees_marks("strong", "did")
    learner.on_card("did", "made a mistake")
    learner.sees("We had strong rain. I did a mistake. Tom made a mistake.")


def test_always_ignore_holds_in_any_tense_until_it_is_taken_back(learner):
    learner.write("I did a mistake.")
    learner.on_card("did", "Always ignore")
    learner.write(" Tom often does mistakes. We had strong rain.", ["strong"])
    learner.go("My data")
    learner.button("Mark again: did a mistake").click()
    learner.go("Write")
    learner.sees_marks("did", "does", "strong")


def test_a_late_result_follows_the_edits_made_since(learner):
    held = learner.hold("check")
    learner.write(MISTAKES)
    learner.wait_until(lambda: held)
    learner.select(len("I did a "), len("mistake"))
    learner.keyboard.type("job 😀")
    held[0].continue_()
    learner.on_card("strong", "heavy rain")
    learner.sees("I did a job 😀. We had heavy rain.")
    learner.sees_marks()


def test_with_no_new_results_a_mark_stays_only_on_its_own_words(learner):
    learner.write("We had strong rain. " * 8, ["strong"] * 8)
    learner.hold("check")
    chance = random.Random(1)
    for _ in range(6):
        learner.select(chance.randrange(150), chance.choice([0, 0, 1, 3]))
        learner.keyboard.insert_text(chance.choice(["x", "é", " so "]))
        text = learner.editor.text_content()
        learner.sees_marks(*["strong"] * len(re.findall(r"\bhad strong rain\b", text)))
    assert 0 < learner.marks.count() < 8
    while learner.marks.count():
        learner.on_card("strong", "heavy rain")
    learner.sees(re.sub(r"\bhad strong rain\b", "had heavy rain", text))


def test_markup_in_an_essay_stays_text(learner):
    text = "<img src=x onerror=alert(1)> I did a mistake."
    learner.write(text, ["did"])
    assert learner.texts() == [text]
    expect(learner.page.locator("main img:not(.cm-widgetBuffer)")).to_have_count(0)
