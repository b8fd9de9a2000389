import os

import docx
import lxml.html
import pytest

from recipes.folders import MODELS
from recipes.marked import unmarked

SPEECH = "He gave a small speech."
MISTAKE = "I did a mistake."


def test_a_folder_gives_its_essays_and_nothing_else(wordfit, write):
    write("class/b.docx", SPEECH)
    write("class/A.txt", MISTAKE)
    write("class/late/c.md", SPEECH)
    for name in (".git/x.txt", "~$b.docx", "b (Wordfit).docx", "b.pdf", "code.py", "drafts/d.txt"):
        write(f"class/{name}", SPEECH)
    write("class/wordfit.toml", 'exclude = ["drafts/"]')
    run = wordfit("check", "--engine=light", "--format=json", "class", "class/A.txt")
    assert (run.code, run.err) == (1, "")
    assert run.words == [("A.txt", "did"), ("b.docx", "small"), ("c.md", "small")]
    assert wordfit("check", "class/drafts/d.txt").code == 1


def test_one_bad_file_does_not_stop_the_rest(wordfit, write):
    write("a.docx", b"damaged")
    write("b.txt", SPEECH)
    write("c.pdf", b"%PDF")
    run = wordfit("check", ".")
    assert run.code == 2
    assert "1 word to look at in 1 file. 2 files could not be checked." in run.out
    assert "a.docx: This Word file is damaged" in run.err
    assert "c.pdf: Wordfit cannot read" in run.err


def test_a_class_report_names_whatever_may_be_a_pupils_work(wordfit, write):
    reasons = {"Ana.jpg": "picture", "Bo.gdoc": "link", "Cy.zip": "archive", "Di": "Its name", "Ed.odd": "Its name"}
    for name in (*reasons, "Ana.txt", "Thumbs.db", "desktop.ini", "Flo.htm", "Flo_files/filelist.xml"):
        write(f"class/{name}", SPEECH)
    reasons |= {"Gus.docx": "holds no text", "Hal.txt": "empty"}
    write("class/Gus.docx", "")
    write("class/Hal.txt", "")
    page = lxml.html.fromstring(wordfit("check", "--format=html", "class").out)
    listed = dict(item.text_content().split(": ", 1) for item in page.xpath("//*[@class='problems']//li"))
    assert listed.keys() == reasons.keys()
    assert all(reasons[name] in why for name, why in listed.items())


def test_an_empty_folder_is_not_called_clean(wordfit):
    run = wordfit("check", ".")
    assert (run.code, run.out) == (2, "")
    assert "no essay" in run.err


def test_notices_come_once_a_run(wordfit, write):
    write("a.txt", SPEECH)
    write("b.txt", SPEECH)
    write("wordfit.toml", 'sensitivity = "hihg"')
    run = wordfit("check", ".")
    assert run.code == 1
    assert run.err.count('"hihg"') == run.err.count('run "wordfit setup"') == 1


def test_an_ignore_list_holds_in_its_own_folder(wordfit, write):
    write("one/a.txt", f"{SPEECH} {MISTAKE}")
    write("one/wordfit-ignore.txt", "small speech\n# I did a mistake.")
    write("two/b.txt", SPEECH)
    assert wordfit("check", "--format=json", ".").words == [("a.txt", "did"), ("b.txt", "small")]


def test_files_checked_together_get_the_findings_of_each_alone(wordfit, write):
    essay = unmarked((MODELS / "essays" / "letters-and-stories.txt").read_text(encoding="utf-8")).splitlines()
    names = [f"{'keen' if 4 <= number < 8 else 'usual'}/{number:02}.txt" for number in range(40)]
    for name, paragraph in zip(names, essay, strict=False):
        write(name, paragraph)
    write("keen/wordfit.toml", 'sensitivity = "high"')
    together = wordfit("check", "--format=json", *names).findings
    assert together == [found for name in names for found in wordfit("check", "--format=json", name).findings] != []


def test_a_report_in_the_folder_is_not_taken_for_an_essay(wordfit, write, tmp_path):
    write("essay.txt", SPEECH)
    for _ in range(2):
        run = wordfit("check", ".", "--output", "report.html")
        assert (run.code, run.out) == (1, "")
        assert "1 word to look at in 1 file. Saved in report.html" in run.err
    assert ">small</mark>" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_a_word_file_gets_a_commented_copy(wordfit, write):
    original = write("essay.docx", f"Title\n\n{SPEECH}")
    before = original.read_bytes()
    assert wordfit("check", "essay.docx").out.startswith("essay.docx, paragraph 2: ")
    assert wordfit("check", "essay.docx", "--format=docx", "--output=copy.docx").code == 1
    [comment] = docx.Document("copy.docx").comments
    assert "short speech" in comment.text
    assert original.read_bytes() == before


def test_a_folder_of_word_files_gets_a_folder_of_copies(wordfit, write):
    write("class/Ana/essay.docx", SPEECH)
    write("class/Bo/essay.docx", f"{SPEECH} {MISTAKE}")
    command = "check", "class", "--format=docx", "--output=marked"
    assert wordfit(*command).code == 1
    assert [len(docx.Document(f"marked/{name}/essay (Wordfit).docx").comments) for name in ("Ana", "Bo")] == [1, 2]
    marked = write("marked/Ana/essay (Wordfit).docx", "The teacher's notes.")
    notes = marked.read_bytes()
    write("class/Bo/essay.docx", MISTAKE)
    run = wordfit(*command)
    assert (run.code, marked.read_bytes()) == (2, notes)
    assert "already there" in run.err
    assert len(docx.Document("marked/Bo/essay (Wordfit).docx").comments) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["essay.docx", "--output=essay.docx"], "never changes an essay"),
        (["essay.docx", "--output=link.docx"], "never changes an essay"),
        ([".", "--output=essay.txt"], "never changes an essay"),
        (["essay.docx", "--format=docx"], "--output"),
        (["essay.txt", "--output=copy.docx"], "Only a Word file"),
        ([".", "--output=copy.docx"], "name a folder"),
        (["essay.txt", "--output=missing/report.html"], "no folder missing"),
        (["essay.txt", "--output=."], "is a folder"),
    ],
)
def test_a_bad_output_is_refused_and_changes_nothing(wordfit, write, tmp_path, arguments, message):
    write("essay.txt", SPEECH)
    os.link(write("essay.docx", SPEECH), "link.docx")
    before = {file: file.read_bytes() for file in tmp_path.glob("*.*")}
    run = wordfit("check", *arguments)
    assert run.code == 2
    assert message in run.err
    assert {file: file.read_bytes() for file in tmp_path.glob("*.*")} == before
