"""The Python API. `docs/python.md` describes it."""

from pathlib import Path

from wordfit.checker.explanation import Explanation
from wordfit.checker.findings import Engine, Finding, Sensitivity
from wordfit.document import Document
from wordfit.errors import WordfitError
from wordfit.install.engines import load_checker


class Wordfit:
    """Loads the models once. Use it from one thread at a time."""

    def __init__(
        self, engine: Engine | None = None, pipeline: Path | None = None, base_model: Path | None = None
    ) -> None:
        self._checker = load_checker(engine, pipeline, base_model)
        self.engine = self._checker.engine

    def check(self, text: str, format: str = "text", sensitivity: Sensitivity = "normal") -> list[Finding]:
        if sensitivity not in self._checker.thresholds:
            raise WordfitError('The sensitivity must be "low", "normal" or "high".')
        document = Document(self._checker, text, format, sensitivity)
        document.advance(sentences=document.pending)
        if document.failures:
            raise WordfitError(f"The sentences at {document.failures} could not be checked. Please report this.")
        return document.findings()

    def explain(self, text: str) -> list[Explanation]:
        return self._checker.explain(text)
