"""Findings that the user does not want to see, kept in plain text files with one entry to a line."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from wordfit.checker.findings import Finding
from wordfit.errors import WordfitError
from wordfit.service.ignore_entries import Entry, Surroundings, parse_entry, plain, plain_name, same_address
from wordfit.service.user_files import add_line, config_folder, files_above, read, rewrite_lines

FILE_NAME = "wordfit-ignore.txt"

_HEADING = "# Wordfit does not report these. Delete a line to see its finding again.\n"


class _List:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = list(entries)
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._by_marked_words: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            if entry.wording and not entry.address:
                self._by_marked_words[plain(" ".join(entry.wording.marked))].append(entry)
            else:
                self._by_name[entry.name].append(entry)

    def about(self, finding: Finding) -> Iterator[Entry]:
        # People who edit a list by hand write a pair as they see it, or in its dictionary form.
        for name in {plain_name(finding.key), plain_name(finding.pair or finding.word)}:
            yield from self._by_name.get(name, ())
        yield from self._by_marked_words.get(plain_name(finding.word), ())


@dataclass(frozen=True, slots=True)
class Ignores:
    lists: tuple[_List, ...] = ()
    problems: tuple[str, ...] = ()  # a message for each list that could not be read

    @property
    def entries(self) -> list[Entry]:
        """Each list's newest first."""
        return [entry for each in self.lists for entry in reversed(each.entries)]

    def sort_out(
        self, findings: list[Finding], surroundings: Surroundings
    ) -> tuple[list[Finding], list[tuple[Finding, list[Entry]]]]:
        """The findings to show, and the others with the entries that hide them."""
        candidates: dict[Entry, list[int]] = defaultdict(list)
        for each in self.lists:
            for number, finding in enumerate(findings if each.entries else ()):
                for entry in each.about(finding):
                    candidates[entry].append(number)
        hidden: dict[int, list[Entry]] = defaultdict(list)
        for entry, numbers in candidates.items():
            for number in _hidden_by(entry, {number: findings[number] for number in numbers}, surroundings):
                hidden[number].append(entry)
        shown = [finding for number, finding in enumerate(findings) if number not in hidden]
        return shown, [(findings[number], entries) for number, entries in sorted(hidden.items())]


def ignores_for(path: Path | None) -> Ignores:
    """The user's list, with that of every folder that holds `path`."""
    lists, problems = [], []
    for file in dict.fromkeys([list_file(), *files_above(path, FILE_NAME)]):
        try:
            lists.append(_parse(read(file), file))
        except WordfitError as error:
            problems.append(str(error))
    return Ignores(tuple(lists), tuple(problems))


def list_file(folder: Path | None = None) -> Path:
    """The folder's list, or else the user's."""
    return (folder or config_folder()) / FILE_NAME


def add_entry(line: str, folder: Path | None = None) -> Entry:
    """Store one of a finding's `WaysToIgnore` in the folder's list, or else the user's."""
    if not (entry := parse_entry(" ".join(line.split()), list_file(folder))):
        raise WordfitError("There are no words to ignore.")
    add_line(entry.file, entry.line, _HEADING)
    return entry


def remove_entry(line: str, folder: Path | None = None) -> None:
    rewrite_lines(list_file(folder), lambda each: None if each == line else each)


def follow_move(old: str, new: str | None) -> bool:
    """What was ignored in a document stays ignored when it, or its folder, gets a new address.

    With no `new`, it is forgotten. Returns whether that changed anything.
    """

    def moved(line: str) -> str | None:
        entry = parse_entry(line, list_file())
        if entry and entry.address and same_address(f"{entry.address}/"[: len(old) + 1], f"{old}/"):
            return new and line.replace(entry.address, new + entry.address[len(old) :])
        return line

    return rewrite_lines(list_file(), moved)


def _hidden_by(entry: Entry, findings: dict[int, Finding], surroundings: Surroundings) -> list[int]:
    if not entry.wording:
        return [n for n, each in findings.items() if not entry.context or entry.context == surroundings.context(each)]
    if not entry.address:
        return [n for n, each in findings.items() if entry.wording.is_in(surroundings.wording(each))]
    if not same_address(entry.address, surroundings.address):
        return []
    # Neighbours get fixed, so the place is the likest one, not an equal one.
    changes = {n: entry.wording.changes_to(surroundings.wording(each)) for n, each in findings.items()}
    fewest = min(filter(None, changes.values()), default=None)
    return [n for n in findings if fewest and changes[n] == fewest]


@lru_cache(maxsize=16)
def _parse(text: str, file: Path) -> _List:
    return _List(filter(None, (parse_entry(line, file) for line in dict.fromkeys(text.splitlines()))))
