"""The one object that a front end calls."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.checker.explanation import Explanation
from wordfit.service import hints
from wordfit.service.check import Check
from wordfit.service.engines import Engines, Watcher, unwatched
from wordfit.service.settings import Settings
from wordfit.service.text import Text
from wordfit.service.worker import Worker

if TYPE_CHECKING:
    from wordfit.service.words import Words


class Service:
    """Use it, and its checks, from one thread at a time. A server does so by running them through its `worker`.

    For a server, `serving` lets the light engine stand in even for a full one that was named. It also leaves a core
    free for the editor, unless told to use `all_cores`.
    """

    def __init__(
        self,
        pipeline: Path | None = None,
        base_model: Path | None = None,
        watcher: Watcher = unwatched,
        serving: bool = False,
        all_cores: bool = False,
    ) -> None:
        self._pipeline = pipeline
        spare_cores = int(serving and not all_cores)
        self.engines = Engines(pipeline, base_model, watcher, strict=not serving, spare_cores=spare_cores)
        self.worker = Worker()

    def check(self, text: Text) -> Check:
        """Loads the engine if need be, and checks no sentence yet."""
        return Check(self.engines, text)

    def explain(self, source: str, settings: Settings) -> list[Explanation]:
        checker, _ = self.engines.checker(settings.engine)
        return hints.explanations(checker.explain(source), settings)

    @cached_property
    def words(self) -> "Words":
        from wordfit.service.words import Words

        return Words(self.engines, self._pipeline)
