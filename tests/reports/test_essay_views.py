import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import essay

from wordfit.formats import FORMATS


@pytest.mark.parametrize(
    ("format", "source", "sentence"),
    [
        ("text", "Hello.\r\nHe gave a small speech. Bye.", ("He gave a ", "small", " speech.")),
        ("text", "See www.example.org for a small speech.", ("See www.example.org for a ", "small", " speech.")),
        ("markdown", "# Title\n\nA *small* [speech](x) on `x`.", ("A ", "small", " speech on `x`.")),
        ("markdown", "A small mis-\ntake.", ("A ", "small", " mistake.")),
        ("html", "<p>Caf&eacute;: a <b>small</b> speech.</p>", ("Café: a ", "small", " speech.")),
        ("latex", r"Yes\footnote{A \emph{small} speech.} it is.", ("A ", "small", " speech.")),
    ],
)
def test_a_sentence_is_shown_without_markup(format, source, sentence):
    checked = essay(source, format)
    assert checked.sentence(checked.findings[0]) == sentence


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_and_columns_count_from_one(line_end):
    checked = essay(f"One\ftwo.{line_end}{line_end}😀 small")
    assert checked.position(checked.findings[0].start) == (3, 3)


def test_a_word_file_counts_paragraphs():
    checked = essay("One\u2028two.\n\nA small speech.\n\n", "docx")
    assert checked.position(checked.findings[0].start) == (2, 3)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.lists(st.sampled_from(["small ", "speech. ", "😀 ", "\n", "\r\n", "\n\n"]), max_size=12).map("".join),
    st.sampled_from([format for format in FORMATS if format != "notebook"]),
)
def test_paragraphs_hold_every_word_and_mark_every_finding(source, format):
    checked = essay(source, format)
    paragraphs = [paragraph.pieces for paragraph in checked.paragraphs()]
    texts = ["".join(text for text, _ in paragraph) for paragraph in paragraphs]
    assert all(text.strip() for text in texts)
    assert " ".join(texts).split() == source.split()
    marked = [(text, finding) for paragraph in paragraphs for text, finding in paragraph if finding]
    assert marked == [("small", finding) for finding in checked.findings]
