"""Set-up, with real files. Failures come from a hub that we serve on this machine, or from a full or broken cache."""

import errno
import os
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from wordfit import WordfitError
from wordfit.install import encoder, pipeline
from wordfit.install.cache import cache_folder, make_once
from wordfit.install.engines import full_engine_ready, load_checker, set_up_full_engine
from wordfit.install.progress import silent

SENTENCE = "He gave a small speech."


@pytest.fixture
def caches(full, tmp_path, monkeypatch):
    """The real cache, and an empty one that is now in force but for spaCy's pipeline."""
    real, empty = cache_folder(), tmp_path / "câche with spaces"
    monkeypatch.setenv("WORDFIT_PIPELINE", str(pipeline._installed() or real / f"{pipeline.NAME}-{pipeline.VERSION}"))
    monkeypatch.setenv("WORDFIT_CACHE", str(empty))
    return real, empty


def test_the_light_engine_answers_until_the_full_one_is_set_up(caches):
    assert not full_engine_ready()
    assert load_checker().engine == "light"
    with pytest.raises(WordfitError, match="run `wordfit setup`"):
        load_checker("full")


def test_a_named_base_model_is_merged_and_a_damaged_result_is_mended(caches, full):
    real, empty = caches
    base = real / encoder._base_folder().name
    set_up_full_engine(base)
    assert load_checker().check(SENTENCE) == full.check(SENTENCE) != []
    with next(empty.glob("encoder-*/model.bin")).open("r+b") as weights:
        weights.seek(50_000_000)
        weights.write(bytes(1000))
    with pytest.raises(WordfitError, match="damaged"):
        load_checker()
    assert load_checker(base_model=base).check(SENTENCE) == full.check(SENTENCE)


def test_a_folder_without_the_models_is_named(caches, tmp_path):
    with pytest.raises(WordfitError, match="does not hold an undamaged FacebookAI/roberta-base"):
        set_up_full_engine(tmp_path)
    with pytest.raises(WordfitError, match="Cannot read spaCy's English pipeline"):
        load_checker("light", pipeline=tmp_path)


class WrongFiles(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.send_response(self.server.status)
        for name, value in {"ETag": '"1"', "X-Repo-Commit": encoder.REVISION, "Content-Length": "4"}.items():
            self.send_header(name, value)
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(b"junk")

    def log_message(self, *arguments):
        pass


@pytest.mark.parametrize(("status", "message"), [(404, "Could not download"), (200, "was damaged")])
def test_a_failed_download_says_what_to_do_and_leaves_nothing(caches, status, message):
    with ThreadingHTTPServer(("127.0.0.1", 0), WrongFiles) as hub:
        hub.status = status
        threading.Thread(target=hub.serve_forever, daemon=True).start()
        environment = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(caches[1] / "hub"),
        }
        run = subprocess.run(
            [sys.executable, "-m", "wordfit", "setup"], env=environment, capture_output=True, text=True
        )
        hub.shutdown()
    assert run.returncode == 2
    assert message in run.stderr
    assert "Traceback" not in run.stderr
    assert not full_engine_ready()


def test_a_damaged_pipeline_is_fetched_again(caches, monkeypatch):
    monkeypatch.delenv("WORDFIT_PIPELINE")
    monkeypatch.setattr(pipeline, "_installed", lambda: None)
    (caches[1] / f"{pipeline.NAME}-{pipeline.VERSION}").mkdir(parents=True)
    reports = []
    assert pipeline.load_parser(None, lambda *report: reports.append(report)).parse([SENTENCE])[0].tags[3] == "JJ"
    assert reports[-1][1] == reports[-1][2] > 10_000_000


def test_a_full_disk_is_named_and_a_second_try_succeeds(tmp_path):
    def fill_until_full(folder):
        (folder / "half").touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(WordfitError, match="Free some space"):
        make_once(tmp_path / "model", fill_until_full, silent)
    assert [path for path in tmp_path.iterdir() if path.is_dir()] == []
    make_once(tmp_path / "model", lambda folder: (folder / "whole").touch(), silent)
    assert [path.name for path in (tmp_path / "model").iterdir()] == ["whole"]


def test_what_a_killed_process_left_is_not_kept(tmp_path):
    (tmp_path / "model.partial").mkdir()
    (tmp_path / "model.partial" / "half").touch()
    make_once(tmp_path / "model", lambda folder: (folder / "whole").touch(), silent)
    assert [path.name for path in (tmp_path / "model").iterdir()] == ["whole"]


def test_two_set_ups_at_once_do_the_work_once(tmp_path):
    other_is_waiting, fills = threading.Event(), []

    def set_up(_):
        make_once(
            tmp_path / "model", lambda _: fills.append(other_is_waiting.wait(60)), lambda *_: other_is_waiting.set()
        )

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(set_up, range(2)))
    assert fills == [True]


def test_after_set_up_a_check_uses_no_network_and_no_training_library(full):
    script = f"""
import sys
events = []
watched = ("socket.connect", "socket.getaddrinfo", "socket.sendto")
sys.addaudithook(lambda event, _: event in watched and events.append(event))
from wordfit import Wordfit
checker = Wordfit()
print(checker.engine, checker.check({SENTENCE!r})[0].word, events)
print({{"rattler", "huggingface_hub", "sklearn", "gensim"}} & set(sys.modules))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["full small []", "set()"]
