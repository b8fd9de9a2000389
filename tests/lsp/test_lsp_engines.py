from functools import partial

import psutil
import pytest
from lsp_editor import PATIENCE
from model_hub import RealFiles, only_light_engine

from wordfit.install.encoder import FULL_DOWNLOAD_MB, fetch_base_model
from wordfit.install.progress import silent

QUESTION = "window/showMessageRequest"
TEXT = "He gave a small speech."


@pytest.fixture
def newcomer(start, hub, tmp_path):
    """Starts an editor on a machine that has only the light engine, and gives it with an essay checked."""
    env = only_light_engine(hub, tmp_path)

    def newcomer(base_model="", **settings):
        editor = start(settings=settings, env=env | {"WORDFIT_BASE_MODEL": str(base_model)})
        uri = editor.open("essay.txt", TEXT)
        editor.underlined(uri, ["small"])
        return editor, uri

    return newcomer


def edit(editor, uri):
    editor.change(uri, "I did a mistake.")
    editor.underlined(uri, ["did"])


def test_the_offer_comes_once_and_a_no_is_remembered(newcomer, hub):
    editor, uri = newcomer()
    question = editor.expect(QUESTION)
    assert f"{FULL_DOWNLOAD_MB} MB" in question["params"]["message"]
    editor.send(id=question["id"], result={"title": "No, thanks"})
    edit(editor, uri)
    assert len(editor.sent(QUESTION)) == 1
    assert editor.sent("wordfit/status") == [{"state": "loading"}, {"state": "light"}]

    editor, uri = newcomer()
    edit(editor, uri)
    assert editor.sent(QUESTION) == editor.sent("window/showMessage") == []
    editor.configure(engine="full")
    assert "wordfit setup" in editor.expect("window/showMessage")["params"]["message"]
    assert not hub.asked


def test_an_editor_that_cannot_ask_is_told(newcomer):
    editor, _ = newcomer()
    editor.send(id=editor.expect(QUESTION)["id"], error={"code": -32601, "message": "Method not found"})
    assert "wordfit setup" in editor.expect("window/showMessage")["params"]["message"]


def test_a_download_can_be_cancelled_and_retried_while_checking_goes_on(newcomer, hub):
    editor, uri = newcomer()
    editor.send(id=editor.expect(QUESTION)["id"], result={"title": "Download"})
    begin = editor.expect("$/progress")["params"]
    assert begin["value"]["cancellable"]
    editor.expect("$/progress", lambda params: params["value"].get("percentage"))
    edit(editor, uri)
    editor.notify("window/workDoneProgress/cancel", token=begin["token"])
    editor.expect("$/progress", lambda params: params["value"]["kind"] == "end")
    assert "cancelled" in editor.expect("window/showMessage")["params"]["message"]

    hub.broken = True
    assert editor.request("workspace/executeCommand", command="wordfit.setUpFullEngine") is False
    assert "Could not download" in editor.expect("window/showMessage")["params"]["message"]
    assert editor.sent("wordfit/status")[-1] == {"state": "light"}


def test_a_yes_brings_the_full_engine_without_a_restart(newcomer, hub, full):
    hub.RequestHandlerClass = partial(RealFiles, directory=fetch_base_model(silent))
    editor, uri = newcomer()
    editor.send(id=editor.expect(QUESTION)["id"], result={"title": "Download"})
    editor.expect("wordfit/status", lambda status: status["state"] == "full")
    editor.change(uri, "I came form Italy last year.")  # the light engine passes it
    editor.underlined(uri, ["form"])
    shown = [each["value"]["percentage"] for each in editor.sent("$/progress") if "percentage" in each["value"]]
    assert shown == sorted(shown) and len(set(shown)) > 50


def test_a_download_ends_with_its_server(newcomer):
    editor, _ = newcomer(engine="light")
    editor.send(id="set up", method="workspace/executeCommand", params={"command": "wordfit.setUpFullEngine"})
    editor.expect("$/progress", lambda params: params["value"].get("percentage"))
    assert editor.sent(QUESTION) == []
    assert psutil.Process(editor.process.pid).children()
    editor.process.kill()
    assert editor.log.exception(PATIENCE) is None  # the log is open for as long as the child lives


def test_the_light_engine_stands_in_for_a_broken_full_one(newcomer, tmp_path):
    editor, _ = newcomer(base_model=tmp_path / "no model")
    status = editor.sent("wordfit/status")[-1]
    assert status["state"] == "light" and "no model" in status["message"]


def test_a_failed_load_is_reported_once(start, tmp_path):
    editor = start(env={"WORDFIT_PIPELINE": str(tmp_path / "no pipeline")})
    uri = editor.open("essay.txt", TEXT)
    editor.underlined(uri, [])
    editor.change(uri, "I did a mistake.")
    editor.underlined(uri, [])
    [shown] = editor.sent("window/showMessage")
    assert "no pipeline" in shown["message"]
    assert editor.sent("wordfit/status")[-1] == {"state": "failed", "message": shown["message"]}
