import json

import pytest

ROUTES = "check attempt read file-with-comments text-with-comments report look-up better-words insertion practice"


@pytest.mark.parametrize("route", ROUTES.split())
@pytest.mark.parametrize("body", [b"", b"[]", b"\xff", b'{"text": 1, "essays": [1], "mistakes": [{}]}'])
def test_a_malformed_request_is_refused(web, route, body):
    response = web.http.post(f"/page/{route}", content=body)
    assert (response.status_code, "did not understand" in response.text) == (400, True)


def test_offsets_count_utf16_units_even_after_half_an_emoji(web):
    text = "😀 \ud83d We had strong rain."
    stage = json.loads(
        web.http.post("/page/check", content=json.dumps({"text": text, "near": -5})).text.splitlines()[-1]
    )
    [finding] = stage["findings"]
    assert (finding["start"], finding["fixes"][0]["edits"]) == (12, [{"start": 12, "end": 18, "text": "heavy"}])


def test_a_long_text_comes_in_stages_from_the_cursor_outwards(web):
    text = "".join(f"On day {day} we had strong rain. " for day in range(300))
    lines = web.http.post("/page/check", json={"text": text, "near": len(text)}).text.splitlines()
    first, *_, last = map(json.loads, lines)
    assert (first["complete"], last["complete"], len(last["findings"])) == (False, True, 300)
    assert first["findings"][-1] == last["findings"][-1]


def test_a_report_names_no_folder_of_the_server(web):
    essays = [{"path": path, "text": "We had strong rain.", "format": "text"} for path in ("a.txt", "../../<b>.txt")]
    page = web.http.post("/page/report", json={"essays": essays}).text
    assert "My class" in page and "&lt;b&gt;.txt" in page and str(web.folder) not in page
