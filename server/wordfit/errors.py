"""The one error that front ends show to users."""

from collections.abc import Mapping
from typing import Literal

# set-up: get or mend the full engine. The other two: try the download again, or name a copy of that model.
Remedy = Literal["set-up", "fetch-base-model", "fetch-pipeline"]


class WordfitError(Exception):
    """A fault that the user can mend. Its message is one line, says what to do and never quotes their text.

    Where the way to mend it differs between front ends, the message gives only the cause, and each words the `remedy`.
    """

    def __init__(self, message: str, remedy: Remedy | None = None) -> None:
        super().__init__(message)
        self.remedy = remedy

    def with_advice(self, advice: Mapping[Remedy, str]) -> str:
        return f"{self} {advice[self.remedy]}" if self.remedy and self.remedy in advice else str(self)
