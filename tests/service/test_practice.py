from random import Random

import pytest

from wordfit.explore.dictionary import Dictionary
from wordfit.explore.examples import real_examples
from wordfit.service.practice import Practice
from wordfit.service.practice_swaps import Confusion


@pytest.fixture(scope="module")
def questions(light):
    dictionary = Dictionary()

    def questions(confusion, seed=0):
        practice = Practice([confusion], dictionary, Random(seed))
        return practice.questions(light.check(practice.text))

    return questions


@pytest.mark.parametrize(
    "mistake",
    ["I did a mistake.", "It depends of you.", "I listen music.", "It affects to us all.", "He gave me some advices."],
)
def test_a_question_is_a_real_sentence_with_one_right_choice(light, questions, mistake):
    [finding], real = light.check(mistake), set(real_examples())
    found = questions(Confusion(finding.rule, finding.phrase, finding.suggestions[0].phrase))
    assert len(found) >= 3
    for question in found:
        assert (question.before + question.answer + question.after, question.credit) in real
        [wrong] = set(question.choices) - {question.answer}
        assert [each.firm for each in light.check(question.before + wrong + question.after)] == [True]


@pytest.mark.parametrize(
    "confusion",
    [Confusion("word:start>begin", "start work", "begin work"), Confusion("", "", ""), Confusion(">", "(", "[*")],
)
def test_there_is_no_question_where_both_choices_may_be_right(questions, confusion):
    assert questions(confusion) == []
