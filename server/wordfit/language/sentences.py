"""Split prose into sentences by rule, so that a sentence's findings never depend on its neighbours."""

import re
from collections.abc import Iterator

MAX_WORDS = 120  # keeps the cost of one sentence bounded, however the text is punctuated

_LINE_END = r"(?:\r\n|\r(?!\n)|[\n\x85\u2028])"
_BOUNDARY = re.compile(
    r"(?<![.!?…])(?P<stop>[.!?…]++[\"'”’)\]»]*+)(?=\s)"
    rf"|{_LINE_END}[ \t\xa0]*+(?={_LINE_END}|[-*•][ \t])"
    r"|[\f\u2029]"
)
_ABBREVIATION = re.compile(
    r"(?<![\w'’])(?:(?i:mr|mrs|ms|dr|prof|st|mt|jr|sr|vs|cf|fig|approx|gen|sen|rep|gov|rev|vol|pp|al)"
    r"|[A-HJ-Z]|(?:[A-Za-z]\.)+[A-Za-z])\Z"
)
_LOWER_CASE_NEXT = re.compile(r"\s+[a-z]")
_WORDS = re.compile(rf"\S{{1,200}}(?:\s++\S{{1,200}}){{0,{MAX_WORDS - 1}}}")


def sentence_spans(text: str) -> Iterator[tuple[int, int]]:
    """Yield each sentence's span, without the white space around it."""
    start = 0
    for boundary in _BOUNDARY.finditer(text):
        if not _continues(text, boundary):
            yield from (words.span() for words in _WORDS.finditer(text, start, boundary.end()))
            start = boundary.end()
    yield from (words.span() for words in _WORDS.finditer(text, start))


def _continues(text: str, boundary: re.Match[str]) -> bool:
    stop, at = boundary["stop"], boundary.start()
    if not stop:
        return False
    if stop == "." and _ABBREVIATION.search(text, max(0, at - 12), at):
        return True
    # Learners often start a sentence in lower case, so only a doubtful stop looks at what follows.
    doubtful = stop not in (".", "!", "?") or text.endswith("etc", 0, at)
    return doubtful and _LOWER_CASE_NEXT.match(text, boundary.end()) is not None
