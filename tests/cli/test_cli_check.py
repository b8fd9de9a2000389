import re
from pathlib import Path

import pytest

SPEECH = "He gave a small speech."
MISTAKE = "I did a mistake."
EXAMPLE = Path(__file__).parents[2] / "examples" / "essay.txt"


def test_text_shows_the_place_the_word_and_the_fix(wordfit, write):
    write("essay.txt", f"Hello.\n\n{SPEECH} We clapped.")
    run = wordfit("check", "essay.txt")
    lines = run.out.splitlines()
    assert run.code == 1
    assert lines[:3] == ['essay.txt:3:11: "small speech" sounds unnatural.', f"    {SPEECH}", "              ^^^^^"]
    assert lines[3].startswith("    Try: short speech")
    assert lines[-1] == "1 word to look at in 1 file."


def test_the_marks_follow_the_word_in_a_wrapped_sentence(wordfit, write):
    write(
        "essay.txt",
        "When all of the guests had come into the hall and had found their seats at last, 😀 he gave a small speech.",
    )
    lines = wordfit("check", "essay.txt").out.splitlines()
    assert "small" in lines[2]
    assert lines[3] == " " * (lines[2].index("small") + 1) + "^^^^^"  # the emoji is two cells wide


def test_json_counts_code_points_and_keeps_line_ends(wordfit, write):
    write("essay.txt", f"\ufeffHi 😀.\r\n\r\n{SPEECH}")
    [finding] = wordfit("check", "--format", "json", "essay.txt").findings
    expected = {"path": "essay.txt", "start": 19, "end": 24, "line": 3, "column": 11, "word": "small"}
    expected |= {"pair": "small speech", "relation": "adjective-noun"}
    expected |= {"message": '"small speech" sounds unnatural. Try "short speech".'}
    assert {name: finding[name] for name in expected} == expected
    assert 0 < finding["confidence"] <= 1
    assert finding["reason"]
    best = finding["suggestions"][0]
    assert (best["text"], best["phrase"]) == ("short", "short speech")
    assert best["edits"] == [{"start": 19, "end": 24, "text": "short"}]


def test_json_gives_an_insertion_and_a_deletion_their_words_and_a_kind_can_be_switched_off(wordfit, write):
    def found(*options):
        findings = wordfit("check", "--format", "json", *options, "essay.txt").findings
        return [(f["word"], f["suggestions"][0]["text"], f["kind"], f["rule"]) for f in findings]

    write("essay.txt", f"We waited the bus. They discussed about it. {SPEECH}")
    small = ("small", "short", "word", "word:small>short")
    prepositions = [("waited", "waited for", "preposition", "preposition:>for")]
    prepositions += [("about", "", "preposition", "preposition:about>")]
    assert found() == [*prepositions, small]
    assert found("--kind-off", "word") == prepositions
    write("wordfit.toml", 'kinds_off = ["preposition"]')
    assert found() == [small]


@pytest.mark.parametrize(
    ("name", "encoding", "page"),
    [
        ("essay.txt", "cp1252", "It’s my café. {}"),
        ("essay.txt", "utf-16", "It’s my café. {}"),
        ("essay.txt", "utf-16-be", "\ufeffIt’s my café. {}"),
        ("essay.htm", "cp1252", "<p>It’s my café. {}"),
        ("essay.htm", "gbk", '<meta http-equiv=Content-Type content="text/html; charset=gb2312">We left。{}'),
        ("essay.htm", "utf-8", '<meta charset="windows-1252">It’s my café. {}'),
    ],
)
def test_text_is_read_as_notepad_and_word_save_it(wordfit, write, name, encoding, page):
    text = page.format("He gave a small speech at the café.")
    write(name, text.encode(encoding))
    [finding] = wordfit("check", "--format=json", name).findings
    assert finding["start"] == text.lstrip("\ufeff").index("small")
    assert "    He gave a small speech at the café.\n" in wordfit("check", name).out


@pytest.mark.parametrize("text", ["", "```\ncode\n```", f"<!-- wordfit-disable-file -->\n\n{SPEECH}"])
def test_a_file_with_no_prose_is_not_called_clean(wordfit, write, text):
    write("essay.md", text)
    run = wordfit("check", "essay.md")
    assert (run.code, run.out) == (0, "Nothing was checked. 1 file could not be checked.\n")
    assert "essay.md: This file was not checked" in run.err
    assert wordfit("check", "--format=json", "essay.md").findings == []
    assert "Not checked" in wordfit("check", "--format=html", "essay.md").out


def test_a_clean_result_says_what_was_not_checked(wordfit, write):
    write("essay.txt", "He gave a short speech.")
    run = wordfit("check", "essay.txt")
    assert run.code == 0
    assert "word choice only" in run.out
    assert wordfit("check", "--format=json", "essay.txt").findings == []


