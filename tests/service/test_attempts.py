import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.service.attempts import Attempt, judge
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences

WITH_HINTS = Preferences(Settings(engine="light", hints=True))


@pytest.fixture(scope="module")
def verdict():
    """A bar stands before the marked word."""
    service = Service()

    def verdict(before, after):
        attempt = Attempt(before.replace("|", ""), before.index("|"), after, before.index("|"))
        found = judge(attempt, service, WITH_HINTS)
        return found if isinstance(found, str) else [fix.phrase for fix in found.suggestions]

    return verdict


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("I |did a mistake.", "I made a mistake.", ["made a mistake"]),
        ("He gave a |small speech.", "He gave a brief speech.", ["brief speech"]),
        ("We discussed |about the plan.", "We discussed the plan.", ["discussed the plan"]),
        (
            "I |did a mistake in the test we had on monday",
            "I made a mistake in the test we had today.",
            ["made a mistake"],
        ),
        ("I |did a mistake.", "I make a mistake.", "almost"),
        ("It is an |expensive price.", "It is an high price.", "almost"),
        ("I |did a mistake.", "I did a mistake.", "marked"),
        ("We had |strong rain.", "We had big rain.", "marked"),
        ("I |did a mistake.", "I maked a mistake.", "unsure"),
        ("I |did a mistake.", "I made a cake.", "unsure"),
        ("I |did a mistake.", "I a mistake.", "unsure"),
        ("I |did a mistake.", "", "unsure"),
        ("I |did a mistake. I made a mistake.", "I ate a mistake. I made a mistake.", "unsure"),
        ("I |made a mistake.", "I made a mistake.", "unsure"),
    ],
)
def test_an_attempt_is_right_only_if_it_is_a_fix(verdict, before, after, expected):
    assert verdict(before, after) == expected


@given(st.from_regex(r"[a-z]{0,8}( [a-z]{1,4})?", fullmatch=True))
def test_no_other_word_is_right(verdict, words):
    assert isinstance(verdict("We had |strong rain.", f"We had {words} rain."), str) == (words.strip() != "heavy")
