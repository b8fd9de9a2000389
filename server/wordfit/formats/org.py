"""Org mode."""

import re

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.latex import MATHS_CLOSERS
from wordfit.formats.scanner import BLANK_LINE, EMPTY_LINE, LINE_END, Scanner, Token, rules

_OPENS = r"(?<![^\s\-({'\"“‘*/_+[])"
_CLOSES = r"(?![^\s\-.,;:!?')}\]\[\"\\”’*/_+])"


class OrgReader(Scanner):
    TRIGGER = re.compile(r"[\n*/_+=~$\\[\]<@{|:]")
    AT_LINE_START = rules(
        heading=r"\*++ ++(?:(?:TODO|DONE) ++)?+(?:\[#\w\] ++)?+|[ \t]*+#\+(?i:title|subtitle|caption):",
        remark=r"[ \t]*+#(?!\S).*",
        code_block=r"[ \t]*+#\+(?i:begin_(?P<block>src|example|export|comment))\b.*",
        drawer=rf"[ \t]*+:(?i:properties|logbook):{LINE_END}",
        environment=r"[ \t]*+\\begin\{",
        boundary=rf"{EMPTY_LINE}|\[fn:[\w-]++\]"
        rf"|[ \t]*+(?:(?:#\+|: |\|-|(?:SCHEDULED|DEADLINE|CLOSED|CLOCK):).*|(?::[\w-]++:|-{{5,}}+){LINE_END}"
        r"|(?:[-+*]|\d{1,3}[.)]) ++(?:\[[ X-]\] )?+)",
    )
    INLINE = rules(
        text=r"://[^\s<>\]]*+",
        link=r"\[\[[^][\n]*+\]\[",
        placeholder=r"\[\[[^][\n]*+\]\]|[<[]\d{4}-\d\d-\d\d[^][<>\n]*+[]>]|<<<?[^<>\n]++>>>?|\{\{\{[^{}\n]*+\}\}\}",
        footnote=r"\[fn:[\w-]*+:",
        drop=rf"\[(?:fn|cite[\w/]*+):[^][\n]*+\]|@@\w++:[^@\n]*+@@|\[\d*+[/%]\d*+\]|(?<= ):(?:[\w@]++:)++{LINE_END}"
        rf"|\\\\|\\-|{_OPENS}[*/_+](?=\S)|(?<=\S)[*/_+]{_CLOSES}",
        inline_source=r"(?<=\bsrc)_\w++(?:\[[^][\n]*+\])?+\{[^{}\n]*+\}",
        code=rf"{_OPENS}[=~](?=\S)",
        maths=r"\$\$|\\[([]",
        dollar=r"(?<![\w$])\$(?=[^\s.,;])[^$\n]++(?<![\s.,])\$(?!\w)",
        space=r"\\nbsp(?:\{\})?",
        entity=r"\\[A-Za-z]++(?:\{[^{}\n]*+\})?",
        cell=r"\||(?<= ):: ",
        open_bracket=r"\[",
        close_bracket=r"\]",
    )
    PARAGRAPH_END = rf"{BLANK_LINE}|\n\*++ "

    def __init__(self, out: ProseBuilder) -> None:
        super().__init__(out)
        self._brackets: list[str] = []

    dollar = entity = inline_source = Scanner.placeholder
    cell = Scanner.boundary

    def remark(self, token: Token) -> None:
        self.boundary(token)
        self.comment(token)

    def code_block(self, token: Token) -> int:
        self.boundary(token)
        name = token["block"].lower()
        return self.skip_block(rf"\n[ \t]*+#\+(?i:begin_{name})", rf"#\+(?i:end_{name})", token.end())

    def drawer(self, token: Token) -> int:
        return self.skip_inline(r":(?i:end):", token.end())

    def environment(self, token: Token) -> int:
        return self.stand_in(token, self.skip_block(r"\n\\begin\{", rf"\\end\{{[\w*]++\}}(?={LINE_END})", token.end()))

    def code(self, token: Token) -> int | None:
        return self.stand_in_if_closed(token, rf"{token[0]}(?<=\S{token[0]}){_CLOSES}")

    def maths(self, token: Token) -> int | None:
        return self.stand_in_if_closed(token, MATHS_CLOSERS[token[0]])

    def link(self, token: Token) -> None:
        self._brackets += ["link", "link"]

    def footnote(self, token: Token) -> None:
        self._brackets.append("footnote")
        self.out.open_aside()

    def open_bracket(self, token: Token) -> None:
        self._brackets.append("text")
        self.text(token)

    def close_bracket(self, token: Token) -> None:
        opened = self._brackets.pop() if self._brackets else "text"
        if opened == "footnote":
            self.out.close_aside(token.start())
        elif opened == "text":
            self.text(token)
