"""The loop that the markup readers share: copy text, and hand each piece of markup to a method.

A reader stays linear if each rule either fails within a short distance or consumes what it has looked at.
Searches for a closing mark go through `find`, which never looks at the same text twice.
"""

import re
from functools import cache
from typing import ClassVar

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.prose import Shape

Token = re.Match[str]
BLANK_LINE = r"\n[ \t]*+\n"
EMPTY_LINE = r"[ \t]*+\n"
LINE_END = r"[ \t]*+(?![^\n])"
_DASHES = {"--": "–", "---": "—"}
_compiled = cache(re.compile)


def rules(**patterns: str) -> re.Pattern[str]:
    """Each name is the method that handles the pattern. The first pattern to match wins; none may match nothing."""
    return re.compile("|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items()) or "(?!)")


class Scanner:
    """A handler returns the offset at which to go on, or None for the end of its token."""

    AT_LINE_START: ClassVar[re.Pattern[str]] = rules()
    INLINE: ClassVar[re.Pattern[str]]
    # The first characters of the inline rules, and the line end if there are line rules. One set is fast to search for.
    TRIGGER: ClassVar[re.Pattern[str]]
    PARAGRAPH_END: ClassVar[str] = BLANK_LINE

    def __init__(self, out: ProseBuilder, start: int = 0, end: int | None = None) -> None:
        self.out = out
        self.source = out.source
        self.start = start
        self.end = len(out.source) if end is None else end
        self._found: dict[str, tuple[int, int, int]] = {}

    @classmethod
    def read(cls, out: ProseBuilder) -> None:
        cls(out).scan(0, len(out.source))

    def scan(self, start: int, end: int) -> int:
        """Read a span. Returns where reading stopped, which is further on if markup began in it and ended later."""
        source, keep = self.source, self.out.keep
        at_line_start, inline, trigger = self.AT_LINE_START.match, self.INLINE.match, self.TRIGGER.search
        kept = at = start
        while at < end:
            token = at_line_start(source, at, end) if at == 0 or source[at - 1] == "\n" else None
            if not token:
                if not (hit := trigger(source, at, end)):
                    break
                if not (token := inline(source, hit.start(), end)):
                    at = hit.end()
                    continue
            keep(kept, token.start())
            kept = at = getattr(self, token.lastgroup or "")(token) or token.end()
        keep(kept, end)
        return max(kept, end)

    def find(self, pattern: str, at: int) -> tuple[int, int]:
        """The span of the next match, or an empty span at the end."""
        searched_from, start, end = self._found.get(pattern, (0, -1, -1))
        if not searched_from <= at <= start:
            match = _compiled(pattern).search(self.source, at, self.end)
            start, end = match.span() if match else (self.end, self.end)
            self._found[pattern] = (at, start, end)
        return start, end

    def past(self, optional: re.Pattern[str], at: int) -> int:
        match = optional.match(self.source, at)
        return match.end() if match else at

    def line_end(self, at: int) -> int:
        return self.find(r"\n", at)[0]

    def paragraph_end(self, at: int) -> int:
        return self.find(self.PARAGRAPH_END, at)[0]

    def closed_in_paragraph(self, closer: str, at: int) -> int | None:
        start, end = self.find(closer, at)
        return end if start < self.paragraph_end(at) else None

    def skip_inline(self, closer: str, at: int) -> int:
        """The offset after the closing mark or, where that is not typed yet, the end of the paragraph."""
        return self.closed_in_paragraph(closer, at) or self.paragraph_end(at)

    def skip_block(self, opener: str, closer: str, at: int) -> int:
        """Like `skip_inline`, for markup that may hold blank lines. A later block's closing mark does not count."""
        start, end = self.find(closer, at)
        return end if start < self.find(opener, at)[0] else self.skip_inline(closer, at)

    def stand_in(self, token: Token, end: int) -> int:
        self.out.placeholder(token.start(), end)
        return end

    def stand_in_if_closed(self, token: Token, closer: str) -> int | None:
        """For marks such as `$`, which are ordinary characters when they stand alone."""
        if end := self.closed_in_paragraph(closer, token.end()):
            return self.stand_in(token, end)
        self.text(token)
        return None

    def drop(self, token: Token) -> None:
        """Markup that leaves no trace in the prose."""

    def text(self, token: Token) -> None:
        """Characters that would be markup anywhere else."""
        self.out.keep(*token.span())

    def boundary(self, token: Token) -> None:
        self.out.end_paragraph(token.start())

    def heading(self, token: Token) -> int:
        """The rest of the line is a paragraph, though no blank line need follow it."""
        self.out.end_paragraph(token.start(), Shape(heading=1))
        end = self.scan(token.end(), self.line_end(token.end()))
        self.out.end_paragraph(end)
        return end

    def placeholder(self, token: Token) -> None:
        self.out.placeholder(*token.span())

    def comment(self, token: Token) -> None:
        self.out.comment(*token.span())

    def space(self, token: Token) -> None:
        self.out.spell(*token.span(), " ")

    def escape(self, token: Token) -> None:
        self.out.spell(*token.span(), token[0][1:])

    def dash(self, token: Token) -> None:
        self.out.spell(*token.span(), _DASHES[token[0]])
