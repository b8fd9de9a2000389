import json
from pathlib import Path

import pytest
from learner import MISTAKES
from playwright.sync_api import expect

VERSION_1 = Path(__file__).with_name("version-1.json")  # never change it: users hold data like this
FILL_STORAGE = """() => {
    for (let size = 1 << 22, count = 0; size; ) {
        try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""
MISS_EVENTS = "for (const type of ['storage', 'focus']) addEventListener(type, it => it.stopImmediatePropagation())"


def store(learner, records):
    entries = [[f"wordfit/{record['type']}/{record['id']}", json.dumps(record)] for record in records]
    learner.page.evaluate("entries => entries.forEach(entry => localStorage.setItem(...entry))", entries)


def exported(learner):
    learner.go("My data")
    return learner.download(learner.button("Save in a file"))[1]


def test_drafts_ignores_and_mistakes_survive_a_reload(learner):
    learner.write(f"{MISTAKES} He gave a small speech. It depends of you.")
    learner.on_card("did", "made a mistake")
    learner.on_card("strong", "Ignore")
    learner.on_card("small", "Always ignore")
    learner.write(" Bye")
    learner.page.reload()
    learner.sees("I made a mistake. We had strong rain. He gave a small speech. It depends of you. Bye")
    learner.sees_marks("of")
    learner.go("My mistakes")
    expect(learner.page.get_by_role("article")).to_contain_text("made a mistake")


@pytest.mark.parametrize("way", ["stored", "exported"])
def test_data_of_version_1_opens_whole(learner, visit, way):
    if way == "stored":
        store(learner, json.loads(VERSION_1.read_bytes())["records"])
        learner = visit(beside=learner)
    else:
        learner.go("My data")
        learner.choose("Bring back from a file", VERSION_1)
        learner.go("Write")
        learner.button("My texts").click()
        learner.page.locator("dialog .choice").click()
    learner.sees("😀 I did a mistake. Tom did a mistake.\n\nWe had strong rain. He gave a small speech.")
    learner.sees_marks("did", "small")
    expect(learner.page.get_by_role("switch")).to_be_checked()
    assert learner.texts() == ["Rain"]
    learner.go("My mistakes")
    expect(learner.page.get_by_role("article")).to_contain_text('Use "do" for work and tasks.')


def test_data_of_a_newer_version_is_never_touched(learner):
    learner.write("Mine")
    [draft] = learner.stored().values()
    newer = [{"version": 2, "type": "draft", "id": draft["id"]}, {"version": 2, "type": "setting", "id": "hints"}]
    store(learner, newer)
    learner.write(" too")
    learner.try_first()
    expect(learner.banners).to_contain_text("newer Wordfit")
    records = json.loads(exported(learner))["records"]
    assert all(record in records and record in learner.stored().values() for record in newer)
    assert [record["text"] for record in records if "text" in record] == ["Mine too"]


def test_two_tabs_share_a_draft_and_lose_nothing(learner, visit):
    learner.write(MISTAKES)
    other = visit(beside=learner)
    other.on_card("strong", "Always ignore")
    other.write(" Two.")
    learner.sees(f"{MISTAKES} Two.")
    learner.sees_marks("did")
    learner.on_card("did", "made a mistake")
    other.sees("I made a mistake. We had strong rain. Two.")
    other.button("My texts").click()
    other.button("New text").click()
    other.write("Another")
    learner.write(" One.")
    other.page.reload()
    other.sees("Another")
    assert other.texts() == ["I made a mistake. We had strong rain. Two. One.", "Another"]


def test_a_tab_that_was_asleep_does_not_write_over_the_other(learner, visit):
    learner.write("Start")
    asleep = visit(beside=learner, script=MISS_EVENTS)
    asleep.sees("Start")
    learner.write(" one")
    asleep.wait_until(lambda: "Start one" in str(asleep.stored()))
    asleep.write(" two")
    expect(asleep.toast).to_contain_text("another tab")
    assert asleep.texts() == ["Start two", "Start one"]


def test_a_deleted_text_can_be_brought_back(learner):
    learner.write("Keep me")
    learner.button("My texts").click()
    learner.button("Delete Keep me").click()
    learner.sees_empty_page()
    learner.button("Undo", learner.toast).click()
    learner.sees("Keep me")


def test_erasing_empties_every_tab_and_a_saved_file_brings_it_back(learner, visit):
    learner.write(MISTAKES)
    learner.on_card("did", "made a mistake")
    other = visit(beside=learner)
    before, data = learner.stored(), exported(learner)
    learner.button("Erase my data…").click()
    with learner.page.expect_event("load"), other.page.expect_event("load"):
        learner.button("Erase everything").click()
    other.editor.press("Control+z")
    other.sees_empty_page()
    assert other.stored() == {}
    learner.go("My data")
    learner.choose("Bring back from a file", {"data.json": data})
    expect(learner.toast).to_contain_text("Your data is back")
    assert learner.stored() == before


def test_bringing_back_replaces_nothing_and_repeats_nothing(learner):
    learner.write("Old")
    data = exported(learner)
    learner.go("Write")
    learner.write(" and new")
    learner.go("My data")
    for content, reply in [(data, "is back"), (b"[1]", "not a Wordfit data file"), (data, "is back")]:
        learner.choose("Bring back from a file", {"data.json": content})
        expect(learner.toast).to_contain_text(reply)
    learner.go("Write")
    assert learner.texts() == ["Old and new", "Old"]


def test_with_full_storage_the_page_says_so_and_keeps_the_text(learner):
    learner.write("Saved")
    learner.page.evaluate(FILL_STORAGE)
    learner.write(" and then a good deal more than fits")
    expect(learner.banners).to_contain_text("not saved")
    learner.choose("Open", {"next.txt": b"Another text"})
    learner.sees("Another text")
    assert b"more than fits" in learner.download(learner.button("save your data in a file"))[1]
    learner.page.evaluate("Object.keys(localStorage).forEach(key => key[0] == 'f' && localStorage.removeItem(key))")
    learner.write(".")
    expect(learner.banners).to_have_count(0)
    assert {"Saved and then a good deal more than fits", "Another text."} == {
        record["text"] for record in learner.stored().values()
    }


def test_it_works_where_storage_is_forbidden(visit):
    forbid = "for (const name of ['localStorage', 'sessionStorage']) window.__defineGetter__(name, () => { throw 1; })"
    learner = visit(script=forbid)
    learner.write(MISTAKES, ["did", "strong"])
    expect(learner.banners).to_contain_text("not saved")
