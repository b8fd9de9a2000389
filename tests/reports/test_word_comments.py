import io
from dataclasses import replace
from itertools import pairwise

import docx
import pytest
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml.ns import qn
from hypothesis import given, settings
from hypothesis import strategies as st
from report_samples import REASON, essay, finding, paragraph, run, text_box, word_bytes

from wordfit.explore.examples import example_for
from wordfit.reports.word_comments import commented_copy
from wordfit.reports.word_file import WordFile


def commented(data, hints=False):
    word_file = WordFile(data)
    return commented_copy(word_file, essay(word_file.text, "docx", hints=hints))


def comments(data):
    """Each comment's author and text, and the words that it covers."""
    document = docx.Document(io.BytesIO(data))
    covered, opened = {}, set()
    for element in document.element.body.iter(*map(qn, ("w:t", "w:commentRangeStart", "w:commentRangeEnd"))):
        if element.tag == qn("w:t"):
            covered |= {number: covered.get(number, "") + element.text for number in opened}
        else:
            opened ^= {int(element.get(qn("w:id")))}
    references = sorted(map(int, document.element.xpath("//w:commentReference/@w:id")))
    assert not opened
    assert references == [comment.comment_id for comment in document.comments]
    return [(comment.author, comment.text, covered[comment.comment_id]) for comment in document.comments]


def letters(data):
    """Each letter, and whether it is bold."""
    return [
        (letter, run.bold)
        for block in docx.Document(io.BytesIO(data)).paragraphs
        for run in block.runs
        for letter in run.text
    ]


def test_a_comment_gives_the_fix_and_the_reason():
    [(author, text, word)] = comments(commented(word_bytes(paragraph(run("He gave a small speech.")))))
    assert (author, word) == ("Wordfit", "small")
    assert text.splitlines()[:3] == ['"small speech" sounds unnatural.', "Try: short speech", REASON]


def test_a_comment_ends_with_a_credited_example():
    example = example_for("heavy rain", "adjective-noun")
    word_file = WordFile(word_bytes(paragraph(run("strong rain"))))
    checked = replace(essay(word_file.text, "docx"), findings=[finding(0, 6, "strong", "rain", "heavy")])
    [(_, text, _)] = comments(commented_copy(word_file, checked))
    assert text.endswith(f"Example: {example.text} ({example.credit})")


def test_hints_withhold_the_fix():
    [(_, text, _)] = comments(commented(word_bytes(paragraph(run("a small speech"))), hints=True))
    assert "better word" in text
    assert "short" not in text


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.sets(st.integers(1, 28), max_size=8), st.booleans())
def test_however_runs_are_split_comments_cover_the_word_and_change_nothing(cuts, one_run):
    text = "small 😀 talks, a small small"
    parts = [text[start:end] for start, end in pairwise([0, *sorted(cuts), len(text)])]
    if one_run:
        texts = "".join(f'<w:t xml:space="preserve">{part}</w:t>' for part in parts)
        content = [f"<w:r><w:rPr><w:b/></w:rPr><w:tab/>{texts}<w:br/></w:r>"]
    else:
        content = [run(part, "<w:b/>" * (index % 2)) for index, part in enumerate(parts)]
    original = word_bytes(paragraph(*content))
    copy = commented(original)
    assert [word for _, _, word in comments(copy)] == ["small"] * 3
    assert letters(copy) == letters(original)


def test_an_insertion_stays_tracked():
    copy = commented(word_bytes(paragraph(run("a "), f"<w:ins>{run('very small')}</w:ins>", run(" speech"))))
    assert [word for _, _, word in comments(copy)] == ["small"]
    assert docx.Document(io.BytesIO(copy)).element.xpath("//w:ins//w:t/text()") == ["very ", "small"]


def test_a_text_box_is_commented_from_outside():
    copy = commented(word_bytes(paragraph(text_box("a small speech"))))
    assert len(comments(copy)) == 1
    assert not docx.Document(io.BytesIO(copy)).element.xpath("//w:txbxContent//w:commentReference")


def test_earlier_comments_are_kept_and_not_repeated():
    document = docx.Document(io.BytesIO(word_bytes(paragraph(run("a small speech")))))
    document.add_comment(document.paragraphs[0].runs, "Good.", author="Teacher")
    document.save(original := io.BytesIO())
    once = commented(original.getvalue())
    assert [(author, words) for author, _, words in comments(once)] == [
        ("Teacher", "a small speech"),
        ("Wordfit", "small"),
    ]
    assert comments(commented(once)) == comments(once)


def test_a_clean_copy_says_what_was_not_checked():
    [(_, text, _)] = comments(commented(word_bytes(paragraph(run("All is well.")))))
    assert "word choice only" in text


def edited(data, change):
    document = docx.Document(io.BytesIO(data))
    change(document, *document.comments)
    document.save(saved := io.BytesIO())
    return saved.getvalue()


def test_a_recheck_with_hints_leaves_no_earlier_answer():
    answered = commented(word_bytes(paragraph(run("a small speech"))))
    [(_, text, word)] = comments(commented(answered, hints=True))
    assert word == "small"
    assert "better word" in text
    assert "short" not in text
    assert comments(commented(commented(answered, hints=True))) == comments(answered)


def test_a_recheck_drops_the_comment_on_a_word_that_was_fixed():
    def fix(document, _):
        document.element.xpath("//w:t[.='small']")[0].text = "brief"

    copy = edited(commented(word_bytes(paragraph(run("a small speech")))), fix)
    [(_, text, _)] = comments(commented(commented(copy)))
    assert "nothing to mark" in text


def add_a_line(_, comment):
    comment.add_paragraph("See me about this.")


def add_a_reply(document, comment):
    comment.paragraphs[-1]._p.set(qn("w14:paraId"), "0A0A0A0A")
    threads = Part(PackURI("/word/commentsExtended.xml"), "application/xml", b'<a paraIdParent="0A0A0A0A"/>')
    document.part.relate_to(threads, "http://schemas.microsoft.com/office/2011/relationships/commentsExtended")


@pytest.mark.parametrize(("change", "added"), [(add_a_line, ["See me about this."]), (add_a_reply, [])])
def test_an_old_comment_that_a_teacher_used_stays_without_its_answer(change, added):
    copy = commented(edited(commented(word_bytes(paragraph(run("a small speech")))), change), hints=True)
    (_, old, _), _ = comments(copy)
    assert old.splitlines() == ['"small speech" sounds unnatural.', *added]
    first, _ = docx.Document(io.BytesIO(copy)).comments
    assert added or first.paragraphs[-1]._p.get(qn("w14:paraId")) == "0A0A0A0A"