def test_the_example_essay_is_clean_once_its_fixes_are_applied(wordfit, write):
    text = EXAMPLE.read_bytes().decode()
    findings = wordfit("check", "--format=json", str(EXAMPLE)).findings
    assert [finding["word"] for finding in findings] == ["strong", "small", "do", "make", "economical", "expensive"]
    for edit in reversed([edit for finding in findings for edit in finding["suggestions"][0]["edits"]]):
        text = text[: edit["start"]] + edit["text"] + text[edit["end"] :]
    assert wordfit("check", str(write("fixed.txt", text))).code == 0


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("essay.docx", " ", "holds no text"),
        ("essay.gdoc", '{"doc_id": "x"}', "only a link"),
        ("essay.txt", SPEECH.encode("utf-16-le"), "Save it as UTF-8"),
        ("essay.rtf", r"{\rtf1 text}", "Save it as a Word file"),
        ("essay.docx", b"PK\x03\x04", "damaged"),
        ("essay.txt", "word " * 700_000, "Split it"),
        ("other.txt", SPEECH, "no such file"),
    ],
    ids=["no text", "link", "utf-16 unmarked", "rtf", "damaged", "too long", "missing"],
)
def test_a_bad_file_gets_one_line_that_names_the_cause(wordfit, write, name, content, cause):
    write(name, content)
    run = wordfit("check", "--engine=light", "--format=json", name.replace("other", "essay"))
    assert (run.code, run.out) == (2, "")
    assert re.fullmatch(rf"wordfit: essay\.\w+: .*{cause}.*\n", run.err)


def test_markup_and_terminal_escapes_are_shown_as_text(wordfit, write):
    write("essay.txt", "He gave a small speech, [red]:smile: \x1b[2J \x9b \u202e.")
    out = wordfit("check", "essay.txt").out
    assert r"[red]:smile: \x1b[2J \x9b ." in out


def test_the_name_or_the_option_gives_the_format(wordfit, write):
    for name in ("essay.md", "essay"):
        write(name, f"```\n\n{MISTAKE}\n\n```\n\nHe gave a *small* speech.")
    run = wordfit("check", "--format=json", "--input-format=markdown", "essay.md", "essay")
    assert run.words == [("essay.md", "small"), ("essay", "small")]


@pytest.mark.parametrize("format", ["text", "json", "html"])
def test_hints_withhold_the_fix(wordfit, write, format):
    write("essay.txt", SPEECH)
    write("wordfit.toml", "hints = true")
    hinted = wordfit("check", "--format", format, "essay.txt")
    assert hinted.code == 1
    assert "small speech" in hinted.out
    assert "short" not in hinted.out
    assert "short speech" in wordfit("check", "--no-hints", "--format", format, "essay.txt").out


def test_sensitivity_comes_from_the_option_before_the_file(wordfit, write, light, monkeypatch):
    asked, draft = [], light.draft
    monkeypatch.setattr(light, "draft", lambda text, level: asked.append(level) or draft(text, level))
    write("essay.txt", SPEECH)
    write("wordfit.toml", 'sensitivity = "high"')
    wordfit("check", "essay.txt")
    wordfit("check", "--sensitivity=low", "essay.txt")
    assert asked == ["high", "low"]


def test_a_sentence_that_failed_is_reported_and_the_rest_is_shown(wordfit, write, monkeypatch):
    monkeypatch.setattr("wordfit.document.Document.failures", [(25, 31)])
    write("essay.txt", f"{SPEECH}\n\nSecret.")
    run = wordfit("check", "--format=json", "essay.txt")
    assert (run.code, run.words) == (2, [("essay.txt", "small")])
    assert "unchecked, at line 3" in run.err


def test_a_fault_is_not_mistaken_for_findings_and_quotes_no_text(wordfit, write, light, monkeypatch, caplog):
    monkeypatch.setattr(type(light), "draft", lambda _, text, level: int(text))
    write("essay.txt", "Secret.")
    run = wordfit("check", "essay.txt")
    assert run.code == 2
    assert "ValueError" in caplog.text
    assert "Secret" not in run.err + caplog.text


def test_explain_shows_the_evidence(wordfit, light):
    run = wordfit("explain", SPEECH)
    [small] = [word for word in light.explain(SPEECH) if word.finding]
    assert run.code == 0
    assert '"small" in "small speech" (adjective-noun): reported' in run.out
    assert all(name in run.out for name in (*small.features, *small.neighbours, "Path through the tree"))


def test_explain_says_when_there_is_nothing_to_judge(wordfit):
    assert "no word to judge" in wordfit("explain", "...").out
