from contextlib import ExitStack

import pytest
from learner import Learner, launch_chromium
from playwright.sync_api import sync_playwright
from web_server import WebServer


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield launch_chromium(playwright)


@pytest.fixture
def own_server(tmp_path):
    with ExitStack() as servers:
        yield lambda *options, **named: servers.enter_context(WebServer(tmp_path, *options, **named))


@pytest.fixture
def visit(chromium, web):
    """Opens the page in a new browser profile, or in another tab `beside` a learner's.

    Any test fails if the page throws, breaks its content security policy, or asks another site for anything.
    """
    contexts, faults = [], []

    def visit(beside=None, server=web, script=None, **options):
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
