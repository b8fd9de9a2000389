"""Split prose into sentences by rule, so that a sentence's findings never depend on its neighbours."""

import re
from collections.abc import Iterator

MAX_WORDS = 120  # keeps the cost of one sentence bounded, however the text is punctuated

_LINE_END = r"(?:\r\n|\r(?!\n)|[\n\x85\u2028])"
# It opens with one set of characters, which is several times faster to search for than three alternatives.
_BOUNDARY = re.compile(
    r"[.!?…\r\n\x85\u2028\f\u2029](?:"
    r"(?<=[.!?…])(?<![.!?…]{2})(?P<stop>[.!?…]*+[\"'”’)\]»]*+)(?=\s)"
    rf"|(?:(?<=\r)\n?+|(?<=[\n\x85\u2028]))[ \t\xa0]*+(?={_LINE_END}|[-*•][ \t])"
    r"|(?<=[\f\u2029]))"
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
            yield from map(re.Match.span, _WORDS.finditer(text, start, boundary.end()))
            start = boundary.end()
    yield from map(re.Match.span, _WORDS.finditer(text, start))


def _continues(text: str, boundary: re.Match[str]) -> bool:
    if boundary["stop"] is None:
        return False
    stop, at = boundary[0], boundary.start()
    if stop == "." and _ABBREVIATION.search(text, max(0, at - 12), at):
        return True
    # Learners often start a sentence in lower case, so only a doubtful stop looks at what follows.
    doubtful = stop not in (".", "!", "?") or text.endswith("etc", 0, at)
    return doubtful and _LOWER_CASE_NEXT.match(text, boundary.end()) is not None
