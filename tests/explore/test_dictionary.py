import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.errors import WordfitError
from wordfit.explore.comparison import compare
from wordfit.explore.headwords import UnknownWordError
from wordfit.explore.neighbours import analogy, similar
from wordfit.explore.store import plain_senses


def words_of(sense):
    return [partner.word for partner in sense.partners]


@pytest.mark.parametrize(
    ("word", "partners"),
    [
        ("bank", ["rob", "steep"]),
        ("interest", ["keen", "earn"]),
        ("speech", ["deliver", "everyday"]),
        ("raise", ["price", "child", "question"]),
    ],
)
def test_senses_are_kept_apart(dictionary, word, partners):
    senses = dictionary.look_up(word)[0].senses
    homes = [next(sense.definition for sense in senses if partner in words_of(sense)) for partner in partners]
    assert len(set(homes)) == len(partners)


@pytest.mark.parametrize(
    ("word", "sentence", "meaning"),
    [
        ("port", "the port they served us was deliciously sweet", "wine"),
        ("port", "The ship left the port at dawn.", "ships"),
        ("bank", "We sat on the BANKS of the river.", "river"),
        ("banks", "The bank lent me some money.", "money"),
        ("interest", "They pay five percent interest on the loan.", "borrow"),
    ],
)
def test_the_sense_in_use_comes_first(dictionary, word, sentence, meaning):
    first, *others = dictionary.look_up(word, sentence)[0].senses
    assert meaning in first.definition
    assert first.in_use
    assert not any(sense.in_use for sense in others)


def test_an_offset_chooses_between_two_uses(dictionary):
    sentence = "The bank lent us money, and so on the very next day we all sat on the grassy bank of the river."
    first, last = (dictionary.look_up("bank", sentence, at)[0].senses[0] for at in (4, sentence.rindex("bank")))
    assert "money" in first.definition
    assert "river" in last.definition


@pytest.mark.parametrize(
    ("typed", "lemma"),
    [
        ("Speeches", "speech"),
        (" SPEECH. ", "speech"),
        ("“a speech”", "speech"),
        ("child’s", "child"),
        ("colours", "color"),
        ("heavier", "heavy"),
        ("gave up", "give up"),
        ("to take", "take"),
    ],
)
def test_any_form_finds_the_entry(dictionary, typed, lemma):
    assert dictionary.look_up(typed)[0] == dictionary.look_up(lemma)[0]


def test_a_form_of_several_words_has_several_entries(dictionary):
    assert {("see", "verb"), ("saw", "noun")} <= {(e.word, e.word_class) for e in dictionary.look_up("saw")}
    assert dictionary.look_up("saw", word_class="n")[0].word_class == "noun"


@pytest.mark.parametrize(
    ("typed", "meant"), [("speach", "speech"), ("recieve", "receive"), ("enviroment", "environment")]
)
def test_an_unknown_word_gets_the_nearest_spellings(dictionary, typed, meant):
    with pytest.raises(UnknownWordError) as caught:
        dictionary.look_up(typed)
    assert meant in caught.value.spellings[:3]


def test_an_entry_warns_of_mistakes_and_lists_none(dictionary):
    entry = dictionary.look_up("mistake")[0]
    assert ("do a mistake", "make a mistake") in [(mistake.wrong, mistake.right[0]) for mistake in entry.mistakes]
    assert next(p.word for p in entry.senses[0].partners if p.relation == "verb-noun") == "make"
    assert all("do" not in words_of(sense) for sense in entry.senses)


def test_adjectives_follow_the_sense(dictionary):
    assert dictionary.adjectives_for("rain")[0].word == "heavy"
    assert "steep" in [each.word for each in dictionary.adjectives_for("banks", "We sat on the banks of a river.")[:4]]
    assert dictionary.adjectives_for("xyzzy") == []


def test_compare(dictionary):
    wrong, right, phrasal = compare(["did a mistake", "Making mistakes", "waited for the bus"], dictionary)
    assert (wrong.pair, right.pair, phrasal.pair) == ("do mistake", "make mistake", "wait for bus")
    assert wrong.count < right.count
    assert wrong.association < 1 < right.association
    assert (wrong.example, wrong.mistake.right[0], right.mistake) == (None, "made a mistake", None)


def test_an_article_shows_that_the_first_word_is_a_verb(dictionary):
    pairs = compare(["clean the water", "clean water"], dictionary)
    assert [facts.relation for facts in pairs] == ["verb-noun", "adjective-noun"]


def test_similar_words_and_analogies(dictionary):
    assert "large" in [neighbour.word for neighbour in similar("Bigger", dictionary)[0].neighbours]
    assert analogy("dog", "puppy", "cat", dictionary)[0].word == "kitten"


@given(typed=st.text(max_size=120) | st.sampled_from(["bank", "give up"]), before=st.text(), after=st.text())
def test_any_input_gives_entries_or_a_message(dictionary, typed, before, after):
    try:
        entries = dictionary.look_up(typed, f"{before} {typed} {after}")
    except WordfitError as error:
        assert "\n" not in str(error)
    else:
        assert sum(sense.in_use for entry in entries for sense in entry.senses) <= 1


@given(data=st.data())
def test_every_word_has_a_well_formed_entry(dictionary, data):
    vocabulary = dictionary.vocabulary
    lemma = data.draw(st.sampled_from(vocabulary.lemmas[:5000]))
    for entry in dictionary.look_up(lemma, f"They saw {lemma} there."):
        for partner in (partner for sense in entry.senses for partner in sense.partners):
            assert partner.template.count("~") == 1
            assert "~" not in partner.phrase
            assert 1 <= partner.frequency <= 5


@pytest.mark.parametrize(
    ("word", "phrase", "heading", "side"),
    [
        ("afraid", "afraid of something", "Patterns", "after"),
        ("mistake", "make a mistake", 'Verbs before "mistake"', "before"),
        ("price", "prices rise", 'Verbs after "price"', "after"),
        ("rain", "rain heavily", "Adverbs", "after"),
        ("absolutely", "absolutely right", "Adjectives", "after"),
        ("advice", "a piece of advice", "With other nouns", "before"),
    ],
)
def test_partners_are_whole_phrases(dictionary, word, phrase, heading, side):
    partners = [each for entry in dictionary.look_up(word) for sense in entry.senses for each in sense.partners]
    assert (phrase, heading, side) in [(each.phrase, each.heading, each.side) for each in partners]


def test_a_noun_says_whether_it_is_counted(dictionary):
    advice = dictionary.look_up("advices")[0]
    assert (advice.senses[0].countability, advice.mistakes[0].wrong) == ("uncountable", "advices")
    assert plain_senses("advice", "n") == advice.senses
    assert plain_senses("advice", "v") == plain_senses("verdict", "n") == ()


def test_opposites_are_listed_apart(dictionary):
    [big] = similar("big", dictionary)
    assert "small" in [each.word for each in big.opposites]
    assert "small" not in [each.word for each in big.neighbours]
    assert "brown" not in [each.word for each in similar("gray", dictionary)[0].opposites]
