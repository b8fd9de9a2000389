"""Set-up, with real files. Failures come from a server on this machine, or from a full or broken cache."""

import errno
import hashlib
import os
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from local_network import file_server

from wordfit import WordfitError
from wordfit.install import encoder, pipeline
from wordfit.install.cache import cache_folder, make_once
from wordfit.install.engines import full_engine_ready, load_checker, set_up_full_engine
from wordfit.install.progress import silent

SENTENCE = "He gave a small speech."
# The names that 0.1 gave its folders.
PIPELINE, BASE_MODEL = "en_core_web_sm-3.8.0", "roberta-base-e2da8e2f"


@pytest.fixture
def caches(light, tmp_path, monkeypatch):
    """The real cache, and an empty one that is now in force but for spaCy's pipeline."""
    real, empty = cache_folder(), tmp_path / "câche with spaces"
    monkeypatch.setenv("WORDFIT_PIPELINE", str(pipeline._installed() or real / PIPELINE))
    monkeypatch.setenv("WORDFIT_CACHE", str(empty))
    yield real, empty
    shutil.rmtree(empty, ignore_errors=True)  # pytest would keep gigabytes


@pytest.fixture
def cached_pipeline(caches, monkeypatch):
    """A copy of the pipeline in the new cache, laid out as 0.1 left it."""
    copy = caches[1] / PIPELINE / PIPELINE
    shutil.copytree(pipeline._contents(pipeline._installed() or caches[0] / PIPELINE), copy)
    monkeypatch.delenv("WORDFIT_PIPELINE")
    monkeypatch.setattr(pipeline, "_installed", lambda: None)
    return copy


@pytest.fixture
def hub(server, monkeypatch):
    monkeypatch.setenv("HF_ENDPOINT", server.address)
    return server


def zero_a_block(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(1000))


def refusal(work, *arguments, **options):
    with pytest.raises(WordfitError) as raised:
        work(*arguments, **options)
    assert "wordfit setup" not in str(raised.value) and " --" not in str(raised.value)  # each front end has its own
    return str(raised.value), raised.value.remedy


def test_the_light_engine_answers_until_the_full_one_is_set_up(caches):
    assert not full_engine_ready()
    assert load_checker().engine == "light"
    assert refusal(load_checker, "full")[1] == "set-up"


def test_a_named_base_model_is_merged_and_a_damaged_result_is_mended(full, caches):
    real, empty = caches
    set_up_full_engine(real / BASE_MODEL)
    zero_a_block(next(empty.glob("encoder-*/model.bin")))
    assert refusal(load_checker) == ("The full engine's files are damaged.", "set-up")
    assert load_checker(base_model=real / BASE_MODEL).check(SENTENCE) == full.check(SENTENCE) != []


def test_a_first_release_cache_serves_a_new_adapter_with_no_download(full, caches, cached_pipeline, hub, monkeypatch):
    real, empty = caches
    shutil.copytree(real / BASE_MODEL, empty / BASE_MODEL)
    (empty / "encoder-70083a5d").mkdir()
    with np.load(encoder.ADAPTER) as adapter:
        np.savez(empty / "adapter.npz", **adapter, unused=np.zeros(1))
    monkeypatch.setattr(encoder, "ADAPTER", empty / "adapter.npz")
    monkeypatch.setattr(pipeline, "_address", lambda: hub.address)
    assert load_checker().check(SENTENCE) == full.check(SENTENCE)
    assert hub.requests == [] and not (empty / "encoder-70083a5d").exists()


def test_only_a_damaged_file_is_fetched_again_and_each_is_hashed_once(full, caches, hub, monkeypatch):
    real, empty = caches
    shutil.copytree(real / BASE_MODEL, empty / BASE_MODEL)
    zero_a_block(tokenizer := empty / BASE_MODEL / "tokenizer.json")
    hub.files["tokenizer.json"], hub.faults = (real / BASE_MODEL / "tokenizer.json").read_bytes(), [503]
    assert refusal(set_up_full_engine)[1] == "fetch-base-model"
    assert tokenizer.exists()

    hashed, digest = [], hashlib.file_digest
    monkeypatch.setattr(hashlib, "file_digest", lambda file, name: hashed.append(file.name) or digest(file, name))
    set_up_full_engine()
    assert tokenizer.read_bytes() == hub.files["tokenizer.json"]
    assert {name for name, _ in hub.requests} == {"tokenizer.json"}
    assert len(hashed) == len(set(hashed)) == 3  # the two that were there, and the new one


