"""The errors that Wordfit exists to find, in whatever plain sentence they stand."""

import pytest
from corrections import corrected

from recipes.marked import marks_in, unmarked
from wordfit.checker.writing import applied

LECTURE = [
    "He gave a [small>short] speech.",
    "I need a [strong>powerful] computer for my work.",
    "Our town has a [big>long] history.",
    "She has a [large>extensive|wide|broad|deep] knowledge of art.",
    "[Deep>Kind|Best] regards, John Smith",
    "The company had [great>high] turnover, which was noticeable in this market.",
    "It includes articles about ancient Greek [sightseeings>sights|sites] such as the Acropolis.",
]
ACTIONS = [
    "gave a [small>short] speech",
    "[did>made] a mistake",
    "[made>did] the homework",
    "paid a [cheap>low] price",
    "walked in [strong>heavy] rain",
    "[lost>missed] the bus",
    "[made>took] a photo",
    "[said>told] a lie",
    "drank [powerful>strong] coffee",
    "depended [of>on] the weather",
    "discussed [about >]the problem",
    "listened [>to ]music",
    "arrived [to>at] the station",
    "was afraid [from>of] dogs",
    "asked for some [informations>information]",
    "bought new [furnitures>furniture]",
    "saw a [sharply>sharp] increase",
    "wanted to [success>succeed]",
    "worked very [hardly>hard]",
    "took [place>part] in a competition",
]
FRAMES = [
    "My uncle {} at the wedding.",
    "Yesterday I {}.",
    "She {} last week.",
    "He {} in class.",
    "I remember that my friend {} that day.",
    "When he was young, my brother {}.",
    "The new student {}, and nobody was surprised.",
    "Last year Maria {} again.",
    "It is true that our teacher {}.",
    "After dinner my father {} and went to bed.",
]


def mended(marked):
    [(start, end, fixes, _)] = marks_in(marked)
    text = unmarked(marked)
    return {text[:start] + fix + text[end:] for fix in fixes}


def mends(checker, marked):
    """With no other change."""
    return corrected(checker, unmarked(marked)) in mended(marked)


def finds(checker, marked):
    text = unmarked(marked)
    return any(applied(text, finding.suggestions[0].edits) in mended(marked) for finding in checker.check(text))


@pytest.mark.parametrize("marked", LECTURE)
def test_the_lectures_examples_are_mended(checker, marked):
    assert mends(checker, marked)


def test_classic_errors_are_mended_in_any_sentence_and_the_full_engine_loses_none(light, full):
    sentences = [frame.format(action) for action in ACTIONS for frame in FRAMES]
    missed_by_light, missed_by_full = ({s for s in sentences if not mends(engine, s)} for engine in (light, full))
    assert len(missed_by_light) <= 0.05 * len(sentences), missed_by_light
    assert len(missed_by_full) <= 0.02 * len(sentences), missed_by_full
    assert [s for s in sentences if finds(light, s) and not finds(full, s)] == []
