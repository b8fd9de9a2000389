"""Checks files, several short ones at a time. A bad one costs only itself."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordfit.cli.engines import chosen_preferences, require_engine, start_service
from wordfit.cli.inputs import Inputs, read_source
from wordfit.cli.progress_bar import progress_bar
from wordfit.cli.terminal import say
from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.install.progress import Progress
from wordfit.reports.essay import Essay, prose_format
from wordfit.reports.results import Problem, Results
from wordfit.service.check import Check
from wordfit.service.ignore_entries import address_of
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.sources import Source
from wordfit.service.text import Text

_MOST_FILES_TOGETHER = 32  # an open Word file holds its pictures in memory
_STEPS_A_FILE = 100  # of the progress bar


class _Opened(NamedTuple):
    number: int  # among the inputs
    path: Path
    source: Source
    settings: Settings
    check: Check


def check_all(inputs: Inputs, options: Namespace, on_checked: Callable[[Essay, Source], None]) -> Results:
    results = Results(skipped=inputs.skipped, failures=inputs.failures)
    for problem in results.problems:
        say(str(problem))
    if not inputs.files:
        raise WordfitError("There is no essay to check here. Wordfit reads files such as .docx, .txt, .md and .tex.")
    with progress_bar() as progress:
        show = partial(_show, progress, len(inputs.files))
        show(0)
        service = start_service(options, progress)
        for group in _groups(inputs.files, options, service, results):
            _check_together(group, show)
            require_engine(service, group[0].settings.engine)  # it may have changed on the way
            for file in group:
                show(file.number + 1)
                with _costing_only(file.path, results):
                    essay = _essay(file)
                    on_checked(essay, file.source)
                    results.essays.append(essay)
                    if essay.failed:
                        places = ", ".join(str(essay.position(start)[0]) for start in essay.failed)
                        raise WordfitError(f"A fault in Wordfit left a sentence unchecked, at {essay.unit} {places}.")
    return results


def _groups(paths: list[Path], options: Namespace, service: Service, results: Results) -> Iterator[list[_Opened]]:
    """Runs of files with the same settings, and enough sentences to keep every core busy."""
    group: list[_Opened] = []
    for number, path in enumerate(paths):
        source = None
        with _costing_only(path, results):
            source = read_source(path, options.input_format)
        if source is None:
            continue
        preferences = chosen_preferences(path, options)
        settings = preferences.settings
        if group and settings != group[0].settings:
            yield group
            group = []
        require_engine(service, settings.engine)  # without it no file can be checked, so its error ends the run
        with _costing_only(path, results):
            check = service.check(Text(source.text, prose_format(source.format), preferences, address_of(path)))
            group.append(_Opened(number, path, source, settings, check))
        if Check.fill_a_step([file.check for file in group]) or len(group) == _MOST_FILES_TOGETHER:
            yield group
            group = []
    if group:
        yield group


def _check_together(group: list[_Opened], show: Callable[[float], None]) -> None:
    total = _pending(group)
    while pending := _pending(group):
        show(group[0].number + len(group) * (1 - pending / total))
        Check.step_together([file.check for file in group])


def _pending(group: list[_Opened]) -> int:
    return sum(file.check.pending for file in group)


def _essay(file: _Opened) -> Essay:
    outcome = file.check.outcome()
    failed = [start for start, _ in outcome.failed]
    return Essay(file.path, file.source.text, file.source.format, outcome.findings, failed)


def _show(progress: Progress, count: int, done: float) -> None:
    what = f"Checking file {min(int(done) + 1, count)} of {count}" if count > 1 else "Checking"
    progress(what, int(done * _STEPS_A_FILE), count * _STEPS_A_FILE)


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
