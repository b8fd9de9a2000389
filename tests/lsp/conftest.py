import pytest
from lsp_editor import Editor


@pytest.fixture
def start(tmp_path, light):  # `light` fetches the pipeline, if need be, before any server wants it
    """Starts an editor with a server of its own, in `tmp_path`."""
    editors = []

    def start(**options):
        editors.append(Editor(tmp_path, **options))
        return editors[-1]

    yield start
    for editor in editors:
        editor.quit()


@pytest.fixture(scope="session")
def _shared_editor(tmp_path_factory, light):
    editor = Editor(tmp_path_factory.mktemp("Zoë's essays"))
    yield editor
    editor.quit()


@pytest.fixture
def editor(_shared_editor):
    """An editor that saves the time of starting a server. Tests that store preferences start their own."""
    yield _shared_editor
    for uri in _shared_editor.texts:
        _shared_editor.notify("textDocument/didClose", textDocument={"uri": uri})
    _shared_editor.texts.clear()
    _shared_editor.settings = {"engine": "light"}
