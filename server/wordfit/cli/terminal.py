"""Printing. A user's text and file names pass through `visible`, so that they cannot command the terminal."""

import re
import sys
from functools import cache
from typing import IO, TYPE_CHECKING

from wordfit.errors import Remedy, WordfitError

if TYPE_CHECKING:
    from rich.console import Console

# Control codes, the marks that reorder a line, and the stand-ins for a file name's undecodable bytes.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_ADVICE: dict[Remedy, str] = {
    "set-up": 'Run "wordfit setup".',
    "fetch-base-model": "Try again, or name a copy with --base-model.",
    "fetch-pipeline": "Try again, or name a copy with --pipeline.",
}


def visible(text: str) -> str:
    return _UNSAFE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def console(file: IO[str] | None = None) -> "Console":
    """Prints strings as they are, with colour only on a terminal."""
    from rich.console import Console

    class PipeAwareConsole(Console):
        def on_broken_pipe(self) -> None:
            raise BrokenPipeError  # rich would exit with 1, which means findings

    return PipeAwareConsole(file=file, markup=False, emoji=False, highlight=False)


def advised(error: WordfitError) -> str:
    return error.with_advice(_ADVICE)


def say(message: str) -> None:
    """Tell the user something that is not part of the result."""
    print(f"wordfit: {visible(message)}", file=sys.stderr, flush=True)


@cache
def say_once(message: str) -> None:
    say(message)
