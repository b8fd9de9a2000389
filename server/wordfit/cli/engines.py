"""The service, as a command's options ask for it."""

from argparse import Namespace
from contextlib import nullcontext
from pathlib import Path

from wordfit.checker.findings import Engine
from wordfit.cli.progress_bar import with_logged_steps
from wordfit.cli.terminal import advised, say_once
from wordfit.install.progress import Progress
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, preferences_for


def chosen_preferences(path: Path, options: Namespace) -> Preferences:
    """For `path`, where the options have the last word. A bad value is reported and passed over."""
    preferences = preferences_for(path, vars(options))
    for problem in preferences.problems:
        say_once(problem)
    return preferences


def chosen_settings(path: Path, options: Namespace) -> Settings:
    return chosen_preferences(path, options).settings


def start_service(options: Namespace, progress: Progress) -> Service:
    return Service(options.pipeline, options.base_model, lambda: nullcontext(with_logged_steps(progress)))


def require_engine(service: Service, wanted: Engine | None) -> None:
    """Raises if none can answer, and says so if the light one stands in."""
    from wordfit.install.engines import FULL_DOWNLOAD_MB

    status = service.engines.require(wanted)
    if status.problem:
        say_once(f"Using the light engine. {advised(status.problem)}")
    elif status.full_is_missing:
        say_once(
            "Using the light engine. The full one finds more errors: "
            f'run "wordfit setup" to get it ({FULL_DOWNLOAD_MB} MB).'
        )
