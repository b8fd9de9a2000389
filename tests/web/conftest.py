import pytest
from web_server import WebServer


@pytest.fixture(scope="session")
def web(tmp_path_factory, light):  # `light` fetches the pipeline, if need be
    """Tests that store preferences, or use up a limit, start their own."""
    with WebServer(tmp_path_factory.mktemp("web")) as server:
        yield server
