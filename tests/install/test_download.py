"""Downloads from a server on this machine, through outages, proxies and a school's own certificate."""

import hashlib
import random
import socket
import threading

import pytest
import trustme
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from local_network import file_server, socks_proxy

from wordfit import WordfitError
from wordfit.install import download as downloading
from wordfit.install.download import File, Source, download
from wordfit.install.progress import silent

CONTENTS = {"large": random.Random(1).randbytes(300_000), "small": random.Random(2).randbytes(5000)}
FILES = [File(name, len(content), hashlib.sha256(content).hexdigest()) for name, content in CONTENTS.items()]
TOTAL = sum(file.size for file in FILES)


@pytest.fixture(autouse=True)
def served(server, monkeypatch):
    server.files = dict(CONTENTS)
    monkeypatch.setattr(downloading, "_PAUSE_SECONDS", 0)


def fetch(address, folder, progress=silent, timeout=30):
    download(Source("the model", address, "fetch-base-model", timeout), FILES, folder, progress)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def failure(address, folder, **options):
    with pytest.raises(WordfitError) as raised:
        fetch(address, folder, **options)
    assert raised.value.remedy == "fetch-base-model"
    return str(raised.value)


cuts = st.tuples(st.just("cut"), st.integers(0, 200_000))


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(faults=st.lists(cuts | st.sampled_from([503, 429, "whole"]), max_size=5))
def test_any_passing_faults_give_whole_files_and_one_run_of_progress(server, tmp_path_factory, faults):
    server.faults, reports = [("cut", 1), *faults], []
    assert fetch(server.address, tmp_path_factory.mktemp("files"), lambda *report: reports.append(report)) == CONTENTS
    _, done, totals = zip(*reports, strict=True)
    assert list(done) == sorted(done) and (done[0], done[-1]) == (0, TOTAL) and set(totals) == {TOTAL}


def test_no_byte_is_fetched_twice(server, tmp_path):
    server.faults = [("cut", 100_000), 503, ("cut", 50_000)]
    assert fetch(server.address, tmp_path) == CONTENTS
    assert server.requests == [("large", 0), ("large", 100_000), ("large", 100_000), ("large", 150_000), ("small", 0)]


def test_a_long_outage_ends_the_run_and_the_next_one_resumes(server, tmp_path, monkeypatch):
    monkeypatch.setattr(downloading, "_OUTAGE_SECONDS", -1)
    server.faults = [("cut", 100_000)]
    assert "the connection failed" in failure(server.address, tmp_path)
    assert not (tmp_path / "large").exists()
    assert fetch(server.address, tmp_path) == CONTENTS
    assert server.requests[1] == ("large", 100_000)


def test_a_cancelled_download_resumes(server, tmp_path):
    def cancel(what, done, total):
        if done > 100_000:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fetch(server.address, tmp_path, cancel)
    assert fetch(server.address, tmp_path) == CONTENTS
    assert server.requests[1][1] > 100_000


@pytest.mark.parametrize(("fault", "cause"), [("page", "sign in"), (403, "403 Forbidden")])
def test_a_refusal_is_named_and_spoils_nothing(server, tmp_path, fault, cause):
    server.faults = [("cut", 100_000), fault]
    assert cause in failure(server.address, tmp_path)
    assert fetch(server.address, tmp_path) == CONTENTS
    assert server.requests[2] == ("large", 100_000)


def test_wrong_content_is_not_kept(server, tmp_path):
    server.files["large"] = bytes(400_000)
    assert "was damaged" in failure(server.address, tmp_path)
    assert list(tmp_path.iterdir()) == []


def test_a_machine_that_is_offline_hears_so_without_waiting(server, tmp_path):
    server.faults = [503]
    assert "503" in failure(server.address, tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        address = f"http://127.0.0.1:{mute.getsockname()[1]}"
        assert "no answer came in time" in failure(address, tmp_path, timeout=0.1)
    assert "the connection failed" in failure(address, tmp_path)


@pytest.fixture
def school():
    """An authority that no system trusts, and a server with a certificate from it."""
    authority = trustme.CA()
    with file_server(CONTENTS, authority.issue_cert("127.0.0.1", "models.invalid")) as server:
        yield authority, server


def test_a_schools_certificate_is_named_until_it_is_trusted(school, tmp_path, monkeypatch):
    authority, server = school
    assert "does not trust its certificate" in failure(server.address, tmp_path)
    with authority.cert_pem.tempfile() as trusted:
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        assert fetch(server.address, tmp_path) == CONTENTS
    assert "SSL_CERT_FILE cannot be read" in failure(server.address, tmp_path)


@pytest.mark.parametrize(
    ("variable", "scheme"), [("ALL_PROXY", "socks5"), ("all_proxy", "socks"), ("HTTPS_PROXY", "socks5h")]
)
def test_a_socks_proxy_is_used_and_resolves_the_name(school, tmp_path, monkeypatch, variable, scheme):
    authority, server = school
    with socks_proxy() as proxy, authority.cert_pem.tempfile() as trusted:
        monkeypatch.setenv("SSL_CERT_FILE", trusted)
        monkeypatch.setenv(variable, f"{scheme}://127.0.0.1:{proxy.server_address[1]}/")
        assert fetch(f"https://models.invalid:{server.server_port}", tmp_path) == CONTENTS
    assert set(proxy.names) == {"models.invalid"}


def test_an_http_proxy_is_used(server, tmp_path, monkeypatch):
    monkeypatch.setenv("http_proxy", server.address.removeprefix("http://"))
    assert fetch("http://models.invalid", tmp_path) == CONTENTS


@pytest.mark.parametrize(
    ("scheme", "cause"), [("http", "proxy refused (407"), ("socks5", "proxy refused"), ("ftp", "only HTTP")]
)
def test_a_bad_proxy_is_named_without_its_password(tmp_path, monkeypatch, scheme, cause):
    def refuse():
        with proxy.accept()[0] as connection:
            connection.recv(4096)
            connection.sendall(b"HTTP/1.1 407 Proxy Authentication Required\r\nContent-Length: 0\r\n\r\n")

    with socket.create_server(("127.0.0.1", 0)) as proxy:
        host = f"127.0.0.1:{proxy.getsockname()[1]}"
        if scheme != "ftp":
            threading.Thread(target=refuse, daemon=True).start()
        monkeypatch.setenv("https_proxy", f"{scheme}://pupil:secret@{host}")
        message = failure("https://models.invalid", tmp_path)
    assert f"through the proxy {host}: " in message and cause in message and "secret" not in message
