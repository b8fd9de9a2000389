import random

import pytest
from lsp_editor import CODECS

from wordfit.document import Document
from wordfit.formats.extract import MAX_CHARACTERS

PUBLISH = "textDocument/publishDiagnostics"


def test_underline_fix_and_close(editor):
    uri = editor.open("untitled:Untitled-1", "He gave a small speech. I did a mistake.")
    small, _ = editor.underlined(uri, ["small", "did"])
    assert (small["source"], small["severity"]) == ("wordfit", 3)
    assert small["message"] == '"small speech" sounds unnatural. Try "short speech".'
    fix = next(iter(editor.actions(uri, small).values()))
    assert fix["isPreferred"]
    assert fix["edit"]["documentChanges"][0]["textDocument"] == {"uri": uri, "version": editor.versions[uri]}
    assert editor.actions(uri, small, only=["source.organizeImports"]) == {}
    editor.apply(uri, fix)
    assert editor.texts[uri] == "He gave a short speech. I did a mistake."
    editor.underlined(uri, ["did"])
    editor.notify("textDocument/didClose", textDocument={"uri": uri})
    editor.expect(PUBLISH, lambda params: params == {"uri": uri, "diagnostics": []})


@pytest.mark.parametrize("encoding", CODECS)
def test_ranges_in_an_editor_that_offers_nothing(start, encoding):
    editor = start(encoding=encoding, capabilities={})
    assert editor.capabilities["positionEncoding"] == encoding
    for number, end in enumerate(["\n", "\r\n", "\r"]):
        text = f"\ufeffHello.\fHello.\u2028Hello.{end}{end}I love 😀 and café €. He gave a small speech.{end}"
        uri = editor.open(f"{number}.txt", text)
        [small] = editor.underlined(uri, ["small"])
        assert editor.hover(uri, small["range"]["start"])["contents"]["kind"] == "plaintext"
        assert [each["command"] for each in editor.actions(uri, small).values()] == [
            *["wordfit.ignoreForUser"] * 2,
            "wordfit.ignoreForFolder",
        ]
    assert editor.capabilities["codeActionProvider"] is True
    assert {message.get("method") for message in editor.received} == {None, PUBLISH}


@pytest.mark.parametrize("encoding", CODECS)
def test_an_editor_that_takes_no_action_literals_gets_fixes_as_commands(start, encoding):
    editor = start(encoding=encoding, capabilities={"workspace": {"applyEdit": True}})
    text = "Hello.\r\nI love 😀 and café €. He gave a small speech."
    uri = editor.open("essay.txt", text)
    [small] = editor.underlined(uri, ["small"])
    fix = editor.actions(uri, small)['Change to "short speech"']
    assert fix.keys() == {"title", "command", "arguments"}
    editor.send(id="fix", method="workspace/executeCommand", params=fix)
    editor.apply(uri, editor.expect("workspace/applyEdit")["params"])
    assert editor.texts[uri] == text.replace("small", "short")


@pytest.mark.parametrize(
    ("name", "language", "text", "words"),
    [
        ("a.md", "markdown", "`I did a mistake.`\n\nHe gave a *small* speech.", ["small"]),
        ("a.tex", "plaintext", "% I did a mistake.\n\nHe gave a \\emph{small} speech.", ["small"]),
        ("a.py", "python", "He gave a small speech.", []),
        ("empty.txt", "plaintext", "", []),
        ("odd.txt", "plaintext", "\0 \ud800 مرحبا.\n\nHe gave a small speech.", ["small"]),
    ],
    ids=["markdown", "by name", "code", "empty", "odd"],
)
def test_only_prose_is_checked(editor, name, language, text, words):
    assert len(editor.underlined(editor.open(name, text, language), words)) == len(words)


def test_the_edited_place_comes_first_and_requests_are_answered_meanwhile(editor):
    filler = " ".join(f"We walked for {number} days." for number in range(1500))
    uri = editor.open("long.txt", f"{filler} ")
    editor.change(uri, f"{filler} He gave a small speech.")
    first = editor.expect(PUBLISH, lambda params: params.get("version") == editor.versions[uri])
    [small] = first["params"]["diagnostics"]
    assert "short speech" in editor.hover(uri, small["range"]["start"])["contents"]["value"]


def test_a_request_right_after_an_edit_sees_the_new_text(editor):
    uri = editor.open("quick.txt", "He gave a small speech.")
    [small] = editor.underlined(uri, ["small"])
    editor.change(uri, "He gave a short speech.")
    assert editor.actions(uri, small, only=["quickfix"]) == {}


def test_bursts_of_edits_never_publish_what_a_fresh_check_would_not(editor, light):
    pieces = ["He gave a small speech. ", "I did a mistake. ", "We had strong rain. ", "😀 ", "\r\n\r\n", "Hello. "]
    rng = random.Random(1)
    uris, history = [editor.open(f"burst{number}.txt", "") for number in range(3)], {}
    for _ in range(150):
        uri = rng.choice(uris)
        editor.change(uri, "".join(rng.choices(pieces, k=rng.randrange(4))))
        history[editor.versions[uri]] = editor.texts[uri]
        if rng.random() < 0.2:
            editor.hover(uri, {"line": 0, "character": 0})

    def fresh(text):
        document = Document(light, text, "text")
        while document.pending:
            document.advance()
        return document.findings()

    for uri in uris:
        editor.underlined(uri, [finding.word for finding in fresh(editor.texts[uri])])
    for published in editor.sent(PUBLISH):
        if (text := history.get(published.get("version"))) is not None:
            assert [each["message"] for each in published["diagnostics"]] == [each.message for each in fresh(text)]
    for uri in uris:
        versions = [each["version"] for each in editor.sent(PUBLISH) if each["uri"] == uri]
        assert versions == sorted(versions)


def test_a_document_past_the_limit_is_refused_by_name(editor):
    uri = editor.open("huge.txt", "He gave a small speech.")
    editor.underlined(uri, ["small"])
    editor.change(uri, "He gave a small speech.".ljust(MAX_CHARACTERS + 1))
    editor.expect("window/showMessage", lambda params: "huge.txt" in params["message"] and "Split" in params["message"])
    editor.underlined(uri, [])
    assert "Split" in editor.status_of(uri, "unchecked")
    editor.change(uri, "He gave a short speech.")
    assert editor.status_of(uri, "checked") is None


@pytest.mark.parametrize(
    ("name", "language", "text", "why"),
    [
        ("drafts/left out.txt", "plaintext", "He gave a small speech.", '"exclude"'),
        ("wordfit-ignore.txt", "plaintext", "He gave a small speech.", "own list"),
        ("code.py", "python", "He gave a small speech.", "kind of file"),
        ("broken.ipynb", "plaintext", "He gave a small speech.", "notebook"),
        ("utf-16.txt", "plaintext", "\0".join("He gave a small speech."), "encoding"),
        ("code.md", "markdown", "```\nHe gave a small speech.\n```", "only code"),
    ],
)
def test_a_document_that_was_not_checked_says_why(editor, name, language, text, why):
    editor.configure(exclude=["drafts/"])
    uri = editor.open(name, text, language)
    editor.underlined(uri, [])
    assert why in editor.status_of(uri, "unchecked")


def test_a_long_document_is_not_called_checked_before_it_is(editor):
    uri = editor.open("unfinished.txt", " ".join(f"We swam for {number} hours." for number in range(300)))
    editor.status_of(uri, "checked")
    assert next(each["state"] for each in editor.sent("wordfit/documentStatus") if each["uri"] == uri) == "checking"
