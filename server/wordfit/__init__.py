"""Wordfit checks word choice for learners of English."""

from typing import TYPE_CHECKING, Any

from wordfit.errors import WordfitError

if TYPE_CHECKING:
    from wordfit.api import Wordfit

__all__ = ["Wordfit", "WordfitError"]


def __getattr__(name: str) -> Any:
    """Imports the API on first use, so that the command line and the server start quickly."""
    if name == "Wordfit":
        from wordfit.api import Wordfit

        return Wordfit
    raise AttributeError(f"module 'wordfit' has no attribute {name!r}")
