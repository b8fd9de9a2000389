import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markup_samples import MARKUP, assert_sound_map, fill, saved

from wordfit.formats import FORMATS
from wordfit.formats.extract import extract
from wordfit.formats.prose import PLACEHOLDER

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
WORDS = st.text("abcdefgh", min_size=2, max_size=6)
SCRAPS = [*"\\{}[]()<>$%&#*_`~=|:@/\"'!-+. \t\r\n\0\ud800é😀\ufeff", "\n\n", "word", "```", "<!--", "-->", "<code>"]
SCRAPS += ["\\footnote{", "\\begin{align}", "&amp;", "[fn::", "#emph[", "#f(", ".. ", "::", "![", "](", "://", "\n* "]


@pytest.mark.parametrize("format", FORMATS)
@seeded
@given(data=st.data())
def test_each_prose_word_maps_back_to_the_same_source_text(format, data):
    markup, words, blocks = MARKUP[format], [], []
    for _ in range(data.draw(st.integers(1, 3))):
        block = "word"
        words.append("word")
        for word in data.draw(st.lists(WORDS, max_size=6)):
            template = data.draw(st.sampled_from(("@@", *markup.inline, *markup.code)))
            block += data.draw(st.sampled_from([" ", "\n", ", ", " 😀 ", " « "])) + fill(template, word)
            words += [] if template in markup.code else [word]
        blocks.append(fill(data.draw(st.sampled_from(markup.paragraphs)), block))
    text = fill(markup.page, "\n\n".join(blocks)).replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"])))
    source = data.draw(st.sampled_from(["", "\ufeff"])) + saved(format, text)

    prose = extract(source, format)
    found = [word for word in re.finditer(r"\w+", prose.text) if word[0] != PLACEHOLDER]
    assert [word[0] for word in found] == words
    for word in found:
        start, end = prose.to_source(*word.span())
        assert source[start:end] == word[0]
        assert prose.from_source(start) == word.start()
        assert prose.can_replace(*word.span())


@pytest.mark.parametrize("format", FORMATS)
@seeded
@given(scraps=st.lists(st.sampled_from(SCRAPS), max_size=40))
def test_the_map_is_sound_on_broken_markup(format, scraps):
    assert_sound_map(saved(format, "".join(scraps)), format)


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("opener", ["{", "[", "> ", "<b>", "\\footnote{", "#f([", "[fn::", "![", "\0", "\ud800"])
def test_prose_after_deep_nesting_and_odd_characters_is_read(format, opener):
    assert "last words" in extract(saved(format, opener * 3000 + "\n\nlast words"), format).text


@pytest.mark.parametrize(
    ("format", "source", "word", "written"),
    [
        ("html", "a caf&eacute; b", "café", "caf&eacute;"),
        ("latex", r"a na\"{\i}ve b", "naïve", r"na\"{\i}ve"),
        ("notebook", saved("notebook", "😀\n*café*"), "café", r"caf\u00e9"),
    ],
)
def test_a_word_with_an_escape_maps_to_all_of_it(format, source, word, written):
    prose = extract(source, format)
    span = re.search(word, prose.text).span()
    assert source[slice(*prose.to_source(*span))] == written
    assert prose.can_replace(*span)
