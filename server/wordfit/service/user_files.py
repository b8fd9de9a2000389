"""Where preferences live, and how their files are read and written."""

import json
import os
import shutil
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_config_path

from wordfit.errors import WordfitError

MAX_BYTES = 10_000_000
_LOCK_SECONDS = 10


def config_folder() -> Path:
    named = os.environ.get("WORDFIT_CONFIG")
    return Path(named).absolute() if named else user_config_path("wordfit", appauthor=False, roaming=True)


def files_above(path: Path | None, name: str) -> list[Path]:
    """The files called `name` in the folders that hold `path` (and in `path`, if it is a folder), nearest first."""
    if path is None:
        return []
    path = Path(os.path.abspath(path))
    return [folder / name for folder in (path, *path.parents) if os.path.isfile(folder / name)]


def read(file: Path) -> str:
    """The file's text with its line ends as they are, or nothing if there is no such file."""
    if not os.path.isfile(file):
        return ""
    try:
        if file.stat().st_size > MAX_BYTES:
            raise WordfitError(f"{file} is larger than {MAX_BYTES // 1_000_000} MB. Shorten or remove it.")
        data = file.read_bytes()
        return data.decode(json.detect_encoding(data))  # Unicode only: a wrong guess would be written back
    except UnicodeDecodeError:
        raise WordfitError(f"{file} is not UTF-8 text. Save it as UTF-8.") from None
    except OSError as error:
        raise WordfitError(f"Cannot read {file}: {error.strerror}. Check its permissions.") from None


def add_line(file: Path, line: str, heading: str = "") -> None:
    """Add a line unless it is there."""

    def added(text: str) -> str:
        text = text or heading
        if line in text.splitlines():
            return text
        end = "\r\n" if "\r\n" in text else "\n"
        return text + (end if text and text[-1] not in "\r\n" else "") + line + end

    _update(file, added)


def rewrite_lines(file: Path, change: Callable[[str], str | None]) -> bool:
    """`change` gives each line's new text, or None to remove it. Returns whether any line changed."""

    def changed(text: str) -> str:
        lines = zip(text.splitlines(), text.splitlines(keepends=True), strict=True)
        return "".join(new + whole[len(line) :] for line, whole in lines if (new := change(line)) is not None)

    if changed(text := read(file)) == text:  # so the folder need not be writable, nor exist
        return False
    _update(file, changed)
    return True


def _update(file: Path, change: Callable[[str], str]) -> None:
    """Neither a crash nor a second writer can lose what the file holds."""
    from filelock import FileLock, Timeout

    try:
        file = Path(os.path.realpath(file))  # a link into someone's dotfiles stays a link
        file.parent.mkdir(parents=True, exist_ok=True)
        config_folder().mkdir(parents=True, exist_ok=True)
        # One lock for all files, so that none is left among the user's essays.
        with FileLock(config_folder() / ".lock", timeout=_LOCK_SECONDS):
            if (new := change(text := read(file))) != text:
                _replace(file, new)
    except Timeout:
        raise WordfitError(f"Another program is writing {file}. Try again.") from None
    except OSError as error:
        raise WordfitError(
            f"Cannot write {file}: {error.strerror}. Make its folder writable, "
            "or set WORDFIT_CONFIG to a writable folder for your own settings."
        ) from None


def _replace(file: Path, text: str) -> None:
    new = file.with_name(f".{file.name}.new")
    new.unlink(missing_ok=True)
    try:
        with new.open("xb") as stream:
            stream.write(text.encode("utf-8", "replace"))
            stream.flush()
            os.fsync(stream.fileno())
        if file.exists():
            shutil.copymode(file, new)
        new.replace(file)
    finally:
        new.unlink(missing_ok=True)
