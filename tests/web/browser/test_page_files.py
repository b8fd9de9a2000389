import io

import docx
from learner import MISTAKES
from playwright.sync_api import expect


def word_file(*paragraphs):
    document = docx.Document()
    document.add_heading("My day")
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(data := io.BytesIO())
    return data.getvalue()


def comments(data):
    return [comment.text for comment in docx.Document(io.BytesIO(data)).comments]


def downloaded(learner, choice):
    learner.button("Download").click()
    return learner.download(learner.page.get_by_role("button", name=choice))


def test_an_empty_page_offers_a_sample(learner):
    learner.button("Try a sample essay").click()
    expect(learner.rows).to_contain_text(["heavy rain", "make a mistake"])
    expect(learner.button("Try a sample essay")).to_have_count(0)


def test_a_word_file_opens_and_comes_back_with_comments(learner):
    learner.write("My old text")
    learner.choose("Open", {"Zoë.docx": word_file("😀 I did a mistake.", "We had strong rain.")})
    learner.on_card("did", "Ignore")
    assert learner.texts() == ["Zoë", "My old text"]
    name, data = downloaded(learner, "Your Word file with comments")
    [comment] = comments(data)
    assert name == "Zoë (Wordfit).docx" and "heavy rain" in comment
    assert docx.Document(io.BytesIO(data)).paragraphs[0].style.name == "Heading 1"


def test_the_copy_of_a_changed_text_has_the_changes(learner):
    learner.choose("Open", {"essay.docx": word_file(MISTAKES)})
    learner.on_card("did", "made a mistake")
    _, data = downloaded(learner, "New Word file with comments")
    assert "I made a mistake. We had strong rain." in [it.text for it in docx.Document(io.BytesIO(data)).paragraphs]
    assert len(comments(data)) == 1


def test_a_dropped_text_file_gets_comments_that_keep_to_hints_and_ignores(learner):
    text = "Café\n\n\n😀 I did a mistake.\nTom did a mistake. We had strong rain."
    learner.write("My old text")
    learner.try_first()
    learner.drop({"notes.txt": text.replace("\n", "\r\n").encode("utf-16")}, learner.editor)
    learner.sees(text)
    learner.on_card("did", "Ignore")
    learner.on_card("strong", "Always ignore")
    [comment] = comments(downloaded(learner, "New Word file with comments")[1])
    assert "did a mistake" in comment and "made" not in comment
    assert downloaded(learner, "Text only") == ("notes.txt", text.encode())
    assert learner.texts() == ["notes", "My old text"]


def test_a_bad_file_is_explained_and_the_draft_stays(learner):
    learner.write(MISTAKES)
    for name, data, cause in [("a.docx", b"x", "damaged"), ("b.pdf", b"%PDF", "Save it as"), ("c.txt", b" ", "empty")]:
        learner.choose("Open", {name: data})
        expect(learner.toast).to_contain_text(cause)
    learner.sees(MISTAKES)


def test_a_dropped_class_gets_progress_and_a_report_despite_bad_files(learner):
    held = learner.hold("read")
    files = {"Ana.docx": word_file(MISTAKES), "Bo.docx": b"broken", "Cy.txt": b"Tom did a mistake.", "Di.jpg": b"x"}
    learner.drop(files | {"~$Ana.docx": b""}, learner.editor)
    for number in range(4):
        expect(learner.page.get_by_role("heading", name=f"Checking file {number + 1} of 4")).to_be_visible()
        learner.wait_until(lambda: held)
        assert learner.page.get_by_role("progressbar").evaluate("bar => bar.value") == number
        held.pop().continue_()
    expect(learner.page.get_by_role("heading", name="Checked 2 of 4 files")).to_be_visible()
    learner.page.get_by_text("Each file").click()
    expect(learner.page.locator(".files li")).to_contain_text(["2 words", "damaged", "1 word", "picture"])

    report = learner.page.frame_locator("iframe")
    report.get_by_role("link", name="Cy.txt").first.click()
    advice = report.locator(".advice").last
    expect(advice).to_be_hidden()  # so its style and script were let in
    report.locator("article mark").last.click()
    expect(advice).to_be_visible()
    expect(advice).to_contain_text("made a mistake")

    _, page = learner.download(learner.button("Download the report"))
    assert all(name.encode() in page for name in files)
    assert len(comments(learner.download(learner.button("With comments: Ana.docx"))[1])) == 2
    assert learner.stored() == {}


def test_a_folder_can_be_checked_with_the_answers_left_out(learner, tmp_path):
    (tmp_path / "7B" / "late").mkdir(parents=True)
    (tmp_path / "7B" / "Ana.txt").write_text("We had strong rain.")
    (tmp_path / "7B" / "late" / "Ana.md").write_text("# Rain\n\nIt was *strong* rain.")
    learner.go("My class")
    learner.page.get_by_role("switch", name="leave out the answers").check()
    learner.choose("Choose a folder", tmp_path / "7B")
    _, page = learner.download(learner.button("Download the report"))
    assert b"late/Ana.md" in page and b"strong" in page and b"heavy" not in page
