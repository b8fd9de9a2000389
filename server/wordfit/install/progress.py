"""How a long set-up tells a front end where it is."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]  # what, done, total (0 if unknown); raising from it cancels the work


def silent(what: str, done: int, total: int) -> None:
    """The default `Progress`."""
