"""HTML. The standard library's parser lets one unclosed quote or comment swallow the rest of the page."""

import re
from dataclasses import replace
from html import unescape

from wordfit.formats.prose import Shape
from wordfit.formats.scanner import BLANK_LINE, Scanner, Token, rules
from wordfit.language.lines import SOFT_BREAK

_BLOCKS = (
    "address|article|aside|blockquote|body|button|caption|center|dd|details|dialog|div|dl|dt|fieldset|figcaption|"
    "figure|footer|form|h1|h2|h3|h4|h5|h6|head|header|hr|html|label|legend|li|main|menu|nav|ol|option|p|section|"
    "select|summary|table|tbody|td|tfoot|th|thead|title|tr|ul"
)
_BLOCK_NAMES = frozenset(_BLOCKS.split("|"))
_SHAPES = {"li": Shape(depth=1), **{f"h{level}": Shape(heading=level) for level in range(1, 7)}}
_CODE_BLOCKS = frozenset({"pre", "textarea", "xmp"})
_CODE_WORDS = frozenset({"code", "kbd", "math", "samp", "tt", "var"})
_UNREAD = frozenset({"rp", "rt", "script", "style", "sub", "sup", "svg"})
_SKIPPED = _CODE_BLOCKS | _CODE_WORDS | _UNREAD

_SAME_PARAGRAPH = r"\n(?![ \t]*+\n)"
_VALUE = "|".join(rf"=\s*+{quote}(?:[^{quote}\n]++|{_SAME_PARAGRAPH})*+{quote}(?=[\s/>])" for quote in "\"'")
_BR = r"<(?i:br)\s*+/?>"


class HtmlReader(Scanner):
    TRIGGER = re.compile("[<&]")
    INLINE = rules(
        open_comment="<!--",
        instruction=r"<\?",
        drop="<![^<>\n]*+>?",
        boundary=rf"{_BR}\s*+{_BR}",
        line_break=_BR,
        tag=rf"<(?P<slash>/?)(?P<name>[A-Za-z][^\s/<>]*+)(?:[^<>=\n]++|{_VALUE}|=|{_SAME_PARAGRAPH})*+>?",
        entity=r"&(?:#[0-9]{1,8}+;?|#[xX][0-9A-Fa-f]{1,8}+;?|[A-Za-z][A-Za-z0-9]{1,31}+;|(?:amp|nbsp|quot)\b)",
    )
    PARAGRAPH_END = rf"{BLANK_LINE}|</?(?i:{_BLOCKS})[\s>]"

    def open_comment(self, token: Token) -> int:
        # Starts inside the opener, because `<!-->` is a whole comment.
        end = max(token.end(), self.skip_block("<!--", "--!?>", token.start() + 2))
        self.out.comment(token.start(), end)
        return end

    def instruction(self, token: Token) -> int:
        return self.skip_block(r"<\?", r"\?>", token.end())

    def tag(self, token: Token) -> int | None:
        name = token["name"].lower()
        if name in _SHAPES and not token["slash"]:
            self.out.end_paragraph(token.start(), replace(_SHAPES[name]))
        elif name in _BLOCK_NAMES or name in _CODE_BLOCKS:
            self.boundary(token)
        elif name == "q":
            self.out.spell(*token.span(), "”" if token["slash"] else "“")
        if name not in _SKIPPED or token["slash"] or token[0].endswith("/>"):
            return None
        end = self.skip_block(rf"<(?i:{name})[\s>]", rf"</(?i:{name})\s*+>", token.end())
        return self.stand_in(token, end) if name in _CODE_WORDS else end

    def line_break(self, token: Token) -> None:
        self.out.spell(*token.span(), SOFT_BREAK)

    def entity(self, token: Token) -> None:
        self.out.spell(*token.span(), unescape(token[0]))
