"""Load a checker. Importing this is cheap; the heavy libraries load with the checker."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.install.encoder import (
    FULL_DOWNLOAD_MB,
    HOW_TO_SET_UP,
    full_engine_ready,
    load_context_model,
    set_up_full_engine,
)
from wordfit.install.progress import Progress, silent

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

__all__ = ["FULL_DOWNLOAD_MB", "full_engine_ready", "load_checker", "set_up_full_engine"]


def load_checker(
    engine: Engine | None = None,
    pipeline: Path | None = None,
    base_model: Path | None = None,
    progress: Progress | None = None,
    threads: int | None = None,
) -> "Checker":
    """With no `engine`: the full one if it is set up or its base model is named, and else the light one."""
    from wordfit.checker.assessor import Assessor
    from wordfit.checker.checker import Checker
    from wordfit.checker.judge import Judge
    from wordfit.checker.sentence_checker import SentenceChecker
    from wordfit.evidence.knowledge import Knowledge
    from wordfit.install.pipeline import load_parser
    from wordfit_models import FOLDER

    if engine not in (None, "light", "full"):
        raise WordfitError('The engine must be "light" or "full".')
    if engine == "full" and not (base_model or full_engine_ready()):
        raise WordfitError(f"The full engine is not set up. To get it ({FULL_DOWNLOAD_MB} MB), {HOW_TO_SET_UP}.")
    progress, threads = progress or silent, threads or min(4, os.cpu_count() or 1)

    def load_assessor() -> tuple[Engine, Assessor]:
        context = None if engine == "light" else load_context_model(base_model, progress, threads)
        return "full" if context else "light", Assessor(Knowledge.load(FOLDER), context)

    with ThreadPoolExecutor(1) as pool:  # reading and unpacking files overlaps with importing spaCy
        loading = pool.submit(load_assessor)
        parser = load_parser(pipeline, progress)
        loaded, assessor = loading.result()
    return Checker(loaded, SentenceChecker(parser, assessor, Judge.load(FOLDER, loaded)), threads)
