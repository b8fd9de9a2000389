import signal
import socket
import subprocess
import sys
import time

import psutil
import pytest
from web_server import PATIENCE, WebServer

BOOK = " ".join(f"We sang {number} songs in the old hall." for number in range(25_000))
ON_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals and scripts")


def refusal(*options):
    command = [sys.executable, "-m", "wordfit", "web", "--no-browser", *options]
    run = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)
    assert run.returncode == 2 and not run.stdout and "Traceback" not in run.stderr
    return run.stderr


def send_book(web):
    connection = socket.create_connection(("127.0.0.1", web.port), PATIENCE)
    form = f"language=en&text={BOOK.replace(' ', '+')}"
    connection.sendall(
        f"POST /v2/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(form)}\r\n\r\n{form}".encode()
    )
    return connection


def test_only_this_computer_can_connect_by_default(web):
    assert web.address.startswith("http://127.0.0.1:")


def test_a_port_in_use_gets_a_clear_message(web):
    assert f"Port {web.port} is in use" in refusal(f"--port={web.port}")


def test_a_bad_port_or_host_gets_a_clear_message():
    assert "0 to 65535" in refusal("--port=70000")
    assert "not an address of this computer" in refusal("--port=0", "--host=" + "a" * 70)


@pytest.mark.parametrize(("host", "loopback"), [("0.0.0.0", "127.0.0.1"), ("::", "127.0.0.1"), ("[::1]", "[::1]")])
def test_other_hosts_are_served(tmp_path, host, loopback):
    if ":" in host:
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            pytest.skip("this machine has no IPv6")
    with WebServer(tmp_path, f"--host={host}") as web:
        assert web.address == f"http://{loopback}:{web.port}"
        assert web.http.get("/v2/languages").status_code == 200
        by_name = web.http.get("/v2/languages", headers={"Host": socket.gethostname()})
        assert by_name.status_code == 200 or host == "[::1]"
        assert web.http.get("/v2/languages", headers={"Host": "site.example"}).status_code == 403


@ON_POSIX
def test_the_browser_is_opened(tmp_path, monkeypatch):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "browser got $1"\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    command = [sys.executable, "-m", "wordfit", "web", "--port=0", "--engine=light"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            assert next(line for line in server.stdout if "browser got" in line).split()[-1] == address
        finally:
            server.kill()


@ON_POSIX
@pytest.mark.parametrize("busy", [False, True], ids=["while loading", "while checking"])
def test_ctrl_c_ends_it_quietly(tmp_path, light, busy):
    with WebServer(tmp_path) as web, send_book(web) if busy else socket.socket():
        assert not busy or web.matches("He did a mistake.")
        web.process.send_signal(signal.SIGINT)
        assert web.process.wait(PATIENCE) in ([0] if busy else [0, 130])
        assert web.stop() in ("", "Keep this window open while you write. Press Ctrl+C to stop.\n")


def test_a_book_holds_nobody_up_and_stops_when_its_sender_leaves(web):
    def works():
        before = sum(psutil.Process(web.process.pid).cpu_times()[:2])
        time.sleep(0.5)
        return sum(psutil.Process(web.process.pid).cpu_times()[:2]) > before + 0.02

    with send_book(web) as connection:
        assert all(web.matches(f"He did a mistake in {year}.") for year in range(1990, 2000))
        connection.setblocking(False)
        with pytest.raises(BlockingIOError):
            connection.recv(1)
    while works():
        pass
    with send_book(web):  # had the first run to its end, this one would be answered from the cache
        assert web.matches("He did a mistake in 2001.") and all(works() for _ in range(4))


def test_models_that_cannot_load_name_no_file_to_a_client(tmp_path):
    with WebServer(tmp_path, f"--pipeline={tmp_path / 'Secret'}") as web:
        response = web.ask("Hello.")
        assert response.status_code == 503 and "Secret" not in response.text and "Secret" in web.stop()
