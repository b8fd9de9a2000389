import os

import pytest
from local_network import file_server


@pytest.fixture
def no_proxies(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("no_proxy", "127.0.0.1")  # with none at all, Python asks the system


@pytest.fixture
def server(no_proxies):
    with file_server({}) as server:
        yield server
