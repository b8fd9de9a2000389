"""The user's model cache. A folder in it is complete or absent, whatever happened while it was made."""

import errno
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_cache_path

from wordfit.errors import WordfitError
from wordfit.install.progress import Progress


def cache_folder() -> Path:
    return named_folder(None, "WORDFIT_CACHE") or user_cache_path("wordfit", appauthor=False)


def named_folder(folder: Path | None, variable: str) -> Path | None:
    """The folder that the user named in an option, or else in the environment."""
    name = folder or os.environ.get(variable)
    return Path(name).expanduser() if name else None


def make_once(folder: Path, fill: Callable[[Path], None], progress: Progress) -> None:
    """Have `fill` write into an empty folder, then put that in place. Other processes wait, and share the result."""
    from filelock import FileLock, Timeout

    partial = folder.with_name(folder.name + ".partial")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_name(folder.name + ".lock"), timeout=1)
        while not lock.is_locked:
            try:
                lock.acquire()
            except Timeout:
                progress("Waiting for another Wordfit to finish setting up", 0, 0)
        try:
            if not folder.exists():
                discard(partial)
                partial.mkdir()
                fill(partial)
                partial.rename(folder)
        finally:
            discard(partial)
            lock.release()
    except OSError as error:
        advice = "Free some space" if error.errno == errno.ENOSPC else "Check its permissions"
        raise WordfitError(
            f"Cannot write to {folder.parent} ({error.strerror}). {advice}, or set WORDFIT_CACHE to another folder."
        ) from error


def discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
