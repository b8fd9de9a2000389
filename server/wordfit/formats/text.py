"""Plain text. It has no comments, so a switch goes in square brackets."""

import re

from wordfit.formats.scanner import Scanner, rules
from wordfit.formats.switches import SWITCH


class TextReader(Scanner):
    TRIGGER = re.compile(r"\[")
    # The leading line end of a switch on its own line stays, so its trailing one would make a blank line.
    INLINE = rules(comment=rf"(?<![^\r\n])\[(?i:{SWITCH})\][ \t]*+(?:\r\n?|\n)|\[(?i:{SWITCH})\]")
