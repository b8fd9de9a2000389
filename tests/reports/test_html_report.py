from dataclasses import replace

import lxml.html
import pytest
from report_samples import REASON, essay, finding

from wordfit.explore.examples import example_for
from wordfit.reports.confusions import confusions
from wordfit.reports.html_report import html_report
from wordfit.reports.results import Problem, Results


def page(*essays, **problems):
    return lxml.html.fromstring(html_report(Results(list(essays), **problems)))


def texts(tree, path):
    return [" ".join(element.text_content().split()) for element in tree.xpath(path)]


def test_a_marked_word_opens_its_advice():
    tree = page(essay("He gave a small speech.\n\nWe clapped."))
    [mark] = tree.xpath("//mark[@tabindex=0]")
    advice = tree.get_element_by_id(mark.get("aria-controls"))
    assert mark.text == "small"
    assert REASON in advice.text_content()
    assert "Try short speech" in advice.text_content()
    advice.drop_tree()
    assert [paragraph.text_content() for paragraph in tree.xpath("//article//p")] == [
        "He gave a small speech.",
        "We clapped.",
    ]


def test_a_fix_has_a_credited_example():
    example = example_for("heavy rain", "adjective-noun")
    checked = replace(essay("strong rain"), findings=[finding(0, 6, "strong", "rain", "heavy")])
    assert texts(page(checked), "//*[@class='example']") == [f"Example: {example.text} ({example.credit})"]


def test_a_class_gets_a_table_and_a_chart_but_no_private_path(tmp_path):
    folder = tmp_path / "private" / "7B"
    tree = page(
        essay("A small speech, small talk.", name=folder / "Ana.txt"),
        essay("All is well.", name=folder / "late" / "Bo.txt"),
        failures=[Problem(folder / "Cy.docx", "It is damaged.")],
    )
    assert texts(tree, "//h1") == ["7B"]
    assert texts(tree, "//tbody/tr") == ["Ana.txt 5 2 40.0", "late/Bo.txt 3 0 0.0"]
    assert texts(tree, "//ol[@class='chart']/li") == [
        "small instead of short Written: small speech 2 times, in 1 essay"
    ]
    assert texts(tree, "//section[@class='problems']//li") == ["Cy.docx: It is damaged."]
    assert "private" not in tree.text_content()


def test_hints_leave_the_fix_out_of_the_whole_file():
    hinted = essay("A small speech, a small speech.", hints=True)
    report = html_report(Results([hinted, hinted]))
    assert "better word" in report
    assert "short" not in report


def test_a_clean_report_says_what_was_not_checked():
    assert "word choice only" in page(essay("All is well.")).text_content()


def test_the_writers_text_stays_text_and_the_page_loads_nothing():
    source = "<script>alert(1)</script> [a](b) <img src=x> \x1b[31m {7*7} small"
    checked = essay(source, name='<img src="x">.txt')
    checked = replace(checked, findings=[replace(checked.findings[0], pair="small <img src=x>")])
    tree = page(checked, checked)
    assert len(tree.xpath("//script")) == 1
    assert not tree.xpath("//*[@src] | //link | //a[not(starts-with(@href, '#'))]")
    assert source.replace("\x1b", "␛") in tree.text_content()


def test_a_confusion_spans_tenses_and_partners():
    findings = [
        finding(0, 1, "did", "a mistake", "made", key="do mistake", fix_key="make mistake"),
        finding(0, 1, "does", "an effort", "makes", key="do effort", fix_key="make effort"),
        finding(0, 1, key="long travel", fix_key="long journey"),
    ]
    counted = confusions([replace(essay(""), findings=findings), replace(essay(""), findings=findings[:1])])
    assert [(row.wrong, row.right, row.count, row.essay_count) for row in counted] == [
        ("do", "make", 3, 2),
        ("travel", "journey", 1, 1),
    ]
    assert counted[0].pairs == ["did a mistake", "does an effort"]


def test_hints_are_charted_by_the_marked_word():
    findings = [
        finding(0, 1, "did", "a mistake", key="do mistake"),
        finding(0, 1, "does", "an effort", key="do effort"),
        finding(0, 1, "travels", key="long travel"),
    ]
    counted = confusions([replace(essay(""), findings=[found.as_hint() for found in findings])])
    assert [(row.wrong, row.right, row.count) for row in counted] == [("do", None, 2), ("travel", None, 1)]


WRAPPED = "We went to the sea and we all\nswam there for many hours.\nThen we had to go back home\nby bus."


@pytest.mark.parametrize(
    ("format", "source", "outline"),
    [
        (
            "text",
            "My trip\r\nWe went to the sea. It was warm.\r\nWe left.",
            "p My trip|p We went to the sea. It was warm.|p We left.",
        ),
        ("text", WRAPPED, "p " + WRAPPED.replace("\n", " ")),
        (
            "markdown",
            "# A\n\nb\n\n## C\n- d\n- e\n\n  f\n\n3. g\n4. h\n\ni",
            "h3 A|p b|h4 C|li d|li e|goes-on f|3 g|4 h|p i",
        ),
        ("html", "<h1>A</h1>b<ul><li>c<li>d</ul>e", "h3 A|p b|li c|li d|p e"),
        ("latex", r"\section{A} b \begin{itemize}\item c \end{itemize} d", "h4 A|p b|li c|p d"),
    ],
)
def test_an_essay_keeps_its_outline(format, source, outline):
    blocks = page(essay(source, format)).xpath("//div[@class='essay']//*[@dir]")
    kinds = [block.get("value") or block.get("class") or block.tag for block in blocks]
    assert (
        "|".join(f"{kind} {' '.join(block.text.split())}" for kind, block in zip(kinds, blocks, strict=True)) == outline
    )
