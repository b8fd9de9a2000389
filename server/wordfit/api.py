"""The Python API. `docs/python.md` describes it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import get_args

from wordfit.checker.explanation import Explanation
from wordfit.checker.findings import Engine, Finding, Sensitivity
from wordfit.errors import Remedy, WordfitError
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, Text

_ADVICE: dict[Remedy, str] = {
    "set-up": 'Run "wordfit setup".',
    "fetch-base-model": "Try again, or pass the folder of a copy as base_model.",
    "fetch-pipeline": "Try again, or pass the folder of a copy as pipeline.",
}


class Wordfit:
    """Loads the models once. Use it from one thread at a time."""

    def __init__(
        self, engine: Engine | None = None, pipeline: Path | None = None, base_model: Path | None = None
    ) -> None:
        if engine not in (None, *get_args(Engine)):
            raise WordfitError('The engine must be "light" or "full".')
        self._service, self._wanted = Service(pipeline, base_model), engine
        with _advising():
            self._service.engines.require(engine)

    @property
    def engine(self) -> Engine:
        checker, _ = self._service.engines.checker(self._wanted)
        return checker.engine

    def check(self, text: str, format: str = "text", sensitivity: Sensitivity = "normal") -> list[Finding]:
        if sensitivity not in get_args(Sensitivity):
            raise WordfitError('The sensitivity must be "low", "normal" or "high".')
        with _advising():
            outcome = self._service.check(Text(text, format, Preferences(Settings(sensitivity, self._wanted)))).finish()
        if outcome.failed:
            raise WordfitError(f"The sentences at {outcome.failed} could not be checked. Please report this.")
        return outcome.findings

    def explain(self, text: str) -> list[Explanation]:
        with _advising():
            return self._service.explain(text, Settings(engine=self._wanted))


@contextmanager
def _advising() -> Iterator[None]:
    try:
        yield
    except WordfitError as error:
        raise WordfitError(error.with_advice(_ADVICE), error.remedy) from None
