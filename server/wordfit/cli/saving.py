"""Writes a result to disk: never over anybody's work, and never more readable than the essays in it."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from wordfit.errors import WordfitError
from wordfit.reports.seal import ENDING_BYTES, ends_with_seal, is_unedited, sealed

STDIN = Path("-")


def refuse_to_replace(target: Path, essays: Sequence[Path]) -> None:
    if not os.path.isfile(target):
        return
    status = os.stat(target)
    if any(os.path.samestat(status, essay) for essay in _statuses(essays)):
        raise WordfitError(f"{target} is being checked, and Wordfit never changes an essay. Choose another name.")
    if status.st_size and not is_own_output(target):
        raise WordfitError(
            f"{target} is already there, and may hold somebody's work. Wordfit replaces only a result that it saved "
            "and nobody has changed. Choose another name, or remove that file."
        )


def is_own_output(file: Path) -> bool:
    try:
        with file.open("rb") as stream:
            stream.seek(max(0, stream.seek(0, os.SEEK_END) - ENDING_BYTES))
            if not ends_with_seal(stream.read()):
                return False
            stream.seek(0)
            return is_unedited(stream.read())
    except OSError:
        return False


def save(target: Path, data: bytes, format: str, essays: Sequence[Path], make_folder: bool = False) -> None:
    """`essays` are the files whose words are in `data`."""
    try:
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        if target.exists() and not target.is_file():  # a device or a pipe must stay one
            target.write_bytes(data)
        else:
            refuse_to_replace(target, essays)  # again, since a check can take minutes
            _replace(target.resolve(), sealed(data, format), essays)
    except OSError as error:
        raise WordfitError(
            f"Cannot write {target} ({error.strerror}). Close it if it is open, or choose another name."
        ) from None


def _replace(file: Path, data: bytes, essays: Sequence[Path]) -> None:
    """A full disk leaves the earlier file whole."""
    new = file.with_name(f".wordfit-{os.getpid()}.new")
    try:
        new.unlink(missing_ok=True)
        with open(new, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as stream:
            stream.write(data)
        if sys.platform != "win32":  # where a file takes its folder's permissions
            _share(new, file, essays)
        new.replace(file)
    finally:
        new.unlink(missing_ok=True)


def _share(new: Path, earlier: Path, essays: Sequence[Path]) -> None:
    """Give the permissions of the earlier file or of any new one, less those of readers whom an essay shuts out."""
    os.umask(umask := os.umask(0o077))
    mode = stat.S_IMODE(earlier.stat().st_mode) if earlier.exists() else 0o666 & ~umask
    group = new.stat().st_gid
    for status in _statuses([*essays, earlier]):
        if stat.S_ISREG(status.st_mode) and not status.st_mode & stat.S_IROTH:
            mode &= ~stat.S_IRWXO
            if status.st_gid != group or not status.st_mode & stat.S_IRGRP:
                mode &= ~stat.S_IRWXG
    with suppress(PermissionError):  # a memory stick's file system has no permissions
        new.chmod(mode)


def _statuses(files: Iterable[Path]) -> Iterator[os.stat_result]:
    for file in files:
        with suppress(OSError):
            yield os.stat(0 if file == STDIN else file)
