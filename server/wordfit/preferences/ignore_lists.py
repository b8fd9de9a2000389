"""Findings that the user does not want to see, kept in plain text files with one entry to a line.

"small speech" accepts the pair everywhere. "small speech | he gave a small speech" hides it only among those words.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from wordfit.checker.findings import Finding
from wordfit.errors import WordfitError
from wordfit.preferences.files import add_line, config_folder, files_above, read

FILE_NAME = "wordfit-ignore.txt"

_HEADING = "# Wordfit does not report these. Delete a line to see its finding again.\n"
_WORD = re.compile(r"[^\W_]+")
_SENTENCE_END = re.compile(r"[.!?]|\n\s*\n")
# Stored entries depend on these two numbers.
_CONTEXT_WORDS = 4
_CONTEXT_REACH = 400

Entries = dict[str, set[str]]  # for each pair, the contexts that hide it; an empty one stands for all


@dataclass(frozen=True, slots=True)
class Ignores:
    lists: tuple[Entries, ...]
    problems: tuple[str, ...]  # a message for each list that could not be read

    def hides(self, finding: Finding, source: str) -> bool:
        if not any(self.lists):
            return False
        # People who edit a list by hand write the pair as they see it, not in its dictionary form.
        names = {_plain_name(finding.key), _plain_name(finding.pair or finding.word)}
        found = [entries[name] for entries in self.lists for name in names if name in entries]
        return any("" in contexts or _context(finding, source) in contexts for contexts in found)


def ignores_for(path: Path | None) -> Ignores:
    """The user's list, with that of every folder that holds `path`."""
    lists, problems = [], []
    for file in [list_file(), *files_above(path, FILE_NAME)]:
        try:
            lists.append(_parse(read(file)))
        except WordfitError as error:
            problems.append(str(error))
    return Ignores(tuple(lists), tuple(problems))


def list_file(folder: Path | None = None) -> Path:
    """The folder's list, or else the user's."""
    return (folder or config_folder()) / FILE_NAME


def entry_for_occurrence(finding: Finding, source: str) -> str:
    return f"{finding.key} | {_context(finding, source)}"


def add_entry(entry: str, folder: Path | None = None) -> None:
    """Store a finding's key, or its `entry_for_occurrence`, in the folder's list or else the user's."""
    add_line(list_file(folder), " ".join(entry.split()), _HEADING)


@lru_cache(maxsize=16)
def _parse(text: str) -> Entries:
    entries: Entries = {}
    for line in text.splitlines():
        name, _, context = line.partition("#")[0].partition("|")
        entries.setdefault(_plain(name), set()).add(_plain(context))
    return entries


def _context(finding: Finding, source: str) -> str:
    """The word and its neighbours in the sentence, which outlast rewrapping and edits elsewhere."""
    before, after = (
        _SENTENCE_END.split(text.replace("\r\n", "\n").replace("\r", "\n"))
        for text in (
            source[max(0, finding.start - _CONTEXT_REACH) : finding.start],
            source[finding.end : finding.end + _CONTEXT_REACH],
        )
    )
    left, right = _plain(before[-1]).split()[-_CONTEXT_WORDS:], _plain(after[0]).split()[:_CONTEXT_WORDS]
    return " ".join([*left, _plain(finding.word), *right])


def _plain(text: str) -> str:
    return " ".join(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))


_plain_name = lru_cache(maxsize=20_000)(_plain)  # each keystroke asks again about every finding
