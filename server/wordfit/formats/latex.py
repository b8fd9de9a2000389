"""LaTeX, read without expanding macros."""

import re
import unicodedata
from functools import cached_property

from wordfit.formats import latex_names as names
from wordfit.formats.builder import ProseBuilder
from wordfit.formats.latex_names import Role
from wordfit.formats.prose import Shape
from wordfit.formats.scanner import EMPTY_LINE, LINE_END, Scanner, Token, rules

MATHS_CLOSERS = {"$": r"\$(?<![^\\]\\\$)", "$$": r"\$\$", "\\(": r"\\\)", "\\[": r"\\\]"}
_OPTIONS = re.compile(r"(?:\[[^][\n]*+(?:\n[^][\n]++)*+\]|<[\d+,.-]++>)*+")
_GAP = re.compile(r"[ \t]*+(?:\n[ \t]*+)?+(?=\{)")
_BRACKETS = re.compile(r"\\.|%.*|[][{}]")
_ENDS_LINE = re.compile(LINE_END)
_INDENT = re.compile(r"(?<![^\n])[ \t]*+\Z")
# An argument of an unknown command may be a key or a file name. One that starts with four words is not.
_STARTS_AS_PROSE = re.compile(r"\{(?:[\s{`\"“]|\\[A-Za-z]++){0,40}+(?:[\w'’-]++[,.:!?]?\}?\s++){3}[\w\\]")
# As in TeX, every conditional needs its \fi. Macros such as \ifthenelse{…} take arguments instead.
_CONDITIONAL = re.compile(
    r"%.*|\\(?:newif\s*+\\\w++|(?P<word>if(?!f\b)[A-Za-z@]*+(?!\{)|(?:iffalse|else|fi)(?![A-Za-z]))|.)"
)
_DEFINED_NAME = re.compile(r"\s*+(?:\\[A-Za-z@]++(?:#\d)*+)?+")
_QUOTES = {"``": "“", "''": "”", "`": "‘"}


