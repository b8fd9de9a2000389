"""Git commit messages."""

import re

from wordfit.formats.scanner import EMPTY_LINE, Scanner, Token, rules

_TRAILER = r"(?:[A-Z][A-Za-z]*+(?:-[A-Za-z]++)++|Fixes|Closes|Refs|Link|Cc): "
_CHANGE_TYPE = r"(?<!(?s:..))(?:[a-z][\w./-]*+(?:\([^()\n]*+\))?!?: |(?:fixup|squash|amend)! )"


class CommitReader(Scanner):
    TRIGGER = re.compile(r"[\n`]")
    AT_LINE_START = rules(
        diff=r"# -++ >8 -++|diff --git ",
        remark=r"#.*+\n?",
        fence="```",
        # Lines indented as far as this are code or a log, and lines after > are someone else's words.
        boundary=rf"{EMPTY_LINE}|(?: {{4}}|\t|>|{_TRAILER}).*| *+(?:[-*]|\d{{1,3}}[.)]) |{_CHANGE_TYPE}",
    )
    INLINE = rules(code=r"(?<!\w)`")  # after a letter it is an apostrophe

    remark = Scanner.comment  # git removes the whole line, so the sentence around it goes on

    def diff(self, token: Token) -> int:
        return self.end

    def fence(self, token: Token) -> int:
        self.boundary(token)
        return self.skip_block(r"\n```\w", r"\n```", token.end())

    def code(self, token: Token) -> int | None:
        return self.stand_in_if_closed(token, "`")
