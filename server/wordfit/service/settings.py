"""Settings. Later sources win: defaults, the user's wordfit.toml, the nearest one, the editor or command line."""

import json
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal, get_args

from pathspec import GitIgnoreSpec

from wordfit.checker.findings import Engine, Kind, Sensitivity
from wordfit.errors import WordfitError
from wordfit.service.user_files import config_folder, files_above, read

FILE_NAME = "wordfit.toml"

Severity = Literal["error", "warning", "information", "hint"]

_CHOICES = {"sensitivity": get_args(Sensitivity), "engine": ("auto", *get_args(Engine)), "severity": get_args(Severity)}
_NAMES = (*_CHOICES, "exclude", "hints", "kinds_off")
_MAY_SET_HINTS = re.compile(r"^[^#\n]*hints(?!\W*false)", re.IGNORECASE | re.MULTILINE)
_HINTS_MEANWHILE = "Until then, hints are on."


@dataclass(frozen=True, slots=True)
class Settings:
    sensitivity: Sensitivity = "normal"
    engine: Engine | None = None  # None is "auto": the full engine if it is set up
    severity: Severity = "information"
    exclude: tuple[str, ...] = ()
    hints: bool = False
    kinds_off: tuple[Kind, ...] = ()
    exclude_root: Path | None = None  # the folder that the patterns in `exclude` start from

    def excludes(self, path: Path) -> bool:
        if not self.exclude:
            return False
        path = Path(os.path.abspath(path))
        root = self.exclude_root if self.exclude_root in path.parents else None
        return GitIgnoreSpec.from_lines(self.exclude).match_file(path.relative_to(root or path.anchor))


def settings_for(
    path: Path | None, overrides: Mapping[str, object] | None = None, root: Path | None = None
) -> tuple[Settings, list[str]]:
    """The settings for a file or folder, and a message for each value that could not be used.

    In `overrides`, None means "not set", and exclude patterns start from `root` (by default the current folder).
    """
    settings = Settings()
    problems: list[str] = []
    for file in dict.fromkeys([config_folder() / FILE_NAME, *files_above(path, FILE_NAME)[:1]]):
        settings, faults = _apply_file(settings, file)
        problems += faults
    # Editors keep settings of their own in the same section, so other names are no fault here.
    given = {name: value for name, value in (overrides or {}).items() if name in _NAMES and value is not None}
    settings, faults = _apply(settings, given, root or Path())
    return settings, problems + faults


def _apply_file(settings: Settings, file: Path) -> tuple[Settings, list[str]]:
    """A fault must not show answers that a teacher meant to hide, so hints are on wherever they may have been."""
    try:
        text = read(file)
    except WordfitError as error:
        return replace(settings, hints=True), [f"{error} {_HINTS_MEANWHILE}"]
    try:
        values = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        problem = f'{file} is not valid TOML: {error}. Write lines such as sensitivity = "high".'
        if _MAY_SET_HINTS.search(text):
            return replace(settings, hints=True), [f"{problem} {_HINTS_MEANWHILE}"]
        return settings, [problem]
    settings, faults = _apply(settings, values, file.parent)
    return settings, [f"{file}: {fault}" for fault in faults]


def _apply(settings: Settings, values: Mapping[str, Any], root: Path) -> tuple[Settings, list[str]]:
    faults = []
    for name, value in values.items():
        if name not in _NAMES:
            faults.append(f"There is no setting {_shown(name)}. The settings are {', '.join(_NAMES)}.")
        elif remedy := _remedy(name, value):
            faults.append(f'The setting "{name}" cannot be {_shown(value)}. Use {remedy}.')
            if name == "hints":
                settings, faults[-1] = replace(settings, hints=True), f"{faults[-1]} {_HINTS_MEANWHILE}"
        elif name == "exclude":
            settings = replace(settings, exclude=tuple(value), exclude_root=Path(os.path.abspath(root)))
        elif name == "kinds_off":
            settings = replace(settings, kinds_off=tuple(value))
        else:
            change: dict[str, Any] = {name: None if value == "auto" else value}
            settings = replace(settings, **change)
    return settings, faults


def _remedy(name: str, value: object) -> str | None:
    """What to write instead, if the value is bad."""
    if name == "hints":
        return None if isinstance(value, bool) else "true or false"
    if name == "exclude":
        return None if _are_patterns(value) else 'a list of patterns, such as ["drafts/", "*.log"]'
    if name == "kinds_off":
        are_kinds = isinstance(value, list | tuple) and all(kind in get_args(Kind) for kind in value)
        return None if are_kinds else f"a list of some of {json.dumps(get_args(Kind))}"
    *others, last = (f'"{choice}"' for choice in _CHOICES[name])
    return None if value in _CHOICES[name] else f"{', '.join(others)} or {last}"


def _are_patterns(value: object) -> bool:
    if not isinstance(value, list | tuple) or not all(isinstance(pattern, str) for pattern in value):
        return False
    try:
        GitIgnoreSpec.from_lines(value)
    except (ValueError, re.error):
        return False
    return True


def _shown(value: object) -> str:
    text = json.dumps(value, default=str)  # escapes control characters
    return text if len(text) <= 60 else f"{text[:60]}..."
