import socket
from contextlib import suppress

import httpx2
import pytest
from starlette.requests import Request
from web_server import PATIENCE, WebServer, marked

from wordfit.web.site import is_owner

TWO = "He did a mistake. It depends of the weather."
THROUGH_A_PROXY = {"X-Forwarded-For": "192.0.2.7"}
BREAKS = """
from wordfit.cli.main import main
from wordfit.web.languagetool import routes

def fail(outcome, query):
    raise ValueError(query.source)

routes.matches = fail
main()
"""


@pytest.mark.parametrize(
    ("client", "server", "owns"),
    [
        ("127.0.0.1", "127.0.0.1", True),
        ("::1", "::1", True),
        ("::ffff:127.0.0.2", "::ffff:127.0.0.1", True),
        ("192.0.2.1", "192.0.2.1", True),
        ("192.0.2.7", "192.0.2.1", False),
        ("::ffff:192.0.2.7", "::ffff:192.0.2.1", False),
        ("2001:db8::7", "2001:db8::1", False),
    ],
)
def test_the_owner_is_known_by_the_connection_and_not_by_a_header(client, server, owns):
    headers = [(b"host", b"localhost")]
    assert is_owner(Request({"type": "http", "client": (client, 1), "server": (server, 2), "headers": headers})) == owns


def test_only_the_owner_gets_the_owners_settings_and_list(tmp_path, light):
    with WebServer(tmp_path) as web:
        (tmp_path / "config/wordfit-ignore.txt").write_text("do mistake")
        (tmp_path / "config/wordfit.toml").write_text("hints = true\nSecret = 1")
        [own] = web.matches(TWO)
        assert marked(TWO, own) == "of" and not own["replacements"]
        theirs = web.matches(TWO, headers=THROUGH_A_PROXY)
        assert [match["replacements"][0]["value"] for match in theirs] == ["made", "on"]
        assert "Secret" not in web.ask(TWO).text and "Secret" in web.stop()


def test_with_hints_no_visitor_gets_an_answer(tmp_path, light):
    with WebServer(tmp_path, "--hints") as web:
        response = web.ask("He did a mistake.", THROUGH_A_PROXY)
        assert len(response.json()["matches"]) == 1
        assert "made" not in response.text.lower() and "make" not in response.text.lower()


def test_no_text_reaches_the_disk_or_the_log_even_after_a_fault(tmp_path, light):
    with WebServer(tmp_path, program=["-c", BREAKS]) as web:
        answers = [
            web.ask("Secret words."),
            web.http.get("/v2/check?language=en&text=Secret"),
            web.http.post("/v2/check", files={"text": ("Secret.txt", b"Secret " * 500_000)}),
        ]
        assert [answer.status_code for answer in answers] == [500, 500, 400]
        with socket.create_connection(("127.0.0.1", web.port), PATIENCE) as connection:
            connection.sendall(b"Secret words, and no HTTP\r\n\r\n")
            assert b"400" in connection.recv(100)
        with suppress(httpx2.TimeoutException):
            web.http.post("/v2/check", data={"language": "en", "text": "Secret words. " * 50_000}, timeout=0.05)
        assert web.http.get("/v2/languages").status_code == 200
        log = web.stop()
    assert "ValueError" in log and "Secret" not in log + "".join(answer.text for answer in answers)
    assert [path.name for path in tmp_path.rglob("*") if path.is_file()] == ["log.txt"]
