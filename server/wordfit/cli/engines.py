"""Loads the engine that a command asks for."""

from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.checker.findings import Engine
from wordfit.cli.progress_bar import with_logged_steps
from wordfit.cli.terminal import say_once
from wordfit.install.progress import Progress
from wordfit.preferences.settings import Settings, settings_for

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker


def chosen_settings(path: Path, options: Namespace) -> Settings:
    """The settings for `path`, where the options have the last word. A bad value is reported and passed over."""
    settings, problems = settings_for(path, vars(options))
    for problem in problems:
        say_once(problem)
    return settings


class Engines:
    def __init__(self, options: Namespace, progress: Progress) -> None:
        self._folders = options.pipeline, options.base_model
        self._progress = with_logged_steps(progress)
        self._loaded: dict[Engine | None, Checker] = {}

    def checker(self, engine: Engine | None) -> "Checker":
        from wordfit.install.engines import FULL_DOWNLOAD_MB, load_checker

        if engine not in self._loaded:
            checker = load_checker(engine, *self._folders, progress=self._progress)
            self._loaded[engine] = self._loaded.setdefault(checker.engine, checker)
            if engine is None and checker.engine == "light":
                say_once(
                    "Using the light engine. The full one finds more errors: "
                    f'run "wordfit setup" to get it ({FULL_DOWNLOAD_MB} MB).'
                )
        return self._loaded[engine]
