"""Better words, completion and the look-up. In each text, bars mark the cursor or the selection."""

import re

import pytest
from lsp_editor import CODECS

INVOKED, AUTOMATIC = 1, 2


def place_in(editor, marked, language="plaintext"):
    """Opens the text, waits for its check, and gives the marked place."""
    parts = marked.split("|")
    uri = editor.open("untitled:words", "".join(parts), language)
    version = editor.versions[uri]
    editor.expect("textDocument/publishDiagnostics", lambda params: params.get("version") == version)

    def position(before):
        lines, (codec, width) = re.split(r"\r\n|\n", before), CODECS[editor.encoding]
        return {"line": len(lines) - 1, "character": len(lines[-1].encode(codec)) // width}

    return {"uri": uri, "range": {"start": position(parts[0]), "end": position("".join(parts[:-1]))}}


def edited(editor, place, edits):
    edits = sorted(edits, key=lambda edit: editor.span(place["uri"], edit["range"]).start)
    editor.apply(place["uri"], {"edit": {"changes": {place["uri"]: edits}}})
    return editor.texts[place["uri"]]


def completions(editor, place, trigger=INVOKED):
    where = {"textDocument": {"uri": place["uri"]}, "position": place["range"]["start"]}
    items = editor.request("textDocument/completion", **where, context={"triggerKind": trigger})
    return {item["label"]: item for item in items}


@pytest.mark.parametrize(
    ("marked", "language", "fixed"),
    [
        ("😀 They live in a b|ig house.", "plaintext", "😀 They live in a large house."),
        ("They live in a| big| house.", "plaintext", "They live in a large house."),
        ("She **bought|** a new car.", "markdown", "She **purchased** a new car."),
        ("We made two \\emph{|mistakes}.", "latex", "We made two \\emph{errors}."),
    ],
)
def test_a_better_word_is_inflected_and_ready_to_apply(editor, marked, language, fixed):
    place = place_in(editor, marked, language)
    outcomes = []
    for title, action in editor.actions(place["uri"], place, triggerKind=INVOKED).items():
        assert title.startswith("Find a better word") and action["kind"] == "refactor.rewrite"
        editor.change(place["uri"], marked.replace("|", ""))
        editor.apply(place["uri"], action)
        outcomes.append(editor.texts[place["uri"]])
    assert fixed in outcomes


def test_a_rare_pair_is_not_offered_for_a_common_one(editor):
    place = place_in(editor, "He |gave a speech to welcome us.")
    assert "paid" not in str(editor.actions(place["uri"], place, triggerKind=INVOKED))


def test_better_words_come_only_when_asked_for(editor):
    place = place_in(editor, "They live in a b|ig house.")
    assert editor.actions(place["uri"], place, triggerKind=INVOKED)
    assert editor.actions(place["uri"], place, only=["refactor"])
    assert not editor.actions(place["uri"], place, triggerKind=AUTOMATIC)
    assert not editor.actions(place["uri"], place, triggerKind=INVOKED, only=["quickfix"])


@pytest.mark.parametrize(("marked", "offered"), [("b|ig", False), ("|bi|g", False), ("|big|", True)])
@pytest.mark.parametrize("only", [None, ["quickfix", "refactor.rewrite"]])
def test_with_no_trigger_kind_only_a_selected_word_runs_the_models(editor, marked, offered, only):
    place = place_in(editor, f"They live in a {marked} house.")
    assert bool(editor.actions(place["uri"], place, only=only)) == offered


@pytest.mark.parametrize("marked", ["|", "They live i|n a big house.", "Type `a b|ig house` here."])
def test_other_places_have_no_better_word(editor, marked):
    place = place_in(editor, marked, "markdown")
    assert editor.actions(place["uri"], place, triggerKind=INVOKED) == {}


@pytest.mark.parametrize("hints", [False, True])
def test_hints_withhold_better_words_for_an_underlined_one(editor, hints):
    editor.configure(hints=hints)
    place = place_in(editor, "He gave a sm|all speech.")
    assert ("short" in str(editor.actions(place["uri"], place, only=["refactor.rewrite"]))) != hints


@pytest.mark.parametrize(
    ("marked", "label", "completed"),
    [
        ("😀 He gave a |speech.", "short", "😀 He gave a short speech."),
        ("He gave a | speech.", "short", "He gave a short speech."),
        ("It was a *|decision*.", "important", "It was an *important decision*."),
        ("We had\r\nan |idea.", "good", "We had\r\na good idea."),
        ("It was cold. |Rain fell all day.", "Heavy", "It was cold. Heavy rain fell all day."),
        ("WE HAD |RAIN ALL DAY.", "HEAVY", "WE HAD HEAVY RAIN ALL DAY."),
        ("Blue is my |colour.", "favourite", "Blue is my favourite colour."),
    ],
)
def test_completion_before_a_noun_gives_its_adjectives(editor, marked, label, completed):
    place = place_in(editor, marked, "markdown")
    item = completions(editor, place)[label]
    assert edited(editor, place, [item["textEdit"], *item["additionalTextEdits"]]) == completed


@pytest.mark.parametrize(
    "marked",
    [
        "He gave a s|speech.",
        "He gave a s| speech.",
        "He gave a| speech.",
        "They |work hard.",
        "A `|speech`.",
        "A |",
        "|",
    ],
)
def test_typing_and_other_places_get_no_completion(editor, marked):
    assert completions(editor, place_in(editor, marked, "markdown")) == {}


@pytest.mark.parametrize(
    ("marked", "offered"),
    [
        ("He did a |mistake.", False),
        ("We had strong rain. He gave a |speech.", True),
        ("He gave a small speech. She gave a |speech.", True),
    ],
)
def test_hints_withhold_completion_at_a_marked_words_noun(editor, marked, offered):
    assert completions(editor, place_in(editor, marked))
    editor.configure(hints=True)
    assert bool(completions(editor, place_in(editor, marked))) == offered


@pytest.mark.parametrize("word", ["speech", "small", "short"])
def test_hints_withhold_the_common_mistakes(editor, word):
    (editor.folder / "class").mkdir(exist_ok=True)
    (editor.folder / "class/wordfit.toml").write_bytes("hints = true".encode("utf-16"))
    start = {"line": 0, "character": 0}
    for name, shown in [("own.txt", True), ("class/essay.txt", False)]:
        uri = editor.open(name, "He gave a small speech.")
        for place in [{"uri": uri, "range": {"start": start, "end": start}}, None]:
            entries = editor.command("entries", word, place)["entries"]
            assert entries[0]["senses"] and any(entry["mistakes"] for entry in entries) == shown
        assert editor.command("showsAnswers", uri) == shown


def test_no_character_triggers_completion(editor):
    assert not editor.capabilities["completionProvider"].get("triggerCharacters")
    assert completions(editor, place_in(editor, "He gave a |speech."), trigger=2) == {}


def test_a_look_up_puts_the_class_and_sense_in_use_first(editor):
    place = place_in(editor, "Ships left. The *po|rt* they served us was deliciously sweet.", "markdown")
    sense = editor.command("entries", "port", place)["entries"][0]["senses"][0]
    assert sense["in_use"] and "wine" in sense["definition"]
    for marked, word_class in [("He gave a |talk.", "noun"), ("They |talk a lot.", "verb")]:
        assert editor.command("entries", "talk", place_in(editor, marked))["entries"][0]["word_class"] == word_class


def test_a_look_up_needs_no_document_and_explains_a_miss(editor):
    [speech] = editor.command("entries", "Speeches", None)["entries"]
    assert speech["word"] == "speech" and not any(sense["in_use"] for sense in speech["senses"])
    assert "speech" in editor.command("entries", "speach", None)["spellings"]
    assert "too long" in editor.command("entries", "x" * 200, None)["problem"]


def test_a_click_gives_its_edits_and_a_preview_or_else_a_reason(editor):
    choice = {"headword": "speech", "word_class": "noun", "phrase": "a short speech"}
    place = place_in(editor, "😀 He gave a spe|ech.", "markdown")
    effect = editor.command("editsForPartner", choice, place)
    assert (effect["preview"]["added"], effect["problem"]) == ("short", None)
    assert edited(editor, place, effect["edits"]) == "😀 He gave a short speech."
    effect = editor.command("editsForPartner", choice, place_in(editor, "|It is raining.|"))
    assert not effect["edits"] and 'Click on "speech"' in effect["problem"]
