from dataclasses import replace

import pyromark
from lsprotocol.types import Position

from wordfit.explore.examples import example_for
from wordfit.lsp.hover import hover
from wordfit.lsp.positions import LineIndex
from wordfit.lsp.snapshot import Result, Snapshot
from wordfit.service.check import Outcome
from wordfit.service.text import Text

TEXT = "He gave a small speech."


def hover_on(finding):
    outcome = Outcome([finding], [], [], True, None, None)
    result = Result(Snapshot("untitled:1", "plaintext", 1, TEXT), Text(TEXT), LineIndex(TEXT, "utf-16"), outcome)
    return hover(result, Position(0, finding.start), markdown=True).contents.value


def test_hover_gives_the_reason_and_the_counts(editor, light):
    [finding] = light.check(TEXT)
    uri = editor.open("hover.txt", TEXT)
    [small] = editor.underlined(uri, ["small"])
    shown = editor.hover(uri, small["range"]["end"])
    assert shown["range"] == small["range"]
    assert shown["contents"]["value"].startswith(finding.reason)
    count = finding.suggestions[0].count
    assert f'**short speech** ("short" with "speech" appears {count:,} times).' in shown["contents"]["value"]
    assert editor.hover(uri, {"line": 0, "character": 0}) is None


def test_a_suggestion_has_a_credited_example(editor):
    example = example_for("heavy rain", "adjective-noun")
    uri = editor.open("example.txt", "We had strong rain.")
    [strong] = editor.underlined(uri, ["strong"])
    html = pyromark.html(editor.hover(uri, strong["range"]["start"])["contents"]["value"])
    assert f"<em>{example.text}</em> ({example.credit})</li>" in html


def test_a_wrong_plural_does_not_get_its_pairs_count(light):
    [finding] = light.check("She gave me advices.")
    assert finding.count is finding.suggestions[0].count is None


def test_the_users_words_stay_text(light):
    pair = "small [a](b)\n\n<script> ![c](d) `e` speech"
    html = pyromark.html(hover_on(replace(light.check(TEXT)[0], phrase=pair)))
    assert "<strong>small [a](b) &lt;script&gt; ![c](d) `e` speech</strong>" in html
