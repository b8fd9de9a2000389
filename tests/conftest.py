import threading
from http.server import ThreadingHTTPServer

import pytest
from hypothesis import settings
from model_hub import Hub

from wordfit.install.engines import load_checker, set_up_full_engine

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=50)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_config(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("WORDFIT_CONFIG", str(tmp_path_factory.mktemp("config")))


@pytest.fixture(scope="session")
def light():
    return load_checker("light")


@pytest.fixture(scope="session")
def full():
    set_up_full_engine()
    return load_checker("full")


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.asked = server.broken = False
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()
