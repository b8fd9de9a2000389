import json
import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from web_server import fixed, marked

MISTAKE = "He did a mistake."
TWO_KINDS = "He did a mistake. It depends of the weather."


def test_languages_are_english(web):
    languages = web.http.get("/v2/languages").json()
    assert {"name": "English (GB)", "code": "en", "longCode": "en-GB"} in languages
    assert {language["code"] for language in languages} == {"en"}


def test_a_match_has_what_clients_read(web):
    text = f"Hello 😀😀.\n{MISTAKE} Goodbye."
    answer = web.ask(text, language="auto", preferredVariants="de-DE,en-GB").json()
    assert answer["software"]["name"] == "Wordfit" and answer["software"]["apiVersion"] == 1
    assert answer["language"]["code"] == answer["language"]["detectedLanguage"]["code"] == "en-GB"
    [match] = answer["matches"]
    assert (match["offset"], match["length"], match["replacements"][0]) == (15, 3, {"value": "made"})
    assert match["sentence"] == MISTAKE and "made a mistake" in match["message"] and match["shortMessage"]
    context = match["context"]
    assert context["text"][context["offset"] :][: context["length"]] == marked(context["text"], context) == "did"
    assert match["rule"]["id"] == "WORDFIT_WORD_DO__MAKE" and match["rule"]["category"]["id"] == "WORDFIT_WORD"


@pytest.mark.parametrize(
    ("text", "words", "right"),
    [
        ("We discussed about the plan.", "discussed about", "We discussed the plan."),
        ("I like to listen music.", "listen", "I like to listen to music."),
        ("These informations are useful.", "These informations are", "This information is useful."),
        ("These\r\ninformations are useful.", "These\r\ninformations are", "This\r\ninformation is useful."),
        ("\ufeff“HE DID A MISTAKE.”", "DID", "\ufeff“HE MADE A MISTAKE.”"),
    ],
)
def test_a_whole_fix_is_one_replacement_that_is_never_blank(web, text, words, right):
    [match] = web.matches(text)
    assert marked(text, match) == words and fixed(text, [match]) == right


@pytest.mark.parametrize(
    ("html", "right"),
    [
        ("<p>😀 I <b title='😀'>did</b> a mistake.</p>", "<p>😀 I <b title='😀'>made</b> a mistake.</p>"),
        ("These <i>informations</i> are useful.", "This <i>information</i> is useful."),
        ("We <b>discussed</b> about the plan.", "We <b>discussed</b> the plan."),
        ("It depends&nbsp;of the weather.", "It depends&nbsp;on the weather."),
        ("<a title='He did a mistake.'>Look</a>", None),
        ("<p>What he did<p>A mistake is no crime.", None),
        ("I d<b>id</b> a mistake.", None),
        ("We discussed<br>about<br>the plan.", None),
    ],
)
def test_no_fix_damages_markup(web, html, right):
    assert fixed(html, web.matches_in_html(html)) == (right or html)


@pytest.mark.parametrize(
    "text",
    [
        "<p title='He did a mistake.'>😀 I <b>{}</b> a mistake.</p>",
        "😀 I <b>{}</b> a mistake.",
        "😀 I **{}** a mistake in `He did a mistake`.",
        r"😀 I \emph{{{}}} a mistake.",
        "Is 2*3*4 < 5 * 6? 50% say so.\n\n    I {} a mistake.",
    ],
)
def test_markup_that_comes_as_text_is_recognised(web, text):
    assert fixed(text.format("did"), web.matches(text.format("did"))) == text.format("made")


@given(st.lists(st.sampled_from(["", "<b>", "</b>", "<img alt='😀'>"]), min_size=16, max_size=16), st.integers(0, 3))
def test_with_tags_anywhere_a_fix_is_right_or_withheld(web, tags, emoji):
    for wrong, right in [
        ("These informations are useful.", "This information is useful."),
        ("We discussed about the plan.", "We discussed the plan."),
        ("I like to listen music.", "I like to listen to music."),
    ]:
        start = "😀" * emoji + " Look. "
        html = start + "".join(map(str.__add__, tags, re.split("( )", wrong)))
        result = fixed(html, web.matches_in_html(html))
        assert re.findall("<.*?>", result) == re.findall("<.*?>", html)
        assert re.sub("<.*?>", "", result) in (start + wrong, start + right)


@pytest.mark.parametrize(
    ("text", "language"),
    [
        (MISTAKE, "de-DE"),
        ("Il a fait une erreur dans son devoir. Afficher plus informations.", "auto"),
        ("Ich war in Berlin. Was hat man dir gesagt? 我昨天做了一个错误。", "auto"),
    ],
)
def test_another_language_gets_no_matches(web, text, language):
    assert web.matches(text, language=language) == []


