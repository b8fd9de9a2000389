"""What a line of an ignore list means, and the lines that would hide a finding. `docs/settings.md` has the forms."""

import os
import re
import unicodedata
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from wordfit.checker.findings import Finding
from wordfit.formats.prose import PLACEHOLDER, Prose

_LETTERS = re.compile(r"[^\W_]+")
_WORD = re.compile(r"[^\W_]+(?:['’\xad][^\W_]+)*")
_SENTENCE_END = re.compile(r"[.!?]|\n\s*\n")
_BRACKETED = re.compile(r"([^\[\]]*)\[([^\[\]]*)\]([^\[\]]*)")
_ADDRESS = re.compile(r"\s*([a-z][a-z0-9+.-]+:\S+)\s*")
# Stored entries depend on these two numbers.
_CONTEXT_WORDS = 4
_CONTEXT_REACH = 400
_WORDS_HERE = 8  # on each side
_MOST_LOST = 0.4  # of those; with more, another sentence could pass for the one that was ignored
# These stand beside almost any word, so they do not tell one use of it from another.
_LITTLE_WORDS = frozenset(
    "a an the my your his her its our their some any this that these those very and or but not "  # noqa: SIM905
    "about at by for from in into of on to with am is are was were be been".split()
)


class Wording(NamedTuple):
    """Marked words among their neighbours in the sentence, written as "she [said] me"."""

    before: tuple[str, ...]
    marked: tuple[str, ...]
    after: tuple[str, ...]

    def __str__(self) -> str:
        return " ".join([*self.before, f"[{' '.join(self.marked)}]", *self.after])

    @property
    def words(self) -> str:
        return " ".join(self.before + self.marked + self.after)

    def cut(self, before: int, after: int) -> "Wording":
        return Wording(self.before[max(0, len(self.before) - before) :], self.marked, self.after[:after])

    def is_in(self, other: "Wording") -> bool:
        return all(map(_same_words, self, other.cut(len(self.before), len(self.after))))

    def changes_to(self, other: "Wording") -> tuple[int, int] | None:
        """How many neighbours were lost and how many added. None if too many were lost for it to be the same place."""
        kept = _words_in_common(self.before, other.before) + _words_in_common(self.after, other.after)
        lost = len(self.before + self.after) - kept
        if lost > min(kept, max(1, _MOST_LOST * (kept + lost))):
            return None
        return lost, len(other.before + other.after) - kept


@dataclass(frozen=True, slots=True)
class Entry:
    line: str
    file: Path  # the list
    name: str  # plain: a finding's key, or its words
    context: str = ""  # plain: the very words around the finding, in any document
    wording: Wording | None = None
    address: str | None = None  # of the one document in which it holds

    @property
    def words(self) -> str:
        """To show to the user."""
        if self.wording:
            return (_telling(self.wording) if self.address else self.wording).words
        return self.line.partition("#")[0].partition("|")[0].strip()

    @property
    def place(self) -> str | None:
        """The words around the one place that it hides, to show to the user."""
        return self.wording.words if self.wording and self.address else self.context or None


@dataclass(frozen=True, slots=True)
class Surroundings:
    source: str
    prose: Prose
    address: str | None

    def wording(self, finding: Finding) -> Wording:
        """From the prose, so that markup is never taken for a neighbour."""
        text, start, end = self.prose.text, self.prose.from_source(finding.start), self.prose.from_source(finding.end)
        before, after = _rest_of_sentence(text, start, end)
        return _wording(before, text[start:end], after).cut(_WORDS_HERE, _WORDS_HERE)

    def context(self, finding: Finding) -> str:
        before, after = (plain(side).split() for side in _rest_of_sentence(self.source, finding.start, finding.end))
        return " ".join([*before[-_CONTEXT_WORDS:], plain(finding.word), *after[:_CONTEXT_WORDS]])


@dataclass(frozen=True, slots=True)
class WaysToIgnore:
    words: str  # what `always` accepts, to show to the user
    here: str | None  # a line for the user's list; None for a text with no address
    always: str | None  # a line for any list; None for a word with no neighbour


def ways_to_ignore(finding: Finding, surroundings: Surroundings) -> WaysToIgnore:
    wording, address = surroundings.wording(finding), surroundings.address
    here = address and f"{plain(finding.key)} | {wording} | {address}"
    if finding.pair and len(pair := _WORD.findall(finding.pair)) > 1:
        return WaysToIgnore(finding.pair, here, " ".join(pair))
    telling = _telling(wording)
    return WaysToIgnore(telling.words, here, str(telling) if sum(map(len, telling)) > 1 else None)


def parse_entry(line: str, file: Path) -> Entry | None:
    """None for a comment or an empty line."""
    name, _, context = line.partition("#")[0].partition("|")
    words, _, last = context.partition("|")
    if (address := _ADDRESS.fullmatch(last)) and (parts := _BRACKETED.fullmatch(words)):
        return Entry(line, file, plain(name), wording=_wording(*parts.groups()), address=address[1])
    if not context and (parts := _BRACKETED.fullmatch(name)):
        return Entry(line, file, plain(name), wording=_wording(*parts.groups()))
    return Entry(line, file, plain(name), plain(context)) if plain(name) else None


def address_of(path: Path) -> str:
    """The same for an editor and the command line, through any link."""
    return Path(os.path.realpath(path)).as_uri()


def same_address(one: str | None, other: str | None) -> bool:
    return bool(one and other and os.path.normcase(one) == os.path.normcase(other))


def plain(text: str) -> str:
    return " ".join(_LETTERS.findall(unicodedata.normalize("NFKC", text).casefold()))


plain_name = lru_cache(maxsize=20_000)(plain)  # each keystroke asks again about every finding


def _telling(wording: Wording) -> Wording:
    """Just enough neighbours to tell this use of the marked words from others."""
    before, after = _reach(wording.before[::-1]), _reach(wording.after)
    if not _has_content(wording.marked):  # a preposition may belong to either side
        return wording.cut(before, after)
    if len(wording.marked) > 1:
        return wording.cut(0, 0)
    return wording.cut(0, after) if _has_content(wording.after[:after]) else wording.cut(before, after)


def _reach(words: tuple[str, ...]) -> int:
    return next((count for count, word in enumerate(words, 1) if _has_content((word,))), len(words))


def _has_content(words: tuple[str, ...]) -> bool:
    return any(word.casefold() not in _LITTLE_WORDS for word in words)


def _wording(*parts: str) -> Wording:
    return Wording(*(tuple(_WORD.findall(part.replace(PLACEHOLDER, " "))) for part in parts))


def _same_words(one: tuple[str, ...], other: tuple[str, ...]) -> bool:
    return plain(" ".join(one)) == plain(" ".join(other))


def _words_in_common(one: tuple[str, ...], other: tuple[str, ...]) -> int:
    matcher = SequenceMatcher(None, list(map(plain_name, one)), list(map(plain_name, other)))
    return sum(block.size for block in matcher.get_matching_blocks())


def _rest_of_sentence(text: str, start: int, end: int) -> tuple[str, str]:
    before, after = (
        _SENTENCE_END.split(side.replace("\r\n", "\n").replace("\r", "\n"))
        for side in (text[max(0, start - _CONTEXT_REACH) : start], text[end : end + _CONTEXT_REACH])
    )
    return before[-1], after[0]
