"""Tell a line that was wrapped from one that its writer ended, by the lines around it."""

import re
from itertools import takewhile

# A line end in markup. Two in a row are no blank line, since a line may have held nothing but a tag.
SOFT_BREAK = "\v"
WIDEST_WRAP = 160  # in characters; a longer line is a paragraph

_REACH = 2 * WIDEST_WRAP
_LINES_SEEN = 3  # on each side
_FULL = 0.75  # of the longest line near by; lines of one width in a PDF differ this much in letters
_LONGEST_TITLE = 60
_FEWEST_WORDS = 3
_STOP = re.compile(r"[.!?…](?!\d)")
_ENDS_IN_STOP = re.compile(r"[.!?…:][\"'”’)\]]*+\Z")
_BULLET = re.compile(r"[-*+][ \t]|[•·▪●○■◦►➢✓\uf0b7①-⑳]")
_NUMBER = re.compile(r"\(?(?:\d{1,2}|[A-Ha-h]|[ivx]{2,4})(?:\)|\.(?!\d|[A-Za-z]\.))|\d{1,2},(?=[A-Z])")
_MAY_END_SENTENCE = re.compile(r"\d\d\.")  # "He was 78."
# Most wrapped lines are settled by this alone: a small letter starts the next, and a stop soon follows.
_PLAINLY_GOES_ON = re.compile(
    rf"(?=[a-z](?![ivx]{{0,3}}[.)])[^\n\v]{{0,{WIDEST_WRAP}}}+(?![^\n\v]))"
    rf"(?:[^.!?\n]{{0,{WIDEST_WRAP}}}+(?:\n(?!\s*\n))?+){{1,3}}+[.!?]"
)
_FIRST_LETTER = re.compile(r"[^\w\s]{0,3}+(\w?)")
_UNFINISHED = re.compile(
    r"(?:\b(?:a|an|the|my|your|his|its|our|their|and|or|but|nor|of|to|in|at|by|for|from|with|into|than|as|if|because"
    r"|when|while|which|whose)|\w[-\u2010]|[(/&])\Z"
)
# Inside a sentence these words have no capital, as a name and "I" have.
_OPENER = re.compile(
    r"(?:The|An?|This|That|These|Those|There|It|He|She|We|You|They|My|Our|Your|His|Her|Their|In|On|At|For|But|And|So"
    r"|If|When|Then|After|Also|However|What|Why|How|Some|Many|Most|To|As|Because)(?:[ ,]++(?![A-Z]\w)|['’])"
)


def ends_sentence(text: str, end: int, start: int) -> bool:
    """For a line that ends at `end` with no stop, when the next starts at `start`. Line ends are \\n or SOFT_BREAK."""
    if _PLAINLY_GOES_ON.match(text, start):
        return False
    if _BULLET.match(text, start):
        return True
    last_words = text[max(0, end - 20) : end].rstrip()
    if _UNFINISHED.search(last_words):
        return False
    number = _NUMBER.match(text, start)
    if (number and not _MAY_END_SENTENCE.fullmatch(number[0])) or _OPENER.match(text, start):
        return True
    if last_words.endswith("."):  # of an abbreviation
        return False
    before, after = _lines_around(text, end, start)
    is_punctuated = any(map(has_stop, before + after))
    letter = _FIRST_LETTER.match(text, start)
    if number or (letter and letter[1].isupper()):
        return not ((is_punctuated or _has_lower_case_line(before, after)) and _is_full(before, after))
    if is_punctuated:
        return len(before[-1]) <= _LONGEST_TITLE and len(after[0]) > WIDEST_WRAP and len(before) == 1
    return not _all_full(before + after)


def is_wrap(text: str, end: int, start: int) -> bool:
    """Whether a line that ends with its sentence does so only because it is full."""
    before, after = _lines_around(text, end, start)
    has_open_line = any(not _ENDS_IN_STOP.search(line) for line in before + after[:-1])
    starts_item = _BULLET.match(text, start) or _NUMBER.match(text, start)
    return _has_lower_case_line(before, after) and has_open_line and _is_full(before, after) and not starts_item


def has_stop(line: str) -> bool:
    return _STOP.search(line) is not None


def may_be_wrapped(line: str) -> bool:
    """Whether it is as long as a printed line, and stops short of a sentence's end."""
    return len(line) <= WIDEST_WRAP and len(line.split()) >= _FEWEST_WORDS and not _ENDS_IN_STOP.search(line.rstrip())


def _lines_around(text: str, end: int, start: int) -> tuple[list[str], list[str]]:
    """The nearest lines of the paragraph. The outermost may be cut short."""
    before = text[max(0, end - _REACH) : end].rsplit("\n", _LINES_SEEN)[::-1]
    after = text[start : start + _REACH].split("\n", _LINES_SEEN)
    return _nearest(before, step=-1)[::-1], _nearest(after, step=1)


def _nearest(lines: list[str], step: int) -> list[str]:
    lines = list(takewhile(bool, map(str.strip, lines[:_LINES_SEEN])))
    if lines and SOFT_BREAK in lines[0]:
        lines = [line.strip() for line in lines[0].split(SOFT_BREAK)[::step][:_LINES_SEEN] if line.strip()]
    return lines or [" "]


def _has_lower_case_line(before: list[str], after: list[str]) -> bool:
    return any(line[0].islower() for line in before[1:] + after)


def _is_full(before: list[str], after: list[str]) -> bool:
    return _has_no_room(before[-1], after[0], max(map(len, before + after)))


def _all_full(lines: list[str]) -> bool:
    width = max(map(len, lines))
    first = 1 if len(lines) > 3 else 0  # it may have been cut short
    return all(_has_no_room(lines[at], lines[at + 1], width) for at in range(first, len(lines) - 1))


def _has_no_room(line: str, following: str, width: int) -> bool:
    return width <= WIDEST_WRAP and len(line) + 1 + len(following.partition(" ")[0]) >= _FULL * width
