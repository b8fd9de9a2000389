"""Phrases and contractions, looked up and compared."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.errors import WordfitError
from wordfit.explore.comparison import compare
from wordfit.explore.headwords import UnknownWordError
from wordfit.service import hints
from wordfit.service.settings import Settings


@pytest.mark.parametrize(
    ("usual", "other", "relation"),
    [
        ("heavy rain", "strong rain", "adjective-noun"),
        ("make a decision", "do a decision", "verb-noun"),
        ("make that mistake", "do that mistake", "verb-noun"),
        ("give advice", "give advices", "verb-noun"),
        ("prices rise", "prices raise", "subject-verb"),
        ("traffic jam", "car jam", "noun-noun"),
        ("rise sharply", "rise strongly", "adverb-verb"),
        ("deeply regret", "highly regret", "adverb-verb"),
        ("highly unlikely", "strongly unlikely", "adverb-adjective"),
        ("fall asleep", "drop asleep", "verb-adjective"),
        ("depend on", "depend of", "pattern"),
        ("afraid of dogs", "afraid from dogs", "pattern"),
        ("enjoy swimming", "enjoy to swim", "pattern"),
        ("on foot", "by foot", "pattern"),
        ("much information", "many informations", "pattern"),
    ],
)
def test_every_relation_is_counted(dictionary, usual, other, relation):
    first, second = compare([usual, other], dictionary)
    assert (first.relation, second.relation) == (relation, relation)
    assert first.count > 3 * second.count
    assert first.mistake is None


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("did a mistake", "made a mistake"),
        ("an economical crisis", "an economic crisis"),
        ("give advices", "give advice"),
        ("many informations", "much information"),
        ("an advice", "advice"),
        ("prices raise", "prices rise"),
        ("Depends of", "depends on"),
        ("listen music", "listen to music"),
        ("discuss about the plan", "discuss the plan"),
        ("arrive to Madrid", "arrive in Madrid"),
        ("in the other hand", "on the other hand"),
        ("rise sharp", "rise sharply"),
    ],
)
def test_a_wrong_phrase_gets_its_fix_unless_hints_are_on(dictionary, wrong, right):
    facts, entries = compare([wrong], dictionary), dictionary.look_up(wrong)
    assert right in facts[0].mistake.right
    assert (entries[0].word_class, entries[0].mistakes) == ("phrase", (facts[0].mistake,))
    assert compare([right if " " in right else f"some {right}"], dictionary)[0].mistake is None

    [hinted] = hints.comparison(facts, Settings(hints=True))
    assert (hinted.mistake, hinted.example, hinted.listed) == (None, None, None)
    assert all(e.word_class != "phrase" and not e.mistakes for e in hints.entries(entries, Settings(hints=True)))


@pytest.mark.parametrize("sound", ["off course", "married to", "get boring", "falling prices", "smoking harms"])
def test_a_phrase_with_a_sound_reading_is_not_called_wrong(dictionary, sound):
    assert compare([sound], dictionary)[0].mistake is None


def test_a_count_says_what_was_counted(dictionary):
    make, do = compare(["make a big mistake", "do a big mistake"], dictionary)
    assert (make.counted, do.counted) == ('"make" with the object "mistake"', '"do" with the object "mistake"')
    crisis, hand = compare(["cause an economical crisis", "on the other hand"], dictionary)
    assert crisis.counted == '"economical" describing "crisis"'
    assert (hand.count, hand.counted, hand.listed) == (None, None, "on the other hand")


@pytest.mark.parametrize(
    ("typed", "word", "phrase"),
    [
        ("Heavy rain", "rain", "heavy rain"),
        ("made mistakes", "mistake", "make a mistake"),
        ("afraid of", "afraid", "afraid of something"),
    ],
)
def test_a_phrase_leads_to_its_place_in_an_entry(dictionary, typed, word, phrase):
    about, entry, *_ = dictionary.look_up(typed)
    assert about.word_class == "phrase"
    assert phrase in about.senses[0].definition
    assert (entry.word, entry.senses[0].partners[0].phrase) == (word, phrase)


def test_an_unlisted_phrase_gets_its_words(dictionary):
    about, *entries = dictionary.look_up("purple mistake")
    assert "does not list" in about.senses[0].definition
    assert [entry.word for entry in entries] == ["mistake", "purple"]
    with pytest.raises(UnknownWordError, match="heavy"):
        dictionary.look_up("haevy rain")


@pytest.mark.parametrize(
    ("typed", "full"), [("don't", '"do not"'), ("Won’t", '"will not"'), ("it's", '"it has"'), ("i'd", '"I would"')]
)
def test_a_contraction_is_spelt_out(dictionary, typed, full):
    [entry] = dictionary.look_up(typed)
    assert full in entry.senses[0].definition


WORDS = "a an the to of on up that her you is not many advices make making rain heavy well rise I , - ~ | ~s 3 don't"


@given(words=st.lists(st.sampled_from(WORDS.split()), max_size=5))
def test_any_words_give_an_answer_or_a_message(dictionary, words):
    typed = " ".join(words)
    for ask in (lambda: dictionary.look_up(typed), lambda: compare([typed], dictionary)):
        try:
            assert ask()
        except WordfitError as error:
            assert "\n" not in str(error)
