"""Checks files one after another. A bad one costs only itself."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.cli.engines import Engines, chosen_settings
from wordfit.cli.inputs import Inputs, Source, read_source
from wordfit.cli.progress_bar import progress_bar
from wordfit.cli.terminal import say, say_once
from wordfit.document import Document
from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.install.progress import Progress
from wordfit.preferences.ignore_lists import ignores_for
from wordfit.preferences.settings import Settings
from wordfit.reports.essay import Essay, prose_format
from wordfit.reports.results import Problem, Results

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

_SENTENCES_A_STEP = 256
_STEPS_A_FILE = 100  # of the progress bar


def check_all(inputs: Inputs, options: Namespace, on_checked: Callable[[Essay, Source], None]) -> Results:
    results = Results(skipped=inputs.skipped, failures=inputs.failures)
    for problem in results.problems:
        say(str(problem))
    if not inputs.files:
        raise WordfitError("There is no essay to check here. Wordfit reads files such as .docx, .txt, .md and .tex.")
    with progress_bar() as progress:
        engines = Engines(options, progress)
        for index, path in enumerate(inputs.files):
            show = partial(_show, progress, index, len(inputs.files))
            show(0)
            source = None
            with _costing_only(path, results):
                source = read_source(path, options.input_format)
            if source is None:
                continue
            settings = chosen_settings(path, options)
            checker = engines.checker(settings.engine)  # without it no file can be checked, so its error ends the run
            with _costing_only(path, results):
                essay = _check(path, source, checker, settings, show)
                on_checked(essay, source)
                results.essays.append(essay)
                if essay.failed:
                    places = ", ".join(str(essay.position(start)[0]) for start in essay.failed)
                    raise WordfitError(f"A fault in Wordfit left a sentence unchecked, at {essay.unit} {places}.")
    return results


def _check(path: Path, source: Source, checker: "Checker", settings: Settings, show: Callable[[float], None]) -> Essay:
    document = Document(checker, source.text, prose_format(source.format))
    total = document.pending
    while document.pending:
        show(1 - document.pending / total)
        document.advance(sentences=_SENTENCES_A_STEP)
    ignores = ignores_for(path)
    for problem in ignores.problems:
        say_once(problem)
    findings = [found for found in document.findings(settings.sensitivity) if not ignores.hides(found, source.text)]
    failed = [start for start, _ in document.failures]
    return Essay(path, source.text, source.format, findings, settings.hints, failed)


def _show(progress: Progress, index: int, count: int, share: float) -> None:
    what = f"Checking file {index + 1} of {count}" if count > 1 else "Checking"
    progress(what, int((index + share) * _STEPS_A_FILE), count * _STEPS_A_FILE)


@contextmanager
def _costing_only(path: Path, results: Results) -> Iterator[None]:
    try:
        yield
        return
    except WordfitError as error:
        problem = Problem(path, str(error))
    except Exception as error:
        log_fault(error)
        problem = Problem(path, "A fault in Wordfit stopped the check of this file.")
    results.failures.append(problem)
    say(str(problem))
