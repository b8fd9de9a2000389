"""Finds the files to check, and reads them."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from wordfit.cli.engines import chosen_settings
from wordfit.cli.folders import is_page_furniture, is_twin, may_be_writing, reason_to_skip
from wordfit.cli.saving import STDIN
from wordfit.errors import WordfitError
from wordfit.reports.results import Problem
from wordfit.service.ignore_lists import FILE_NAME as IGNORE_LIST
from wordfit.service.sources import Source, source_of

MAX_BYTES = 100_000_000

_LINK = "This is a link to another folder. Check that folder by itself."


@dataclass
class Inputs:
    files: list[Path] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)  # in a folder, and perhaps somebody's essay
    failures: list[Problem] = field(default_factory=list)


def find_inputs(options: Namespace) -> Inputs:
    """A file that the user names is always checked. In a folder, only essays are."""
    inputs = Inputs()
    found: dict[str, Path] = {}
    for path in map(Path, options.paths):
        for file in _essays_in(path, options, inputs) if path != STDIN and os.path.isdir(path) else [path]:
            found.setdefault(os.path.abspath(file), file)
    inputs.files = list(found.values())
    return inputs


def read_source(path: Path, default_format: str | None) -> Source:
    return source_of(_read_bytes(path), path, default_format)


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
        below = [Path(folder, name) for name in sorted(filter(_is_users_own, folders), key=str.casefold)]
        folders[:] = [one.name for one in below if not is_page_furniture(one)]
        settings = chosen_settings(Path(folder), options)
        files = [Path(folder, name) for name in sorted(filter(_is_users_own, names), key=str.casefold)]
        reasons = {file: reason_to_skip(file) for file in files if not settings.excludes(file) and may_be_writing(file)}
        reasons |= {link: _LINK for link in below if os.path.islink(link) and not settings.excludes(link)}
        essays = [file for file, reason in reasons.items() if reason is None]
        stems = {essay.stem for essay in essays}
        inputs.skipped += [Problem(file, why) for file, why in reasons.items() if why and not is_twin(file, stems)]
        yield from essays


def _is_users_own(name: str) -> bool:
    # Word keeps a "~$" file beside each open document.
    return not name.startswith((".", "~$")) and name not in ("node_modules", "__MACOSX", IGNORE_LIST)
