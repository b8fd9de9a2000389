"""Split prose into sentences by rule, so that a sentence's findings never depend on its neighbours."""

import re
from collections.abc import Iterator
from functools import lru_cache

from wordfit.language.lines import ends_sentence
from wordfit.language.tidy import FULL_WIDTH, INVISIBLE

MAX_WORDS = 120  # keeps the cost of one sentence bounded, however the text is punctuated

_LONGEST_REMEMBERED = 2500  # characters
_PLAIN = FULL_WIDTH | {"\r": "\n", "\x85": "\n", "\u2028": "\n", "\u2029": "\f", "\xad": "-"}
_NOT_PLAIN = re.compile(f"[{re.escape(''.join(_PLAIN))}{INVISIBLE}]")
# It opens with one set of characters, which is several times faster to search for than four alternatives.
_BOUNDARY = re.compile(
    r"[.!?…\n\v\f)](?:"
    r"(?<=[.!?…])(?<![.!?…]{2})[.!?…]*+[\"'”’)\]»]*+(?:(?P<stop>)(?=\s)|(?P<tight_stop>)(?=[\w“‘(]))"
    r"|(?<=[\n\v\f])(?P<line_end>)\s*+"
    r"|(?<=\w\))(?P<bracket>))"
)
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:(?i:mr|mrs|ms|dr|prof|st|mt|jr|sr|vs|cf|fig|approx|gen|sen|rep|gov|rev|vol|pp|al)"
    r"|[A-HJ-Z]|(?:[A-Za-z]\.)+[A-Za-z])\Z"
)
_ITEM_NUMBER = re.compile(r"\s{0,200}+\(?(?:\d{1,2}|[A-Ha-h]|[ivx]{2,4})[.)]")
_LOWER_CASE_NEXT = re.compile(r"\s*+[a-z]")
# A dot that is part of a word: 3.50, No.5, e.g., Ph.D, essay.txt, example.com, os.path.join.
_INNER_DOT = re.compile(
    r"(?<![a-z]{3})\.\d|(?<=\b[A-Za-z])\.[A-Za-z]\b|(?<=\bPh)\.D"
    r"|\.(?!(?:Mrs?|Ms|Dr|St|TV)\b)(?i:[b-df-hj-np-tv-xz][b-df-hj-np-tv-xz\d]{1,4}|com?|org|net|edu|gov|info|io|ai|eu|uk"
    r"|ru|de|ac|docx?|odt|exe|zip|gif|jpeg|json|py|tex|toml|ya?ml)\b"
    r"|\.[a-z]\w{0,30}(?:[_(/]|\.[a-z]{2})"
)
_DOTTED_NAME = re.compile(r"[a-z]\.[a-z]++\.[a-z]\Z")
# A dash that touches an item's first word would read as a hyphen, so it stands apart.
_WORDS = re.compile(rf"[-–*•·](?=[A-Za-z])|\S{{1,200}}(?:\s++\S{{1,200}}){{0,{MAX_WORDS - 1}}}")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield each sentence's span, without the white space and invisible marks around it."""
    offset = 0
    for paragraph in plain_punctuation(text).split("\n\n"):
        split = _remembered_spans if len(paragraph) <= _LONGEST_REMEMBERED else _paragraph_spans
        for start, end in split(paragraph):
            yield offset + start, offset + end
        offset += len(paragraph) + 2


def _paragraph_spans(plain: str) -> list[tuple[int, int]]:
    spans, start = list[tuple[int, int]](), 0
    for boundary in _BOUNDARY.finditer(plain):
        if _ends(plain, start, boundary):
            spans += map(re.Match.span, _WORDS.finditer(plain, start, boundary.end()))
            start = boundary.end()
    return [*spans, *map(re.Match.span, _WORDS.finditer(plain, start))]


_remembered_spans = lru_cache(8192)(_paragraph_spans)  # a keystroke changes only one paragraph


def plain_punctuation(text: str) -> str:
    """A copy of the same length, with ASCII stops, one kind of line end, and spaces for invisible marks."""
    return _NOT_PLAIN.sub(lambda found: _PLAIN.get(found[0], " "), text.replace("\r\n", " \n"))


def _ends(text: str, start: int, boundary: re.Match[str]) -> bool:
    """Whether the sentence that began at `start` ends here."""
    kind, mark, (at, after) = boundary.lastgroup, boundary[0], boundary.span()
    if kind == "line_end":
        return at - start < 2 or mark.count("\n") > 1 or "\f" in mark or ends_sentence(text, at, after)
    if kind == "bracket":
        return _ITEM_NUMBER.fullmatch(text, start, after) is not None
    if mark == ".":
        if kind == "tight_stop" and _is_inner_dot(text, start, at):
            return False
        if _ABBREVIATION.search(text, max(0, at - 12), at):
            return _ITEM_NUMBER.fullmatch(text, start, after) is not None
    # Learners often start a sentence in lower case, so only a doubtful stop looks at what follows.
    doubtful = mark not in (".", "!", "?") or text.endswith("etc", 0, at)
    return not (doubtful and _LOWER_CASE_NEXT.match(text, after))


def _is_inner_dot(text: str, start: int, at: int) -> bool:
    return bool(_INNER_DOT.match(text, at) or _DOTTED_NAME.search(text, max(start, at - 20), at + 2))