def test_a_folder_without_the_models_is_named(caches, tmp_path):
    assert "does not hold an undamaged FacebookAI/roberta-base" in refusal(set_up_full_engine, tmp_path)[0]
    assert "does not hold an undamaged en_core_web_sm" in refusal(load_checker, "light", pipeline=tmp_path)[0]


def test_a_failed_set_up_gives_the_cause_and_the_next_one_resumes(caches, hub):
    hub.files["model.safetensors"], hub.faults = bytes(2_000_000), [("cut", 1_000_000), 404, 404]
    for _ in range(2):
        run = subprocess.run([sys.executable, "-m", "wordfit", "setup"], capture_output=True, text=True)
        assert run.returncode == 2 and "404 Not Found. Try again" in " ".join(run.stderr.split())
        assert not full_engine_ready()
    assert [start for _, start in hub.requests] == [0, 1_000_000, 1_000_000]


def test_a_damaged_pipeline_is_refused_and_kept_until_a_sound_one_is_in_hand(cached_pipeline, monkeypatch):
    zero_a_block(weights := cached_pipeline / "tok2vec" / "model")
    assert "undamaged" in refusal(pipeline.load_parser, cached_pipeline, silent)[0]
    with monkeypatch.context() as offline, file_server({pipeline.PACKAGE.name: b""}) as server:
        server.faults = [503]
        offline.setenv("no_proxy", "127.0.0.1")
        offline.setattr(pipeline, "_address", lambda: server.address)
        message, remedy = refusal(pipeline.load_parser, None, silent)
    assert "is damaged" in message and remedy == "fetch-pipeline" and weights.exists()

    reports = []
    assert pipeline.load_parser(None, lambda *report: reports.append(report)).parse([SENTENCE])[0].tags[3] == "JJ"
    assert reports[-1][1] == reports[-1][2] > 10_000_000
    assert {path.name for path in cache_folder().iterdir()} <= {PIPELINE, f"{PIPELINE}.lock"}


@pytest.mark.parametrize(("fault", "cause"), [(MemoryError(), "enough memory"), (ImportError("no DLL"), "no DLL")])
def test_a_failure_to_load_is_named_and_costs_no_download(cached_pipeline, server, monkeypatch, fault, cause):
    def fail(_):
        raise fault

    monkeypatch.setattr(pipeline, "_address", lambda: server.address)
    with monkeypatch.context() as broken:
        broken.setattr(pipeline, "Parser", fail)
        assert cause in refusal(pipeline.load_parser, None, silent)[0]
    assert pipeline.load_parser(None, silent).parse([SENTENCE])[0].tags[3] == "JJ"
    assert server.requests == []


def test_the_full_engine_runs_on_a_processor_without_8_bit_arithmetic(full, monkeypatch):
    import ctranslate2

    def encoder_on_windows_arm(*arguments, compute_type, **options):
        if "int8" in compute_type:
            raise RuntimeError("No INT8 GEMM backend for CPU")
        return real(*arguments, compute_type=compute_type, **options)

    real, text = ctranslate2.Encoder, f"{SENTENCE} I came form Italy last year. We had heavy rain."
    monkeypatch.setattr(ctranslate2, "get_supported_compute_types", lambda _: {"float32"})
    monkeypatch.setattr(ctranslate2, "Encoder", encoder_on_windows_arm)
    assert [finding.word for finding in load_checker("full").check(text)] == ["small", "form"]


def test_a_folder_stays_until_its_successor_is_whole(tmp_path):
    def fail(folder):
        raise WordfitError("No network.")

    make_once(tmp_path / "model", lambda folder: (folder / "old").touch(), silent)
    refusal(make_once, tmp_path / "model", fail, silent, lambda _: False)
    assert os.listdir(tmp_path / "model") == ["old"]
    make_once(tmp_path / "model", lambda folder: (folder / "new").touch(), silent, lambda _: False)
    assert os.listdir(tmp_path / "model") == ["new"]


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
print({{"rattler", "sklearn", "gensim"}} & set(sys.modules))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert run.stdout.splitlines() == ["full small []", "set()"]
