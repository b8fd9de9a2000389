import pytest
from learner import Learner
from page_server import PageServer, launch_chromium
from playwright.sync_api import expect, sync_playwright

PATIENCE_MS = 30_000


@pytest.fixture(scope="session")
def chromium():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    server = PageServer(tmp_path_factory.mktemp("config"), "--engine", "light")
    yield server
    server.stop()


@pytest.fixture
def own_server(request, tmp_path):
    def start(*options, **environment):
        server = PageServer(tmp_path / "config", *options, **environment)
        request.addfinalizer(server.stop)
        return server

    return start


@pytest.fixture
def visit(chromium, server):
    """Opens the page in a new browser profile, or in another tab `beside` a learner's.

    Any test fails if the page throws, breaks its content security policy, or asks another site for anything.
    """
    contexts, faults = [], []

    def visit(beside=None, server=server, script=None, **options):
        if not beside:
            contexts.append(chromium.new_context(**{"viewport": {"width": 1280, "height": 760}} | options))
        page = (beside.page.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda sent: server.address not in sent.url and faults.append(sent.url))
        if script:
            page.add_init_script(script)
        page.goto(server.address)
        return Learner(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def learner(visit):
    return visit()
