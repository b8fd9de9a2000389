import http.client
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager

import docx
import pytest
from web_server import PATIENCE, WebServer, marked

from wordfit.web import limits

MISTAKE = "He did a mistake."


@contextmanager
def announced(web, size):
    """A request whose body has not come yet. The server's "100 Continue" shows that it has been let in."""
    with closing(http.client.HTTPConnection("127.0.0.1", web.port, timeout=PATIENCE)) as connection:
        connection.request("POST", "/v2/check", headers={"Content-Length": str(size), "Expect": "100-continue"})
        with connection.sock.makefile("rb") as answer:
            status = int(answer.readline().split()[1])
        yield status


def test_a_large_body_is_refused_before_it_is_sent(web):
    with announced(web, limits.MOST_BYTES + 1) as status:
        assert status == 413


def test_a_large_body_of_unknown_length_is_refused(web):
    response = web.http.post("/v2/check", content=(b"a" * 1_000_000 for _ in range(21)))
    assert response.status_code == 413 and "20 MB" in response.text


def test_a_long_text_is_refused(web):
    response = web.ask("a" * 1_000_001)
    assert response.status_code == 413 and response.text.startswith("Error: This text has more than 1,000,000")


@pytest.mark.parametrize(
    ("content", "times", "status"),
    [
        (b"<w:p/>", 800_000, 400),
        (b" " * 1000, 60_000, 400),
        (b"<w:p><w:r><w:t>" + b"word " * 200 + b"</w:t></w:r></w:p>", 1_001, 413),
    ],
    ids=["tags", "bytes", "words"],
)
def test_a_small_word_file_that_unpacks_to_too_much_is_refused(web, content, times, status):
    docx.Document().save(empty := io.BytesIO())
    with zipfile.ZipFile(empty) as parts, zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name in parts.namelist():
            archive.writestr(
                name,
                parts.read(name).replace(b"<w:body>", b"<w:body>" + content * times * (name == "word/document.xml")),
            )
    response = web.http.post("/page/read", content=b'{"name": "essay.docx"}\n' + file.getvalue())
    assert response.status_code == status and "smaller" in response.text


def test_uploads_are_bounded_together_and_never_shut_out_typing(web):
    with ExitStack() as uploads:
        assert [uploads.enter_context(announced(web, limits.MOST_BYTES)) for _ in range(4)] == [100, 100, 100, 429]
        assert web.matches(MISTAKE)


def test_a_class_behind_one_address_is_never_refused(web):
    def learner(number):
        essay = f"We sang for {number} hours. {MISTAKE} Then we went home and"
        drafts = [essay + " slept well"[:typed] for typed in range(10)]
        return {marked(draft, match) for draft in drafts for match in web.matches(draft)}

    with ThreadPoolExecutor(40) as pool:
        assert list(pool.map(learner, range(40))) == [{"did"}] * 40
    assert limits.REQUESTS_PER_WINDOW / limits.WINDOW_SECONDS >= 40 * 10  # fast typists


def test_a_flood_is_refused(tmp_path):
    lowered = "import wordfit.web.limits as l, wordfit.cli.main as m; l.{}; l.WINDOW_SECONDS = 600; m.main()"
    with WebServer(tmp_path, program=["-c", lowered.format("REQUESTS_PER_WINDOW = 5")]) as web:
        answers = [web.http.get("/v2/languages") for _ in range(6)]
        assert [answer.status_code for answer in answers] == [200] * 5 + [429] and answers[-1].headers["Retry-After"]
    with WebServer(tmp_path, program=["-c", lowered.format("MOST_OPEN_REQUESTS = 2")]) as web, ExitStack() as held:
        assert [held.enter_context(announced(web, 10)) for _ in range(3)] == [100, 100, 429]