def test_the_variety_settles_spelling_where_the_text_does_not(web):
    def fixes(language):
        return str([match["replacements"] for match in web.matches("I must apology to her.", language=language)])

    assert "apologize" in fixes("en-US") and "apologise" in fixes("en-GB")


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({}, ["did", "of"]),
        ({"disabledRules": "OTHER,WORDFIT_WORD_DO__MAKE"}, ["of"]),
        ({"disabledCategories": "WORDFIT_PREPOSITION"}, ["did"]),
        ({"disabledCategories": "WORDFIT_WORD", "enabledRules": "WORDFIT_WORD_DO__MAKE"}, ["did", "of"]),
        ({"enabledCategories": "WORDFIT_PREPOSITION", "enabledOnly": "true"}, ["of"]),
        ({"enabledRules": "WORDFIT_WORD_DO__MAKE", "enabledOnly": "true"}, ["did"]),
        ({"mode": "textLevelOnly"}, []),
        ({"mode": "allButTextLevelOnly", "motherTongue": "ja", "enabledOnly": "false"}, ["did", "of"]),
    ],
)
def test_a_client_chooses_its_rules(web, fields, words):
    assert [marked(TWO_KINDS, match) for match in web.matches(TWO_KINDS, **fields)] == words


def test_picky_is_the_high_sensitivity(web, light, pytestconfig):
    essays = (pytestconfig.rootpath / "tests/checker/documents").glob("*.txt")
    essay = "\n\n".join(each.read_text(encoding="utf-8") for each in sorted(essays))
    matches = web.matches(essay, level="picky")
    assert len(web.matches(essay)) < len(matches) <= len(light.check(essay, "high"))
    assert all(one["offset"] + one["length"] <= other["offset"] for one, other in pairwise(matches))


@pytest.mark.parametrize("label", [{}, {"Content-Type": "text/json"}])
def test_a_form_is_read_whatever_its_label(web, label):
    response = web.http.post("/v2/check", content=b"language=en-US&text=He+did+a+mistake.", headers=label)
    assert fixed(MISTAKE, response.json()["matches"]) == "He made a mistake."


def test_texstudio_needs_no_dictionary(web):
    assert web.matches(MISTAKE, language="<none>") == web.matches(MISTAKE) != []


def test_the_text_may_come_in_the_address_or_as_data(web):
    by_address = web.http.get("/v2/check", params={"language": "en", "text": MISTAKE}).json()["matches"]
    assert by_address == web.matches(data=json.dumps({"text": MISTAKE})) == web.matches(MISTAKE) != []


def test_libreoffice_need_not_encode_its_text(web):
    text = f"Tom & Ann got 50%25 + 😀. {MISTAKE}"
    request = web.http.build_request("POST", "/v2/check", content=f"text={text}&language=en-GB".encode())
    del request.headers["User-Agent"]
    assert [marked(text, match) for match in web.http.send(request).json()["matches"]] == ["did"]


def test_half_an_emoji_shifts_nothing(web):
    [match] = web.matches(data=json.dumps({"text": f"\ud83d {MISTAKE}"}))
    assert match["offset"] == 5


@pytest.mark.parametrize(
    "form",
    [
        "",
        "text=Secret",
        "language=en",
        "language=<Secret>&text=a",
        "language=en&text=Secret&data={}",
        "language=en&text=Secret%FF",
        "language=en&text=Secret&enabledOnly=true",
        "language=en&data=Secret",
        'language=en&data={"text":["Secret"]}',
        'language=en&data={"annotation":["Secret"]}',
        'language=en&data={"annotation":[{"text":"Secret","markup":"b"}]}',
        'language=en&data={"annotation":[{"markup":"Secret","interpretAs":1}]}',
        pytest.param("language=en&data=" + "[" * 200_000, id="deep"),
    ],
)
def test_a_bad_request_gets_a_plain_error(web, form):
    response = web.http.post("/v2/check", content=form.encode())
    assert response.status_code == 400 and response.text.startswith("Error: ") and "Secret" not in response.text


@given(st.lists(st.tuples(st.sampled_from(["text", "markup", "interpretAs"]), st.text() | st.just(MISTAKE))))
def test_any_annotation_is_answered(web, parts):
    parts = [{"markup": "", key: value} if key == "interpretAs" else {key: value} for key, value in parts]
    source = "".join(part.get("text", part.get("markup")) for part in parts)
    assert all(marked(source, match).strip() for match in web.matches(data=json.dumps({"annotation": parts})))
