"""The user's model cache. What is in use there is whole, and goes only when its successor is in hand."""

import errno
import os
import shutil
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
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


@contextmanager
def writing(folder: Path, progress: Progress) -> Iterator[None]:
    """Keep other processes from writing `folder` meanwhile, and explain a failure to write."""
    from filelock import FileLock, Timeout

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        lock = FileLock(folder.with_name(folder.name + ".lock"), timeout=1)
        while not lock.is_locked:
            try:
                lock.acquire()
            except Timeout:
                progress("Waiting for another Wordfit to finish setting up", 0, 0)
        try:
            yield
        finally:
            lock.release()
    except OSError as error:
        advice = "Free some space" if error.errno == errno.ENOSPC else "Check its permissions"
        raise WordfitError(
            f"Cannot write to {folder.parent} ({error.strerror}). {advice}, or set WORDFIT_CACHE to another folder."
        ) from error


def make_once(
    folder: Path, fill: Callable[[Path], None], progress: Progress, is_sound: Callable[[Path], bool] = Path.exists
) -> None:
    """Have `fill` write into an empty folder, then put that in place. Other processes wait, and share the result."""
    partial, replaced = (folder.with_name(f"{folder.name}.{state}") for state in ("partial", "replaced"))
    with writing(folder, progress):
        if is_sound(folder):
            return
        try:
            discard(partial, replaced)
            partial.mkdir()
            fill(partial)
            if folder.exists():
                folder.rename(replaced)
            partial.rename(folder)
        finally:
            discard(partial, replaced)


def discard(*folders: Path) -> None:
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


def checksum(paths: Iterable[Path]) -> str:
    """Quick enough for every start. A damaged weight would not crash: it would give bad advice."""
    value = 0
    for path in paths:
        with path.open("rb") as file:
            while block := file.read(1 << 20):
                value = zlib.crc32(block, value)
    return f"{value:08x}"
