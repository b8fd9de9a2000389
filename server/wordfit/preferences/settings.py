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

from wordfit.checker.findings import Engine, Sensitivity
from wordfit.errors import WordfitError
from wordfit.preferences.files import config_folder, files_above, read

FILE_NAME = "wordfit.toml"

Severity = Literal["error", "warning", "information", "hint"]

_CHOICES = {"sensitivity": get_args(Sensitivity), "engine": ("auto", *get_args(Engine)), "severity": get_args(Severity)}
_NAMES = (*_CHOICES, "exclude", "hints")


@dataclass(frozen=True, slots=True)
class Settings:
    sensitivity: Sensitivity = "normal"
    engine: Engine | None = None  # None is "auto": the full engine if it is set up
    severity: Severity = "information"
    exclude: tuple[str, ...] = ()
    hints: bool = False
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
        try:
            settings, faults = _apply(settings, _read_table(file), file.parent)
            problems += [f"{file}: {fault}" for fault in faults]
        except WordfitError as error:
            problems.append(str(error))
    # Editors keep settings of their own in the same section, so other names are no fault here.
    given = {name: value for name, value in (overrides or {}).items() if name in _NAMES and value is not None}
    settings, faults = _apply(settings, given, root or Path())
    return settings, problems + faults


def _read_table(file: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read(file))
    except (ValueError, RecursionError) as error:
        raise WordfitError(f'{file} is not valid TOML: {error}. Write lines such as sensitivity = "high".') from None


def _apply(settings: Settings, values: Mapping[str, Any], root: Path) -> tuple[Settings, list[str]]:
    faults = []
    for name, value in values.items():
        if name not in _NAMES:
            faults.append(f"There is no setting {_shown(name)}. The settings are {', '.join(_NAMES)}.")
        elif remedy := _remedy(name, value):
            faults.append(f'The setting "{name}" cannot be {_shown(value)}. Use {remedy}.')
        elif name == "exclude":
            settings = replace(settings, exclude=tuple(value), exclude_root=Path(os.path.abspath(root)))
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
