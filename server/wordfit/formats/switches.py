"""Comments that switch checking off for a line, a block or a file."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable

from wordfit.formats.prose import Span

SWITCH = r"wordfit-(?:enable|disable(?:-line|-next-line|-file)?)(?!-?\w)"
# A switch opens its comment, so a remark that merely mentions one does nothing.
_COMMENT = re.compile(rf"\W*+({SWITCH})", re.IGNORECASE | re.ASCII)
_FILLED_LINE = re.compile(r"\S[^\r\n]*")


def switched_off(source: str, comments: Iterable[Span]) -> list[Span]:
    """The spans of the source that these comments switch off."""
    switches = [(match[1].lower(), *span) for span in comments if (match := _COMMENT.match(source, *span))]
    if not switches:
        return []
    lines = [line.span() for line in _FILLED_LINE.finditer(source)]
    line_starts = [start for start, _ in lines]
    spans: list[Span] = []
    block_start = None
    for switch, start, end in switches:
        if switch == "wordfit-disable-file":
            return [(0, len(source))]
        if switch == "wordfit-disable-line":
            spans.append(lines[max(0, bisect_right(line_starts, start) - 1)])
        elif switch == "wordfit-disable-next-line":
            following = bisect_left(line_starts, end)
            spans += lines[following : following + 1]
        elif switch == "wordfit-disable" and block_start is None:
            block_start = end
        elif switch == "wordfit-enable" and block_start is not None:
            spans.append((block_start, start))
            block_start = None
    return spans if block_start is None else [*spans, (block_start, len(source))]
