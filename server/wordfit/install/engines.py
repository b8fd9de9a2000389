"""Load a checker. Importing this is cheap; the heavy libraries load with the checker."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.install.encoder import (
    FULL_DOWNLOAD_MB,
    full_engine_ready,
    load_context_model,
    set_up_full_engine,
)
from wordfit.install.progress import Progress, silent

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

__all__ = ["FULL_DOWNLOAD_MB", "full_engine_ready", "load_checker", "set_up_full_engine", "usable_cores"]

_MOST_THREADS = {"light": 2, "full": 8}  # more would only cost memory, and wait for the interpreter lock


def load_checker(
    engine: Engine | None = None,
    pipeline: Path | None = None,
    base_model: Path | None = None,
    progress: Progress | None = None,
    spare_cores: int = 0,
) -> "Checker":
    """With no `engine`: the full one if it is set up or its base model is named, and else the light one."""
    from wordfit.checker.checker import Checker
    from wordfit.checker.sentence_checker import SentenceChecker
    from wordfit.checker.weighing import Scales
    from wordfit.evidence.knowledge import Knowledge
    from wordfit.install.pipeline import load_parser
    from wordfit_models import FOLDER

    if engine not in (None, "light", "full"):
        raise WordfitError('The engine must be "light" or "full".')
    if engine == "full" and not (base_model or full_engine_ready()):
        raise WordfitError(f"The full engine is not set up. It needs a download of {FULL_DOWNLOAD_MB} MB.", "set-up")
    progress, threads = progress or silent, min(max(1, usable_cores() - spare_cores), _MOST_THREADS["full"])

    with ThreadPoolExecutor(2) as pool:  # reading and unpacking files overlaps with importing spaCy
        loading = None if engine == "light" else pool.submit(load_context_model, base_model, progress, threads)
        knowledge = pool.submit(Knowledge.load, FOLDER)
        parser = load_parser(pipeline, progress)
        context = loading.result() if loading else None
    loaded: Engine = "full" if context else "light"
    sentences = SentenceChecker(parser, knowledge.result(), context, Scales.load(FOLDER, loaded))
    return Checker(loaded, sentences, min(threads, _MOST_THREADS[loaded]))


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
