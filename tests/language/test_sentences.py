import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordfit.language.sentences import MAX_WORDS, sentence_spans
from wordfit.language.tidy import source_offsets, tidy

PROSE = st.text("ab I.!?\"' \n\r\t\xa0\xad’😀", max_size=60)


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


def test_an_endless_sentence_is_cut():
    text = "word " * (2 * MAX_WORDS + 1)
    assert [len(text[start:end].split()) for start, end in sentence_spans(text)] == [MAX_WORDS, MAX_WORDS, 1]


@given(PROSE)
def test_every_visible_character_is_in_exactly_one_sentence(text):
    assert "".join("".join(text[start:end].split()) for start, end in sentence_spans(text)) == "".join(text.split())


@given(PROSE)
def test_each_tidy_letter_maps_back_to_itself(text):
    pairs = list(zip(tidy(text), source_offsets(text), strict=True))
    assert all(text[at].lower() == letter.lower() for letter, at in pairs if letter.isalpha())
