import shutil
import subprocess
import sys

import pytest
from code_server import ROOT, CodeServer
from playwright.sync_api import expect, sync_playwright
from vscode_window import PATIENCE_MS, Window

CLIENT = ROOT / "client-vscode"


@pytest.fixture(scope="session")
def vsix(tmp_path_factory):
    if not (CLIENT / "node_modules").exists():
        subprocess.run(["npm", "ci"], cwd=CLIENT, check=True)
    file = tmp_path_factory.mktemp("extension") / "wordfit.vsix"
    subprocess.run(["npm", "run", "package", "--", file], cwd=CLIENT, check=True)
    return file


@pytest.fixture(scope="module")
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium on PATH."
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="session")
def light_cache(tmp_path_factory):
    """A model cache that never holds the full engine."""
    return tmp_path_factory.mktemp("cache")


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "Zoë's essays"
    folder.mkdir()
    shutil.copy(CLIENT / "media" / "sample-essay.txt", folder / "essay.txt")
    return folder


@pytest.fixture
def installed():
    """Settings that skip the set-up, and use the Wordfit that these tests run in."""
    return {"wordfit.python": sys.executable, "wordfit.engine": "light"}


@pytest.fixture
def vscode(request, vsix, chromium, light_cache, folder, tmp_path):
    """Starts VS Code on the essay, in a new profile that has only the extension."""

    def start(settings=None, environment=None, trusted=True):
        no_full_engine = {"WORDFIT_CACHE": str(light_cache), "WORDFIT_BASE_MODEL": ""}
        code = CodeServer(tmp_path / "profile", no_full_engine | (environment or {}), trusted)
        code.write_settings(settings or {})
        code.install(vsix)
        page = chromium.new_context(viewport={"width": 1100, "height": 560}).new_page()
        page.set_default_timeout(PATIENCE_MS)
        window = Window(page, code, folder)

        def close():
            code.stop()
            print(code.log())
            page.context.close()

        request.addfinalizer(close)
        request.addfinalizer(lambda: window.screenshot(request.node.name))
        window.start("essay.txt")
        return window

    return start
