import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.language.sentences import MAX_WORDS, sentence_spans
from wordfit.language.tidy import source_offsets, tidy

PROSE = st.text("ab I.!?\"' \n\r\t\xa0\xad’😀-)。\u202c", max_size=60)


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rained.", "we stayed in!", "Did you?"],
        ["Dr. Lee met J. Smith in the U.S. last May.", "So did I.", "It cost 3.50, e.g. for tea."],
        ['"Stop!" she said.', 'He said, "No."', "Then he left... and came back."],
        ["A line that is\nwrapped twice\r\nhere."],
    ],
)
def test_sentences_end_where_a_reader_would_end_them(sentences):
    text = " ".join(sentences)
    assert [text[start:end] for start, end in sentence_spans(text)] == sentences


def test_a_blank_line_or_a_bullet_ends_a_sentence():
    text = "My title\r\n \r\nBuy:\n- tea\n- milk"
    assert [text[start:end] for start, end in sentence_spans(text)] == ["My title", "Buy:", "- tea", "- milk"]


@pytest.mark.parametrize(
    "marked",
    [
        "We left.|Then it rained!|so we ran?|20 of us did.|i did not",
        "It was 2010.|We left .|Mr.Lee did too",
        "See essay.txt, example.com, os.path.join, No.5, e.g.this and 3.50 for a Ph.D today.",
        "We left。|It cost 3。5 yuan！|Really？|yes",
        "We left.\u202c |\u202dIt rained.",
        "We went home\n|Small dogs barked at all of us\n|I ran",
        "we went home\n|small dogs barked at all of us there\n|i ran",
        "My holiday\n|Last year we went to the sea with my family.",
        "1)| We went home\n|2)| dogs barked\n|(c)| it rained\n|4.|We ran\n|E.| Cats hid",
        "-|We went home\n|• dogs barked",
        "Last year my brother and I visited\nLondon, where it rained so much that\nI stayed in.",
        "My uncle gave up his job when he was\n78.| Then he went to live by the sea and\nwas happy.",
        "We saw the\nQueen on a very long and rainy day in May.",
        "We spoke to Dr.\nLee about it (see page 2) for a long time.",
        "he gave a rather long\nspeech to all of us at\nthe party",
    ],
)
def test_sentences_are_found_however_they_are_typed(marked):
    text = marked.replace("|", "")
    found = [text[start:end] for start, end in sentence_spans(text)]
    assert found == [part.strip().strip("\u202c\u202d") for part in marked.split("|")]


@pytest.mark.parametrize(
    ("written", "tidied"),
    [
        ("a mis-\ntake, a mis- \r\n take, a mis\xad\ntake", "a mistake, a mistake, a mistake"),
        ("well-\nread, long-\nterm, up-to-\ndate, anti-\nEU", "well-read, long-term, up-to-date, anti-EU"),
        ("a dash -\nhere", "a dash - here"),
        ("an oﬃce proﬁt", "an office profit"),
        ("\u202aa \u200esmall\u200f talk\u202c", "a small talk"),
        ("rain，so（ｗｅ）ran 1，000 m。", "rain, so (we) ran 1,000 m."),
        ("I don`t", "I don't"),
    ],
)
def test_ways_of_typing_have_one_tidy_form(written, tidied):
    assert tidy(written) == tidied
    assert len(source_offsets(written)) == len(tidied)


def test_an_endless_sentence_is_cut():
    text = "word " * (2 * MAX_WORDS + 1)
    assert [len(text[start:end].split()) for start, end in sentence_spans(text)] == [MAX_WORDS, MAX_WORDS, 1]


@given(PROSE)
def test_every_visible_character_is_in_exactly_one_sentence(text):
    joined = "".join(text[start:end] for start, end in sentence_spans(text))
    assert re.sub(r"[\s\u202c]", "", joined) == re.sub(r"[\s\u202c]", "", text)


@given(PROSE)
def test_each_tidy_letter_maps_back_to_itself(text):
    pairs = list(zip(tidy(text), source_offsets(text), strict=True))
    assert all(text[at].lower() == letter.lower() for letter, at in pairs if letter.isalpha())
