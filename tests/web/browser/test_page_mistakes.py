import re

from playwright.sync_api import expect


def test_fixed_mistakes_come_commonest_first_with_their_notes(learner):
    learner.write("I did a mistake. She does an effort. We had strong rain. It depends of you.")
    learner.on_card("did", "made a mistake")
    learner.on_card("does", "makes an effort")
    learner.on_card("strong", "heavy rain")
    learner.on_card("of", "depends on you")
    learner.button("Undo", learner.toast).click()
    learner.go("My mistakes")
    confusions = learner.page.get_by_role("article")
    expect(confusions).to_contain_text(["2 times", "heavy rain"])
    expect(confusions).to_have_count(2)
    expect(confusions.first.locator(".note")).to_contain_text('"make"')
    learner.button("Remove strong rain").click()
    expect(confusions).to_have_count(1)


def test_each_question_has_one_right_choice(learner):
    learner.write("It depends of the weather.")
    learner.on_card("of", "depends on the weather")
    learner.go("My mistakes")
    learner.button("Practise").click()
    questions = learner.page.get_by_role("group")
    expect(questions).to_have_count(4)
    for question in questions.all():
        expect(question).to_contain_text(re.compile("depend.*(Tatoeba|CC)", re.IGNORECASE))
        expect(question.get_by_role("button")).to_have_count(2)
        for choice, reply in [("of", "No. Try again."), ("on", "That is right.")]:
            learner.button(choice, question).click()
            expect(question.get_by_role("status")).to_have_text(reply)
