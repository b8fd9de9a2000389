"""Finds the files to check, and reads them."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.cli.engines import chosen_settings
from wordfit.errors import WordfitError
from wordfit.formats import format_for_path
from wordfit.preferences.ignore_lists import FILE_NAME as IGNORE_LIST
from wordfit.reports.results import COPY_MARK, REPORT_MARK, Problem

if TYPE_CHECKING:
    from wordfit.reports.word_file import WordFile

STDIN = Path("-")
MAX_BYTES = 100_000_000

_UNREADABLE = frozenset({".doc", ".docm", ".odt", ".pages", ".pdf", ".rtf", ".wps"})
_SAVE_AS_DOCX = "Wordfit cannot read this kind of file. Save it as a Word file (.docx) or as plain text."


@dataclass
class Inputs:
    files: list[Path] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)  # in a folder, and perhaps somebody's essay
    failures: list[Problem] = field(default_factory=list)


@dataclass(frozen=True)
class Source:
    text: str
    format: str
    word_file: "WordFile | None" = None


def find_inputs(options: Namespace) -> Inputs:
    """A file that the user names is always checked. In a folder, only essays are."""
    inputs = Inputs()
    found: dict[str, Path] = {}
    for path in map(Path, options.paths):
        for file in _essays_in(path, options, inputs) if path != STDIN and os.path.isdir(path) else [path]:
            found.setdefault(os.path.abspath(file), file)
    inputs.files = list(found.values())
    return inputs


def format_of(path: Path) -> str | None:
    return "docx" if path.suffix.lower() == ".docx" else format_for_path(path)


def read_source(path: Path, default_format: str | None) -> Source:
    data = _read_bytes(path)
    if path.suffix.lower() in _UNREADABLE:
        raise WordfitError(_SAVE_AS_DOCX)
    format = format_of(path) or default_format or "text"
    if format == "docx":
        from wordfit.reports.word_file import WordFile

        word_file = WordFile(data)
        return Source(word_file.text, format, word_file)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise WordfitError("This is not UTF-8 text. Save it as UTF-8, or as a Word file (.docx).") from None
    if "\0" in text:  # UTF-16 would otherwise pass as an essay with no errors
        raise WordfitError("This file holds NUL bytes, as UTF-16 and damaged files do. Save it as UTF-8, without them.")
    return Source(text, format)


def _read_bytes(path: Path) -> bytes:
    try:
        with open(sys.stdin.fileno() if path == STDIN else path, "rb", closefd=path != STDIN) as stream:
            data = stream.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise WordfitError("There is no such file or folder. Check the name.") from None
    except OSError as error:
        raise WordfitError(_cannot_read(error)) from None
    if len(data) > MAX_BYTES:
        raise WordfitError(f"This file is larger than {MAX_BYTES // 1_000_000} MB. Split it into smaller files.")
    return data


def _cannot_read(error: OSError) -> str:
    return f"Cannot read it ({error.strerror}). Check its permissions, and close any program that has it open."


def _essays_in(top: Path, options: Namespace, inputs: Inputs) -> Iterator[Path]:
    def unlisted(error: OSError) -> None:
        inputs.failures.append(Problem(Path(error.filename), _cannot_read(error)))

    for folder, folders, names in os.walk(top, onerror=unlisted):
        folders[:] = sorted(filter(_is_users_own, folders), key=str.casefold)
        settings = chosen_settings(Path(folder), options)
        files = [Path(folder, name) for name in sorted(filter(_is_users_own, names), key=str.casefold)]
        files = [file for file in files if not (settings.excludes(file) or _is_special(file) or _is_report(file))]
        essays = [file for file in files if format_of(file) and not _reason_to_skip(file)]
        stems = {essay.stem for essay in essays}
        for file in files:
            # The PDF or the commented copy of an essay that is checked needs no mention.
            if (reason := _reason_to_skip(file)) and file.stem.removesuffix(COPY_MARK) not in stems:
                inputs.skipped.append(Problem(file, reason))
        yield from essays


def _reason_to_skip(file: Path) -> str | None:
    if file.name.endswith(f"{COPY_MARK}.docx"):
        return "This is a copy that Wordfit made. Rename it to have it checked."
    return _SAVE_AS_DOCX if file.suffix.lower() in _UNREADABLE else None


def _is_users_own(name: str) -> bool:
    # Word keeps a "~$" file beside each open document.
    return not name.startswith((".", "~$")) and name not in ("node_modules", "__MACOSX", IGNORE_LIST)


def _is_special(file: Path) -> bool:
    """Reading a named pipe would wait for ever."""
    return os.path.exists(file) and not os.path.isfile(file)


def _is_report(file: Path) -> bool:
    if format_of(file) != "html":
        return False
    try:
        with file.open("rb") as stream:
            return REPORT_MARK.encode() in stream.read(500)
    except OSError:
        return False  # the check will say what is wrong
