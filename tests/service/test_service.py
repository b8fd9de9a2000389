import asyncio
import subprocess
import sys

import pytest

from wordfit import Wordfit, WordfitError
from wordfit.evidence.context import ContextModel
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, Text

SPEECH = "He gave a small speech."
HINTS = Settings(engine="light", hints=True)


@pytest.fixture
def loaded(monkeypatch, light):
    """The engines that a service will get, in place of loading its own."""
    engines = {"light": light}
    monkeypatch.setattr("wordfit.install.engines.load_checker", lambda engine, *_: engines[engine])
    monkeypatch.setattr("wordfit.install.engines.full_engine_ready", lambda: "full" in engines)
    return engines


@pytest.fixture
def break_encoder(monkeypatch, loaded, full):
    def fail(*_, **__):
        raise ValueError("This processor has no int8.")

    def break_encoder():
        for name, member in vars(ContextModel).items():
            if callable(member) and not name.startswith("_"):
                monkeypatch.setattr(ContextModel, name, fail)

    loaded["full"] = full
    monkeypatch.setattr("wordfit.service.engines._TRIAL", f"He gave a small speech to {{}} of {id(fail)} people.")
    return break_encoder


@pytest.mark.usefixtures("loaded")
def test_a_short_text_waits_for_one_job_of_each_other_caller():
    service, order = Service(serving=True), []
    long = service.check(Text(" ".join(f"We sang for {number} hours." for number in range(2000))))

    async def serve():
        greedy, modest = service.worker.caller(), service.worker.caller()
        steps = [greedy.run(lambda: order.append("long") or long.step()) for _ in range(5)]
        short = modest.run(lambda: order.append("short") or service.check(Text(SPEECH)).step())
        return (await asyncio.gather(*steps, short))[-1]

    outcome = asyncio.run(serve())
    assert order.index("short") == 1 and long.pending
    assert outcome.complete and [finding.word for finding in outcome.findings] == ["small"]


@pytest.mark.usefixtures("loaded")
@pytest.mark.parametrize(
    "ask",
    [
        lambda service, settings: service.check(Text(SPEECH, preferences=Preferences(settings))).finish().findings,
        lambda service, settings: service.check(Text(SPEECH, preferences=Preferences(settings))).better_words(11, 11),
        lambda service, settings: [entry.mistakes for entry in service.words.look_up("speech", settings)],
        lambda service, settings: service.words.compare(["small speech"], settings),
        lambda service, settings: [(e.candidates, e.neighbours, e.finding) for e in service.explain(SPEECH, settings)],
    ],
    ids=["findings", "better words", "look-up", "comparison", "explanation"],
)
def test_with_hints_no_answer_leaves_the_service(ask):
    service = Service()
    assert "short" in str(ask(service, Settings(engine="light")))
    assert "short" not in str(ask(service, HINTS))


def test_the_light_engine_stands_in_for_a_full_one_that_cannot_run(break_encoder):
    break_encoder()
    wordfit = Wordfit()
    assert wordfit.engine == "light" and [finding.word for finding in wordfit.check(SPEECH)] == ["small"]
    with pytest.raises(WordfitError, match="cannot run"):
        Wordfit("full")
    engines = Service(serving=True).engines
    status = engines.status("full")
    assert status.engine == "light" and "cannot run" in str(status.problem)
    engines.allow_retry()
    assert engines.status("full").problem is status.problem


@pytest.mark.parametrize("way", ["step", "finish"])
def test_a_full_engine_that_stops_working_costs_no_sentence(break_encoder, way):
    check = Service().check(Text(f"After the {way}, my aunt gave a small speech."))
    assert check.engine.engine == "full"
    break_encoder()
    outcome = getattr(check, way)()
    assert check.engine.engine == "light" and check.engine.problem
    assert not outcome.failed and [finding.word for finding in outcome.findings] == ["small"]


@pytest.mark.usefixtures("loaded")
def test_the_api_reads_no_settings_or_ignore_lists(tmp_path, monkeypatch):
    monkeypatch.setenv("WORDFIT_CONFIG", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    (tmp_path / "wordfit.toml").write_text("hints = true")
    (tmp_path / "wordfit-ignore.txt").write_text("small speech")
    assert Wordfit().check(SPEECH)[0].suggestions


@pytest.mark.skipif(sys.platform == "win32", reason="closes streams as a POSIX shell does")
@pytest.mark.parametrize(
    ("command", "code"),
    [
        ("check - <&-", 2),
        ("serve <&-", 2),
        ("--help >&-", 0),
        ("lookup speech >&-", 2),
        ("lookup speech --format json >&-", 2),
    ],
)
def test_a_closed_stream_gives_no_traceback(command, code):
    run = subprocess.run(["sh", "-c", f'"$0" -m wordfit {command}', sys.executable], capture_output=True, text=True)
    assert run.returncode == code
    assert all(line.startswith("wordfit: ") for line in run.stderr.splitlines()), run.stderr
    assert "fault" not in run.stderr and (run.stderr or code == 0)
