"""Loads each engine when it is first wanted, and lets the light one stand in for a full one that does not work."""

import gc
from collections.abc import Callable, Collection
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.checker.findings import Engine
from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.install.progress import Progress, silent

if TYPE_CHECKING:
    from wordfit.checker.checker import Checker

Watcher = Callable[[], AbstractContextManager[Progress]]  # entered around each load, on the loading thread

# Its error takes it through every model. The number keeps each trial out of the cache.
_TRIAL = "He gave a small speech to {} people."
_CANNOT_RUN = "The full engine cannot run on this computer."


def unwatched() -> AbstractContextManager[Progress]:
    return nullcontext(silent)


@dataclass(frozen=True, slots=True)
class EngineStatus:
    engine: Engine | None  # the one that answers; None if none can
    full_is_missing: bool = False  # it was wanted, and has not been set up
    problem: WordfitError | None = None  # why a better engine, or any, does not answer


class Engines:
    """`wanted` is the setting, where None is "auto". With `strict`, nothing stands in for an engine that was named."""

    def __init__(
        self, pipeline: Path | None, base_model: Path | None, watcher: Watcher, strict: bool, spare_cores: int
    ) -> None:
        self._pipeline, self._base_model = pipeline, base_model
        self._watcher, self._strict, self._spare_cores = watcher, strict, spare_cores
        self._loaded: dict[Engine, Checker] = {}
        self._problems: dict[Engine, WordfitError] = {}  # so that a failed load is not tried again at each keystroke
        self._full_is_set_up: bool | None = None
        self._trials = count(10)

    def status(self, wanted: Engine | None) -> EngineStatus:
        """Loads the engine if need be."""
        return self._choose(wanted)[1]

    def require(self, wanted: Engine | None) -> EngineStatus:
        """Raises WordfitError if no engine can answer."""
        return self.checker(wanted)[1]

    def checker(self, wanted: Engine | None) -> "tuple[Checker, EngineStatus]":
        checker, status = self._choose(wanted)
        if checker is None:
            assert status.problem
            raise status.problem.with_traceback(None)
        return checker, status

    def drop_if_broken(self, checker: "Checker") -> bool:
        """After a fault: whether it lay with the full engine itself, and not with a sentence."""
        if checker.engine == "light" or self._passes_trial(checker):
            return False
        self._loaded.pop("full", None)
        self._problems["full"] = WordfitError(_CANNOT_RUN)
        return True

    def allow_retry(self) -> None:
        """A full engine that failed for no cause that the user can mend would only stall each save."""
        full = self._problems.get("full")
        self._problems = {"full": full} if full and not full.remedy else {}
        self._full_is_set_up = None

    def keep_only(self, engines: Collection[Engine]) -> None:
        if self._loaded.keys() - engines:
            self._loaded = {engine: checker for engine, checker in self._loaded.items() if engine in engines}
            gc.collect()

    def _choose(self, wanted: Engine | None) -> "tuple[Checker | None, EngineStatus]":
        problem = None
        for engine in self._candidates(wanted):
            found = self._loaded.get(engine) or self._problems.get(engine) or self._load(engine)
            if not isinstance(found, WordfitError):
                stands_in = found.engine == "light" and wanted != "light"
                return found, EngineStatus(found.engine, stands_in and not problem, problem)
            problem = found
            if problem.remedy == "fetch-pipeline":  # the next engine would only wait for the same download
                break
            if self._strict and self._base_model and problem.remedy:  # the folder that was named is wrong
                break
        return None, EngineStatus(None, problem=problem)

    def _candidates(self, wanted: Engine | None) -> tuple[Engine, ...]:
        from wordfit.install.engines import full_engine_ready

        if wanted == "light":
            return ("light",)
        if self._strict and wanted:
            return (wanted,)
        if self._full_is_set_up is None:
            self._full_is_set_up = self._base_model is not None or full_engine_ready()
        return ("full", "light") if self._full_is_set_up or "full" in self._loaded else ("light",)

    def _load(self, engine: Engine) -> "Checker | WordfitError":
        try:
            with self._watcher() as progress:
                from wordfit.install.engines import load_checker

                checker = load_checker(engine, self._pipeline, self._base_model, progress, self._spare_cores)
                if engine == "full" and not self._passes_trial(checker):
                    raise WordfitError(_CANNOT_RUN)
            self._loaded[engine] = checker
            return checker
        except WordfitError as error:
            problem = WordfitError(str(error), error.remedy)  # the traceback would keep half-loaded models alive
        except Exception as error:
            log_fault(error)
            problem = WordfitError(f"Wordfit could not load its {engine} engine. The computer may be short of memory.")
        self._problems[engine] = problem
        return problem

    def _passes_trial(self, checker: "Checker") -> bool:
        draft = checker.draft(_TRIAL.format(next(self._trials)))
        draft.advance()
        return not draft.failures
