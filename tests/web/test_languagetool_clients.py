"""The real Python clients. Each is always given this server's address, since by default it would use another."""

import sys
from itertools import pairwise
from types import ModuleType

import pytest
from language_tool_python import LanguageTool
from web_server import fixed

WRONG = "I love 😀😀 and café. He did a mistake 👍🏽. We discussed about the plan. These informations are useful."
RIGHT = "I love 😀😀 and café. He made a mistake 👍🏽. We discussed the plan. This information is useful."
WORDS = ["did", "discussed about", "These informations are"]


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def test_language_tool_python_marks_and_fixes(web):
    with LanguageTool("en-GB", remote_server=web.address) as tool:
        matches = tool.check(WRONG)
        assert [WRONG[match.offset :][: match.error_length] for match in matches] == WORDS
        assert [match.matched_text for match in matches] == WORDS
        assert tool.correct(WRONG) == RIGHT
        tool.disabled_rules = {match.rule_id for match in matches}
        assert tool.check(WRONG) == []


@pytest.mark.parametrize(
    "page",
    ["<p title='😀'>He <b>{}</b> a mistake. {} <i>{}</i> {} useful.</p>", "😀 He **{}** a mistake. {} *{}* {} useful."],
)
def test_language_tool_python_fixes_inside_markup(web, page):
    with LanguageTool("en-US", remote_server=web.address) as tool:
        assert tool.correct(page.format("did", "These", "informations", "are")) == page.format(
            "made", "This", "information", "is"
        )


@pytest.mark.parametrize(("source", "kind"), [(WRONG, "txt"), (f"<p>{WRONG.replace('did', '<b>did</b>')}</p>", "html")])
def test_pylanguagetool_marks_and_fixes(web, source, kind, monkeypatch, capsys):
    # It imports this for its --version alone, and setuptools no longer has it.
    monkeypatch.setitem(sys.modules, "pkg_resources", ModuleType("pkg_resources"))
    from pylanguagetool import api, cli, converters

    assert "en-US" in [language["longCode"] for language in api.get_languages(f"{web.address}/v2/")]
    answer = api.check(converters.convert(source, kind), api_url=f"{web.address}/v2/", lang="auto")
    assert fixed(WRONG, answer["matches"]) == RIGHT
    cli.print_errors(answer, web.address, print_color=False, rules=True, rule_categories=True)
    shown = capsys.readouterr().out
    underlined = [above[under.index("^") : len(under)] for above, under in pairwise(shown.split("\n")) if "^" in under]
    assert underlined == WORDS and "He made a mistake" in shown
