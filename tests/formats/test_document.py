"""Real findings, through every format."""

import textwrap

import pytest
from markup_samples import MARKUP, fill, saved

from wordfit.document import Document
from wordfit.formats import FORMATS
from wordfit.formats.extract import extract

ESSAY = [
    "Last week our teacher 😀 retired. He gave a small speech. Everybody listened, and some of us cried.",
    "I did a mistake. I forgot my umbrella at home, so I had to wait at school.",
    "We had strong rain. My sister made a cake, and it was a pleasant evening.",
]
SPEECH, MISTAKE, RAIN = "He gave a small speech.", "I did a mistake.", "We had strong rain."


def findings(checker, source, format):
    document = Document(checker, source, format)
    while document.pending:
        document.advance()
    assert document.failures == []
    return document.findings()


def words(checker, source, format):
    return [source[finding.start : finding.end] for finding in findings(checker, source, format)]


def advice(found):
    return [(each.word, each.pair, each.confidence, [fix.phrase for fix in each.suggestions]) for each in found]


def written(format, inline, line_end):
    markup, blocks = MARKUP[format], []
    for index, paragraph in enumerate(ESSAY):
        block = textwrap.fill(paragraph, 23)
        for word in ("small", "mistake", "strong"):
            block = block.replace(word, fill(inline, word))
        blocks.append(fill(markup.paragraphs[-index % len(markup.paragraphs)], block))
    return saved(format, fill(markup.page, "\n\n".join(blocks)).replace("\n", line_end))


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize(("format", "inline"), [(name, inline) for name in FORMATS for inline in MARKUP[name].inline])
def test_an_essay_gives_the_same_findings_as_plain_text(light, format, inline, line_end):
    plain, source = light.check("\n\n".join(ESSAY)), written(format, inline, line_end)
    assert {"small", "did", "strong"} <= {finding.word for finding in plain}
    assert advice(findings(light, source, format)) == advice(plain)
    assert words(light, source, format) == [finding.word for finding in plain]


@pytest.mark.parametrize(
    ("format", "source", "fixed"),
    [
        ("markdown", "He gave a [*small*](small.md) speech.", "He gave a [*short*](small.md) speech."),
        ("markdown", "We had *more strong* rain.", "We had *heavier* rain."),
        ("markdown", "It was an *expensive* price.", "It was a *high* price."),
        ("latex", r"He gave a small\footnote{Very.} speech.", r"He gave a short\footnote{Very.} speech."),
        ("html", "<p>I <b>did</b>&nbsp;a\n\nmistake.", "<p>I <b>made</b>&nbsp;a\n\nmistake."),
        ("rst", f"{MISTAKE}\n{'=' * 17}", f"I made a mistake.\n{'=' * 17}"),
        ("notebook", saved("notebook", f'"é"\n\n{SPEECH}'), saved("notebook", '"é"\n\nHe gave a short speech.')),
    ],
)
def test_a_fix_changes_only_the_word(light, format, source, fixed):
    [finding] = findings(light, source, format)
    for edit in reversed(finding.suggestions[0].edits):
        source = source[: edit.start] + edit.text + source[edit.end :]
    assert source == fixed


@pytest.mark.parametrize(
    ("format", "source"),
    [
        ("markdown", "He gave a **sm**all speech."),
        ("markdown", "He gave a [small] speech.\n\n[small]: page.md"),
        ("markdown", "We had *more* strong rain."),
        ("html", "He gave a sm<wbr>all speech."),
        ("latex", "He gave a sm%\nall speech."),
        ("rst", "He gave a `small speech`_."),
        ("rst", "He gave a small_ speech."),
    ],
)
def test_no_finding_where_the_fix_would_damage_markup(light, format, source):
    assert light.check(extract(source, format).text)
    assert findings(light, source, format) == []


def test_a_title_does_not_outgrow_its_underline(light):
    def fixes(room):
        found = findings(light, f"{MISTAKE}\n{'=' * (len(MISTAKE) + room)}\n\n{SPEECH}", "rst")
        return {fix.text for finding in found for fix in finding.suggestions} & {"made", "short"}

    assert fixes(room=1) == {"made", "short"}
    assert fixes(room=0) == {"short"}


def test_code_stands_in_for_a_word_and_is_never_quoted(light):
    [finding] = findings(light, f"He gave a small `{MISTAKE}` speech.", "markdown")
    assert (finding.pair, finding.suggestions[0].phrase) == ("small … speech", "short … speech")


def test_footnotes_are_reported_in_source_order(light):
    assert words(light, rf"{SPEECH}\footnote{{{MISTAKE}}} {RAIN}", "latex") == ["small", "did", "strong"]


def test_checking_starts_near_a_source_offset(light):
    source = f"<!-- {'x' * 500} --><p>Olga gave a small speech.<p>Then Ivan did a mistake."
    document = Document(light, source, "html")
    document.advance(near=source.index("small"), sentences=1)
    assert [finding.word for finding in document.findings()] == ["small"]


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ([SPEECH, "wordfit-disable-next-line", MISTAKE, RAIN], ["small", "strong"]),
        ([SPEECH, "wordfit-disable", MISTAKE, "wordfit-enable", RAIN], ["small", "strong"]),
        ([SPEECH, "wordfit-disable", MISTAKE, RAIN], ["small"]),
        ([SPEECH, "wordfit-disable-file", "wordfit-enable", RAIN], []),
        (["wordfit-disabled", SPEECH], ["small"]),
    ],
)
def test_switches(light, format, parts, expected):
    parts = [fill(MARKUP[format].comment, part) if part.startswith("wordfit") else part for part in parts]
    assert words(light, saved(format, "\n\n".join(parts)), format) == expected


@pytest.mark.parametrize("format", ["text", "markdown", "latex", "html", "typst", "notebook"])
def test_a_switch_at_the_end_of_a_line_covers_that_line(light, format):
    text = f"{SPEECH}\n{MISTAKE} {fill(MARKUP[format].comment, 'wordfit-disable-line')}\n{RAIN}"
    assert words(light, saved(format, text), format) == ["small", "strong"]


def test_a_switch_in_code_does_nothing(light):
    assert words(light, f"Write `<!-- wordfit-disable-file -->` first.\n\n{SPEECH}", "markdown") == ["small"]
