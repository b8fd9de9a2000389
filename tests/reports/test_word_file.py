import io
import struct
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import paragraph, run, text_box, word_bytes

from wordfit.errors import WordfitError
from wordfit.reports.word_file import MAX_MARKUP, MAX_PARTS, MAX_UNPACKED_BYTES, WordFile

PLAIN = word_bytes(paragraph(run("He gave a small speech.")))


def cell(text):
    return f"<w:tc>{paragraph(run(text))}</w:tc>"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (paragraph(run("a sm"), run("all", "<w:b/>"), run(" "), run("speech")), "a small speech"),
        (paragraph(run("one")) + paragraph() + paragraph(run(" ")) + paragraph(run("two")), "one\n\ntwo"),
        (f"<w:tbl><w:tr>{cell('small')}{cell('speech')}</w:tr></w:tbl>", "small\n\nspeech"),
        (paragraph(run("a "), f"<w:ins>{run('small ')}</w:ins>", run("speech")), "a small speech"),
        (paragraph(run("a "), "<w:del><w:r><w:delText>big</w:delText><w:tab/></w:r></w:del>", run("day")), "a day"),
        (paragraph(f"<w:moveFrom>{run('b')}</w:moveFrom>", run("a"), f"<w:moveTo>{run('b')}</w:moveTo>"), "ab"),
        (paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("small ")) + paragraph(run("speech")), "small speech"),
        (paragraph("<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>", run("the end")), "the end"),
        (paragraph(run("a "), f"<w:hyperlink>{run('link')}</w:hyperlink>"), "a link"),
        (f"<w:sdt><w:sdtContent>{paragraph(run('a form'))}</w:sdtContent></w:sdt>", "a form"),
        (paragraph("<w:r><w:instrText>PAGE</w:instrText></w:r>", run("7")), "7"),
        (paragraph(run("hidden", "<w:vanish/>"), run("seen", '<w:vanish w:val="0"/>')), "seen"),
        (paragraph("<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr><w:r><w:t>a</w:t><w:tab/><w:t>b</w:t></w:r>"), "a\tb"),
        (paragraph("<w:r><w:t>sm</w:t><w:softHyphen/><w:t>all</w:t><w:br/><w:t>b</w:t></w:r>"), "small\u2028b"),
        (paragraph(run("a small "), text_box("A caption."), run("speech")), "a small speech\n\nA caption."),
    ],
)
def test_reads_what_word_shows(body, text):
    assert WordFile(word_bytes(body)).text == text + "\n\n"


def test_a_paragraph_for_each_pasted_line_is_read_as_lines():
    heading = paragraph('<w:pPr><w:pStyle w:val="Heading1"/></w:pPr>', run("A day at school"))
    lines = [paragraph(run(line)) for line in ("He gave a small", "speech to us.", "We all clapped", "", "and left.")]
    table = f"<w:tbl><w:tr>{cell('it was small')}{cell('speech is free.')}</w:tr></w:tbl>"
    assert WordFile(word_bytes(heading, *lines, table)).text.split("\n\n")[:-1] == [
        "A day at school",
        "He gave a small \nspeech to us.",
        "We all clapped",
        "and left.",
        "it was small",
        "speech is free.",
    ]


def with_parts(parts, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO(PLAIN)
    with zipfile.ZipFile(data, "a", method, compresslevel=1) as archive:
        for name, chunks in parts.items():
            with archive.open(name, "w") as part:
                part.writelines(chunks)
    return data.getvalue()


@pytest.mark.parametrize(
    "parts",
    [
        {"word/media/image.png": [bytes(1_000_000)] * (MAX_UNPACKED_BYTES // 1_000_000)},
        {"word/any.name": [b"<a/>" * MAX_MARKUP]},
        {"word/media/image.bmp": [("<a/>" * MAX_MARKUP).encode("utf-16")]},
        {f"{number}.xml": [] for number in range(MAX_PARTS)},
    ],
    ids=["bytes", "tags", "tags as a picture", "parts"],
)
def test_refuses_a_zip_bomb(parts):
    with pytest.raises(WordfitError, match="too large"):
        WordFile(with_parts(parts))


def test_a_grey_picture_is_not_taken_for_tags():
    assert "speech" in WordFile(with_parts({"word/media/image.bmp": [b"BM", b"<=" * MAX_MARKUP]})).text


def understated():
    data = bytearray(with_parts({"word/media/image.png": [bytes(1_000_000)]}))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 10)
    return bytes(data)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"He gave a small speech.",
        b"\xd0\xcf\x11\xe0" + bytes(600),
        PLAIN[:-200],
        understated(),
        with_parts({"extra": [b"text"]}, zipfile.ZIP_BZIP2),
    ],
    ids=["empty", "text", "password", "cut short", "wrong size", "bzip2"],
)
def test_says_what_to_do_with_a_damaged_file(data):
    with pytest.raises(WordfitError, match="save it again"):
        WordFile(data)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.integers(0, len(PLAIN) - 1), st.integers(1, 255))
def test_a_changed_byte_is_refused_or_harmless(at, flip):
    data = bytearray(PLAIN)
    data[at] ^= flip
    try:
        assert WordFile(bytes(data)).text == "He gave a small speech.\n\n"
    except WordfitError as error:
        assert "Word file" in str(error)
