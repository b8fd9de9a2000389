"""What a front end hands to the service: a text, and the choices that hold for it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from wordfit.formats.annotated import Markup
from wordfit.service.ignore_lists import FILE_NAME as IGNORE_LIST
from wordfit.service.ignore_lists import Ignores, ignores_for
from wordfit.service.settings import Settings, settings_for


@dataclass(frozen=True, slots=True)
class Preferences:
    """The defaults read nothing from the disk."""

    settings: Settings = field(default_factory=Settings)
    ignores: Ignores = field(default_factory=Ignores)
    problems: tuple[str, ...] = ()  # a message for each value or list that could not be used

    def with_hints(self, hints: bool) -> "Preferences":
        return replace(self, settings=replace(self.settings, hints=hints))

    def reason_to_skip(self, path: Path) -> str | None:
        if path.name == IGNORE_LIST:
            return "This is Wordfit's own list of ignored words."
        return 'The setting "exclude" leaves this file out.' if self.settings.excludes(path) else None


@dataclass(frozen=True, slots=True)
class Text:
    source: str
    format: str = "text"
    preferences: Preferences = field(default_factory=Preferences)
    address: str | None = None  # the URI to which "Ignore here" belongs; see `address_of`
    markup: tuple[Markup, ...] = ()  # in order, where the caller has found it and the format is "text"
    british: bool = False  # settles the spelling of fixes where the text does not
    may_be_foreign: bool = False  # so a sentence must show that it is English: "informations" is good French


def preferences_for(
    path: Path | None, overrides: Mapping[str, object] | None = None, root: Path | None = None
) -> Preferences:
    """What the user has stored for a file or folder. The arguments are those of `settings_for`."""
    settings, problems = settings_for(path, overrides, root)
    ignores = ignores_for(path)
    return Preferences(settings, ignores, (*problems, *ignores.problems))
