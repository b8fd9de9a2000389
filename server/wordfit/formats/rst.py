"""reStructuredText, with Sphinx's common roles and directives."""

import re
from functools import lru_cache

from wordfit.formats.builder import ProseBuilder
from wordfit.formats.prose import Kind
from wordfit.formats.scanner import EMPTY_LINE, LINE_END, Scanner, Token, rules

_PROSE_DIRECTIVES = (
    "admonition|attention|caution|danger|epigraph|error|highlights|hint|important|note|pull-quote|rubric|seealso|"
    "sidebar|tip|todo|topic|warning|compound"
)
_PROSE_BODY_DIRECTIVES = "container|deprecated|figure|list-table|only|versionadded|versionchanged"
_PROSE_ROLES = frozenset({"emphasis", "strong", "dfn"})
_OPENS = r"(?<![^\s\-:/'\"<([{‘“–—])"
_CLOSES = r"(?![^\s\-.,:;!?\\/'\")\]}>’”–—…])"
_SAME_PARAGRAPH = r"(?:[^`\n]++|\n(?![ \t]*+\n))++"
_INDENT = re.compile(r"[ \t]*+(?:[-*+•] ++|(?:\d++|#)[.)] ++)?+")


@lru_cache(maxsize=64)
def _block_end(indent: int) -> re.Pattern[str]:
    return re.compile(rf"\n {{0,{indent}}}+\S")


class RstReader(Scanner):
    TRIGGER = re.compile(r"[\n\\*`:|[_]")
    AT_LINE_START = rules(
        empty_line=EMPTY_LINE,
        marker=rf"[ \t]*+\.\. ++(?:\[[^]\s]++\]|(?i:{_PROSE_DIRECTIVES})::|(?i:{_PROSE_BODY_DIRECTIVES})::.*)"
        rf"(?: *+\n[ \t]++:[\w-]++:(?!\S).*)*+",
        explicit=r"(?P<indent>[ \t]*+)(?:\.\.|__)(?!\S).*",
        # A fix that changed the length of a word would break the columns of a table.
        unread_paragraph=rf"[ \t]*+(?:>>>|\+[-=]{{2}}[-=+]*+{LINE_END})",
        simple_table=rf"[ \t]*+=++(?: ++=++)++{LINE_END}",
        adornment=r"(?!::\s)(?P<mark>[!-/:-@[-`{-~])(?P=mark)++" + LINE_END,
        field=r"[ \t]*+:[^:`\n]++:(?!\S)",
        bullet=r"[ \t]*+(?:(?:[-*+•|]|\(?(?:\d{1,3}|#|[a-z])[.)]) ++)++",
        indented=r"[ \t]++",
    )
    INLINE = rules(
        literal_block=rf"::{LINE_END}",
        literal="``",
        interpreted=rf"{_OPENS}(?::(?P<role>[\w.+-]++(?::[\w.+-]++){{0,2}}+):|_)?`(?=\S)"
        rf"(?P<body>{_SAME_PARAGRAPH})`(?P<suffix>__?|:[\w.+-]++:)?",
        placeholder=rf"{_OPENS}\|[^|\s][^|\n]*+\|_{{0,2}}",
        reference=rf"(?<=[^\W_])__?{_CLOSES}",
        drop=rf"{_OPENS}\*\*?+(?=\S)|(?<=\S)\*\*?+{_CLOSES}|\[[^][\s]++\]_|\\ ",
        escape=r"\\.",
    )

    def __init__(self, out: ProseBuilder) -> None:
        super().__init__(out)
        self._margin: int | None = None  # the column of this paragraph's text; None where any will do

    def empty_line(self, token: Token) -> None:
        self.boundary(token)
        self._margin = 0

    def marker(self, token: Token) -> None:
        self.boundary(token)
        self._margin = None

    field = marker

    def bullet(self, token: Token) -> None:
        self.boundary(token)
        self._margin = len(token[0])

    def indented(self, token: Token) -> None:
        if self._margin not in (None, len(token[0])):  # a term ends where its definition starts
            self.boundary(token)
        self._margin = len(token[0])

    def explicit(self, token: Token) -> int:
        """A comment, a link target or a directive whose body is not prose."""
        self.boundary(token)
        self.comment(token)
        is_bare = token[0].strip() == ".." and self.paragraph_end(token.end()) == token.end()
        if is_bare or "wordfit-" in token[0]:
            return token.end()
        return self._skip_indented(len(token["indent"]), token.end())

    def unread_paragraph(self, token: Token) -> int:
        self.boundary(token)
        return self.paragraph_end(token.end())

    def simple_table(self, token: Token) -> int:
        self.boundary(token)
        start, end = self.find(r"\n[ \t]*+=++(?: ++=++)++[ \t]*+(?=\n[ \t]*+\n|\n?\Z)", token.end())
        return end if start < end else self.paragraph_end(token.end())

    def adornment(self, token: Token) -> None:
        self.boundary(token)
        if above := token.start():
            # A title may not grow past its underline.
            title_start = self.source.rfind("\n", 0, above - 1) + 1
            room = len(token[0].rstrip()) - len(self.source[title_start:above].rstrip())
            self.out.limit_growth(title_start, above, max(0, room))

    def literal_block(self, token: Token) -> int:
        self.out.keep(token.start(), token.start() + 1)
        self.boundary(token)
        line_start = self.source.rfind("\n", 0, token.start()) + 1
        return self._skip_indented(self.past(_INDENT, line_start) - line_start, token.end())

    def literal(self, token: Token) -> int:
        return self.stand_in(token, self.skip_inline("``(?!`)", token.end()))

    def interpreted(self, token: Token) -> None:
        start, end = token.span("body")
        label, bracket, _ = token["body"].rpartition("<")
        is_link = token["suffix"] in ("_", "__")
        if token["role"] in _PROSE_ROLES:
            self.out.keep(start, end)
        elif bracket and label.strip() and token["body"].endswith(">") and (is_link or token["role"] in ("ref", "doc")):
            self.out.keep(start, start + len(label.rstrip()))
        elif (is_link and not bracket) or token[0].startswith("_"):
            self.out.keep(start, end, Kind.COPIED if token["suffix"] == "__" else Kind.LOCKED)
        else:
            self.placeholder(token)

    def reference(self, token: Token) -> None:
        """The word before a lone underscore names a link target."""
        if token[0] == "_":
            self.out.lock_last_word()

    def _skip_indented(self, indent: int, at: int) -> int:
        match = _block_end(indent).search(self.source, at)
        return match.start() if match else self.end
