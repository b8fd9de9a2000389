"""A fix is grammatical, or is not offered."""

import pytest

from recipes.marked import marks_in, unmarked
from wordfit.checker.findings import Edit
from wordfit.checker.writing import applied
from wordfit.language.rewriting import rewritten, text_edits


def rewrite(light, marked):
    [(start, end, [fix], _)] = marks_in(marked)
    [sentence] = light._sentences.read([unmarked(marked)]).sentences
    first, last = (sum(at < offset for at in sentence.parse.starts) for offset in (start, end))
    changes = rewritten(
        sentence, first, last, tuple(fix.split()), light._sentences.known.patterns.is_uncountable, False
    )
    return changes and applied(sentence.parse.text, [Edit(*edit) for edit in text_edits(sentence, changes[1])])


@pytest.mark.parametrize(
    ("marked", "expected"),
    [
        ("Country A [reached>achieved] its aim.", "Country A achieved its aim."),
        ("We listened to music [in>at] the night.", "We listened to music at night."),
        ("We went there [with>by] a bus.", "We went there by bus."),
        ("The wall was hit [from>by] a bus.", "The wall was hit by a bus."),
        ("A [big>enormous] dog barked.", "An enormous dog barked."),
        ("He [said>told] to me a lie.", "He told me a lie."),
        ("Prices are more and more [expensive>high].", "Prices are higher and higher."),
        ("More [expensive>high] prices came.", "Higher prices came."),
        ("The rain got [stronger>heavier] and stronger.", "The rain got heavier and heavier."),
        ("There is a [big>heavy] traffic today.", "There is heavy traffic today."),
        ("They [make>do] their homeworks.", "They do their homework."),
        ("These [informations>information] are useful.", "This information is useful."),
        ("There were many [advices>advice] in it.", "There was a lot of advice in it."),
        ("How many [luggages>luggage] do you have?", "How much luggage do you have?"),
        ("[An>] advice would help.", "Advice would help."),
        ("What did you discuss [about>]?", "What did you discuss?"),
        ("We discussed [about>] it.", "We discussed it."),
        ("I listen [>to]music.", "I listen to music."),
        ("[>on]Monday we met.", "On Monday we met."),
        ("They [grew Tom up>raised tom] alone.", "They raised Tom alone."),
    ],
)
def test_what_must_agree_with_a_fix_is_mended(light, marked, expected):
    assert rewrite(light, marked) == expected


@pytest.mark.parametrize(
    "marked",
    [
        "She gave me two [advices>advice].",
        "He [told>said] me the truth.",
        "She [said>told] that it was late.",
        "It cost [billion>billions of] of dollars.",
        "He has a large [amount>number] of experience.",
    ],
)
def test_a_fix_that_cannot_be_made_grammatical_is_refused(light, marked):
    assert rewrite(light, marked) is None
