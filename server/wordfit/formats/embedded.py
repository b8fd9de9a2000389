"""What is not prose in any format: addresses, and the maths and template tags that other tools fill in later."""

import re

from wordfit.formats.builder import ProseBuilder

# Each alternative starts with a literal, for a fast search, and stops at its own opener, which keeps it linear.
_EMBEDDED = re.compile(
    r"""://[^\s<>"“”]++
    | @(?<=\w@)[\w-]++(?:\.[\w-]++)++
    | \.(?<=\bwww\.)[^\s<>"“”]++
    | \\(?<!\\\\)\((?:[^\\\r\n]|\\[^()])*+\\\)
    | \\(?<!\\\\)\[(?:[^\\\r\n]|\\[^][])*+\\\]
    | \\begin\{(?:[^\\\r\n]|\\(?!begin\{|end\{))*+(?:\\begin\{(?:[^\\\r\n]|\\(?!begin\{|end\{))*+\\end\{\w+\*?\}
        (?:[^\\\r\n]|\\(?!begin\{|end\{))*+){0,20}+\\end\{\w+\*?\}
    | \$\$[^$\r\n]++\$\$
    | \{\{[^{}\r\n]*+\}\}
    | \{%[^{}\r\n]*+\}
    | \[\[[^][\r\n]*+\]\]
    | \[@[^][\r\n]*+\]""",
    re.VERBOSE,
)
_ADDRESS_START = re.compile(r"[\w.+-]{1,64}\Z")
_LONGEST_ADDRESS_START = 64


def read_embedded(out: ProseBuilder) -> None:
    source, kept = out.source, 0
    for match in _EMBEDDED.finditer(source):
        start, end = match.span()
        if source[start] in ":@.":
            if before := _ADDRESS_START.search(source, max(kept, start - _LONGEST_ADDRESS_START), start):
                start = before.start()
            end = match.start() + len(match[0].rstrip(".,;:!?)]'’"))
        out.keep(kept, start)
        if not match[0].startswith(("[@", "{%")):  # a citation or a template statement is no part of the sentence
            out.placeholder(start, end)
        kept = end
    out.keep(kept, len(source))
