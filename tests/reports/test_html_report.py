from dataclasses import replace

import lxml.html
import pytest
from report_samples import REASON, essay, finding

from wordfit.explore.examples import example_for
from wordfit.reports.confusions import lesson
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
    assert texts(tree, "//*[@id='lesson']/h3") == ["Choice of word"]
    [row] = texts(tree, "//ol[@class='chart']/li")
    assert row.startswith(f"small instead of short 2 times, in 1 essay {REASON} Written: small speech → short speech")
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


def class_findings():
    cases = [
        ("word:do>make", "did", "a mistake", "made", "Make it."),
        ("word:do>make", "does", "an effort", "makes", "Make it."),
        ("word:travel>journey", "travel", "home", "journey", "Once only."),
        ("preposition:in>on", "in", "Monday", "on", "Days."),
        ("preposition:in>on", "in", "the bus", "on", "Buses."),
        ("preposition:>to", "listen", "music", "listen to", "Listen to."),
        ("preposition:>to", "listen", "music", "listen to", "Listen to."),
        ("form:easy>easily", "easy", "done", "easily", "Once only."),
    ]
    return [replace(finding(0, 1, *case), rule=rule, kind=rule.partition(":")[0]) for rule, *case in cases]


def test_the_lesson_groups_what_recurs_by_kind_and_confusion():
    findings = class_findings()
    topics = lesson([replace(essay(""), findings=findings), replace(essay(""), findings=findings[:1])])
    assert [(topic.kind, topic.count, topic.others) for topic in topics] == [
        ("word", 4, 1),
        ("preposition", 4, 0),
        ("form", 1, 1),
    ]
    rows = [row for topic in topics for row in topic.confusions]
    assert [(row.wrong, row.right, row.count, row.essay_count, [p.note for p in row.points]) for row in rows] == [
        ("do", "make", 3, 2, ["Make it."]),
        ("in", "on", 2, 1, ["Days.", "Buses."]),
        ("", "to", 2, 1, ["Listen to."]),
    ]
    assert rows[0].points[0].cases == [("did a mistake", "made a mistake"), ("does an effort", "makes an effort")]


def test_hints_are_charted_by_the_marked_word():
    topics = lesson([replace(essay(""), findings=[found.as_hint() for found in class_findings()])])
    rows = [row for topic in topics for row in topic.confusions]
    assert [(row.wrong, row.right, row.count) for row in rows] == [("in", None, 2), ("", None, 2), ("do", None, 2)]
    assert all(point.note is point.example is point.cases[0][1] is None for row in rows for point in row.points)


def test_a_count_names_the_words_that_were_counted():
    found = finding(0, 4, "make", "a deep crisis", "cause", key="make crisis", fix_key="cause crisis")
    text = page(replace(essay("make a deep crisis"), findings=[found])).text_content()
    assert '"cause" with "crisis" appears 120 times (in any form), and "make" with "crisis" is very rare' in text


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