class LatexReader(Scanner):
    TRIGGER = re.compile(r"[\n\\{}$%~&`'-]")
    AT_LINE_START = rules(boundary=EMPTY_LINE)
    INLINE = rules(
        # A comment takes its line end and the next line's indent with it, but leaves a blank line standing.
        remark=r"%.*+(?:\n[ \t]*+(?=[^\n]))?",
        begin=r"\\begin *+\{(?P<environment>[^{}\n*]*+)\*?\}",
        end_document=r"\\end\{document\}",
        boundary=r"\\end *+\{[^{}\n]*+\}|&",
        verbatim=r"\\(?:verb\*?|(?:lstinline|mintinline\{\w++\})(?:\[[^][\n]*+\])?+|url|path)(?P<mark>[^\w\s[])",
        link=r"\\href\{[^{}\n]*+\}",
        false_branch=r"\\iffalse\b",
        accent=r"\\(?P<sign>[`'^~=\"]|c(?=\{))(?P<letter>[A-Za-z]|\\i\b|\{\\?[A-Za-z]\})",
        command=r"\\(?P<name>[A-Za-z][A-Za-z@]*+)\*?",
        maths=r"\$\$?|\\[([]",
        line_break=r"\\\\\*?(?:\[[^][\n]*+\])?",
        escape=r"\\[%&$#_{}]",
        space=r"~|\\[ ,;:]",
        drop=r"\\.?",
        open_group=r"\{",
        close_group=r"\}",
        quote=r"``|''|`",
        dash="---?",
    )

    def __init__(self, out: ProseBuilder) -> None:
        super().__init__(out)
        self._groups: list[Role] = []

    def remark(self, token: Token) -> None:
        self.out.comment(token.start(), self.line_end(token.start()))

    def begin(self, token: Token) -> int:
        name = token["environment"]
        if name in names.MATHS_ENVIRONMENTS:
            return self.stand_in(token, self._skip_environment(name, token.end()))
        self.boundary(token)
        if name in names.CODE_ENVIRONMENTS:
            return self._skip_environment(name, token.end())
        if name in names.PLAIN_ENVIRONMENTS:
            return self.past(_OPTIONS, token.end())
        return self._skip_arguments(token.end(), until_prose=True)

    def end_document(self, token: Token) -> int:
        return self.end

    def verbatim(self, token: Token) -> int:
        closer = "}" if token["mark"] == "{" else token["mark"]
        line_end = self.line_end(token.end())
        return self.stand_in(token, self.source.find(closer, token.end(), line_end) + 1 or line_end)

    link = Scanner.drop  # a rule of its own, because a % in an address starts no comment

    def false_branch(self, token: Token) -> int:
        return self._branch_ends.get(token.start()) or self.paragraph_end(token.end())

    @cached_property
    def _branch_ends(self) -> dict[int, int]:
        """Where the first branch of each conditional ends, by where it starts."""
        ends: dict[int, int] = {}
        opened: list[int] = []
        for found in _CONDITIONAL.finditer(self.source):
            if found["word"] in ("else", "fi"):
                if opened:
                    ends.setdefault(opened.pop() if found["word"] == "fi" else opened[-1], found.end())
            elif found["word"]:
                opened.append(found.start())
        return ends

    def accent(self, token: Token) -> None:
        letter = token["letter"].strip("{}\\") + names.ACCENTS[token["sign"]]
        self.out.spell(*token.span(), unicodedata.normalize("NFC", letter))

    def maths(self, token: Token) -> int:
        return self.stand_in(token, self.skip_inline(MATHS_CLOSERS[token[0]], token.end()))

    line_break = Scanner.boundary  # writers use it to end rows and paragraphs, and seldom inside a sentence

    def quote(self, token: Token) -> None:
        self.out.spell(*token.span(), _QUOTES[token[0]])

    def command(self, token: Token) -> int:
        name, at = token["name"], token.end()
        if name in names.SYMBOLS:
            self.out.spell(*token.span(), names.SYMBOLS[name])
            return at
        if name in names.DEFINITIONS:
            return self._skip_arguments(self.past(_DEFINED_NAME, at), spaced=True)
        if name not in names.COMMANDS:
            return self._unknown_command(token)
        role, skipped = names.COMMANDS[name]
        if role in (Role.BLOCK, Role.BREAK):
            shape = Shape(heading=names.HEADINGS.get(name, 0), depth=int(name == "item"))
            self.out.end_paragraph(token.start(), shape)
        if skipped is None:
            end = self._skip_arguments(at)
            return self.stand_in(token, end) if role is Role.WORD else end
        if role is not Role.INLINE or name in names.TAKES_OPTIONS:
            at = self.past(_OPTIONS, at)
        for _ in range(skipped):
            if gap := _GAP.match(self.source, at):
                at = self._skip_group(gap.end())
        return self._open(at, role) if self.source.startswith("{", at) else at

    def open_group(self, token: Token) -> None:
        self._groups.append(Role.INLINE)

    def close_group(self, token: Token) -> None:
        role = self._groups.pop() if self._groups else Role.INLINE
        if role is Role.ASIDE:
            self.out.close_aside(token.start())
        elif role is Role.BLOCK:
            self.boundary(token)
        elif role is Role.QUOTED:
            self.out.spell(*token.span(), "”")

    def _open(self, brace: int, role: Role) -> int:
        self._groups.append(role)
        if role is Role.ASIDE:
            self.out.open_aside()
        elif role is Role.QUOTED:
            self.out.spell(brace, brace + 1, "“")
        return brace + 1

    def _unknown_command(self, token: Token) -> int:
        start, end = token.start(), self._skip_arguments(token.end(), until_prose=True)
        if self.source.startswith("{", end):
            return end
        is_whole_line = _ENDS_LINE.match(self.source, end) and _INDENT.search(self.source, max(0, start - 40), start)
        return end if is_whole_line else self.stand_in(token, end)

    def _skip_environment(self, name: str, at: int) -> int:
        return self.skip_block(rf"\\begin\{{{name}\*?\}}", rf"\\end *+\{{{name}\*?\}}", at)

    def _skip_arguments(self, at: int, *, until_prose: bool = False, spaced: bool = False) -> int:
        while True:
            if spaced and (gap := _GAP.match(self.source, at)):
                at = gap.end()
            if not self.source.startswith(("{", "["), at) or (until_prose and _STARTS_AS_PROSE.match(self.source, at)):
                return at
            at = self._skip_group(at)

    def _skip_group(self, at: int) -> int:
        """The offset after the group that opens here, or the end of the paragraph if it does not close."""
        limit, depth, square = self.paragraph_end(at), 0, self.source[at] == "["
        for bracket in _BRACKETS.finditer(self.source, at, limit):
            depth += (bracket[0] == "{") - (bracket[0] == "}")
            if depth <= 0 and bracket[0] == ("]" if square else "}"):
                return bracket.end()
        return limit
