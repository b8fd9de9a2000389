"""Typst. Markup and code nest inside each other; the content blocks inside code are prose again."""

import re
from dataclasses import dataclass
from functools import cached_property

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.scanner import EMPTY_LINE, Scanner, Token, rules

_INLINE_FUNCTIONS = frozenset(
    ["", "emph", "strong", "text", "link", "underline", "strike", "highlight", "smallcaps", "upper", "lower", "box"]
)
_SILENT_FUNCTIONS = frozenset(["footnote", "cite", "label", "index", "h", "v", "super", "sub", "linebreak"])
_STATEMENTS = frozenset(["let", "set", "show", "import", "include", "if", "for", "while", "context"])
_CODE = re.compile(
    r'"(?:[^"\\\n]++|\\.)*+"?|//.*|/\*|`++|\$|[][(){};]'
    # Code may hold blank lines, but the line after one is then indented or closes a bracket.
    r"|(?P<abandoned>\n[ \t]*+\n(?=[^\s)}]))|\n"
)
_CALL_GOES_ON = re.compile(r"(?:\.[^\W\d][\w-]*+)*+(?=[([])")
_LONGEST_FENCE = 8


@dataclass(slots=True)
class _Expression:
    """Code that began with #."""

    is_statement: bool  # it runs to the end of its line
    is_inline: bool  # its content is part of the sentence around it
    depth: int = 0


class TypstReader(Scanner):
    TRIGGER = re.compile(r"[\n\\*_`$#@<~/:[\]-]")
    AT_LINE_START = rules(
        boundary=rf"{EMPTY_LINE}|[ \t]*+(?:[-+/]|\d{{1,3}}\.) ",
        heading=r"[ \t]*+=++ ",
    )
    INLINE = rules(
        text=r"://[^\s<>\]]*+",
        comment=r"//.*",
        block_comment=r"/\*",
        raw="`++",
        maths=r"\$",
        code=r"#(?P<name>[^\W\d][\w-]*+(?:\.[^\W\d][\w-]*+)*+|(?=[([{]))",
        placeholder=r'#"(?:[^"\\\n]++|\\.)*+"?',
        character=r"\\u\{(?P<number>[0-9A-Fa-f]{1,5})\}",
        escape=r"\\\S",
        space=r"~|\\",
        reference=r"@(?<!\w@)[\w-]++(?:[.:][\w-]++)*+",
        drop=r"<[\w.:-]++>|-\?|(?<![^\W_])[*_]|[*_](?![^\W_])",
        dash="---?",
        open_bracket=r"\[",
        close_bracket=r"\]",
    )

    def __init__(self, out: ProseBuilder) -> None:
        super().__init__(out)
        self._brackets: list[tuple[_Expression, bool] | None] = []  # the code to go back to, and if this is an aside

    reference = Scanner.placeholder

    def block_comment(self, token: Token) -> int:
        end = self._skip_comment(token.end())
        self.out.comment(token.start(), end)
        return end

    def raw(self, token: Token) -> int:
        end = self._skip_raw(token)
        if self.line_end(token.start()) >= end:
            return self.stand_in(token, end)
        self.boundary(token)
        return end

    def maths(self, token: Token) -> int:
        return self.stand_in(token, self._skip_maths(token.end()))

    def character(self, token: Token) -> None:
        self.out.spell(*token.span(), chr(int(token["number"], 16)))

    def code(self, token: Token) -> int:
        name = token["name"]
        expression = _Expression(name in _STATEMENTS, name in _INLINE_FUNCTIONS)
        open_brackets = len(self._brackets)
        if not (expression.is_statement or expression.is_inline or name in _SILENT_FUNCTIONS):
            self.placeholder(token)
        end = self._read_code(expression, token.end())
        has_content = len(self._brackets) > open_brackets
        return self.stand_in(token, end) if expression.is_inline and not has_content else end

    def open_bracket(self, token: Token) -> None:
        self._brackets.append(None)
        self.text(token)

    def close_bracket(self, token: Token) -> int | None:
        if not (opened := self._brackets.pop() if self._brackets else None):
            self.text(token)
            return None
        expression, is_aside = opened
        if is_aside:
            self.out.close_aside(token.start())
        return self._read_code(expression, token.end())

    def _read_code(self, expression: _Expression, at: int) -> int:
        """Skip code to its end, or into its next content block."""
        while True:
            if not (expression.depth or expression.is_statement or self.source.startswith("#{", at - 1)):
                if not (goes_on := _CALL_GOES_ON.match(self.source, at)):
                    return at
                at = goes_on.end()
            if not (token := _CODE.search(self.source, at)):
                return self.end
            mark, at = token[0], token.end()
            if token["abandoned"] or (mark[0] in "\n]" and not expression.depth):
                return token.start()
            if mark == ";" and not expression.depth:
                return at
            if mark == "[":
                is_aside = bool(expression.depth) or not expression.is_inline
                self._brackets.append((expression, is_aside))
                if is_aside:
                    self.out.open_aside()
                return at
            if mark in "({":
                expression.depth += 1
            elif mark in ")}":
                expression.depth = max(0, expression.depth - 1)
            elif mark == "$":
                at = self._skip_maths(at)
            elif mark == "/*":
                at = self._skip_comment(at)
            elif mark[0] == "`":
                at = self._skip_raw(token)
            elif mark[0] == "/":
                self.comment(token)

    def _skip_comment(self, at: int) -> int:
        return self._comment_ends.get(at) or self.paragraph_end(at)

    @cached_property
    def _comment_ends(self) -> dict[int, int]:
        """Block comments nest."""
        ends, opened = {}, []
        for mark in re.finditer(r"/\*|\*/", self.source):
            if mark[0] == "/*":
                opened.append(mark.end())
            elif opened:
                ends[opened.pop()] = mark.end()
        return ends

    def _skip_maths(self, at: int) -> int:
        return self.skip_inline(r"\$(?<!\\\$)", at)

    def _skip_raw(self, token: Token) -> int:
        ticks, at = min(len(token[0]), _LONGEST_FENCE), token.end()
        if ticks < 3:
            return self.skip_inline("`", at) if ticks == 1 else at
        return self.skip_block(f"`{{{ticks}}}[A-Za-z]", f"`{{{ticks}}}", at)
