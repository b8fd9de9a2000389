"""What Markdown takes for code or maths in an essay: prices, backticks as apostrophes, and indented paragraphs."""

import re

_IN_PARAGRAPH = r"\n(?![ \t]*+\n)"
_APOSTROPHE = r"(?:(?<=\w`)(?=(?i:[stdm]|re|ve|ll|clock)\b)|(?<=s`)(?=[\s.,])|(?<=\b[ODLdl]`)(?=\w))"
# Real code and maths are matched too, so that their closing marks are passed over.
_MARKS = re.compile(
    rf"""`(?:`++|(?<![A-Za-z0-9]`)(?:[^`\n]|{_IN_PARAGRAPH})*+`(?!`)|{_APOSTROPHE}(?P<apostrophe>))
    | \$(?:\$|(?:(?<=[A-Z0-9]\$)|(?=[\d.,;:!?)]))(?=(?P<between>(?:[^$\\^=\n]|{_IN_PARAGRAPH})++)\$(?P<sum>\d)?)
        |(?=\S)(?:[^$\n]|{_IN_PARAGRAPH})++(?<=\S)\$(?!\d))
    """,
    re.VERBOSE,
)
_TWO_WORDS = re.compile(r"\b[A-Za-z]{2,}+[\s,.*_]++(?:[aI]\s++)?[A-Za-z]{2,}")
_CODE_SIGN = re.compile(
    r"[={}<>\\|]|\w[(\[](?!s\))|\w_\w|;[ \t]*+$|^[ \t]*+(?:#|//|/\*|\$ |--|%)| --?[a-z]", re.MULTILINE
)
_WORDS_FOR_A_SIGN = 15
_SENTENCE = re.compile(
    r"[^\W\d_]{2}[\"'”’)*_]*+ ?[.!?…。！？](?![a-z]{1,4}\b(?! ))|\A\W*+(?:I|[A-Z][a-z]++)\b|\A\s*+(?:\S++\s++){12}"
)
_SMALL_WORD = re.compile(
    r"(?i)\b(?:an?|the|i|we|you|he|she|it|they|my|our|his|her|their|is|are|was|were|has|have|had|of|to|in|and)\b"
)
_ENDS_SENTENCE = re.compile(r"[a-z][.!?。]\W*+\Z")


def without_false_marks(markdown: str) -> str:
    """A copy of the same length, in which the parser will find no code in "don`t" and no maths between prices."""
    parts, at = [], 0
    while mark := _MARKS.search(markdown, at):
        between = mark["between"]
        if mark["apostrophe"] is not None or (between and (mark["sum"] or _TWO_WORDS.search(between))):
            parts += [markdown[at : mark.start()], "'" if mark[0] == "`" else "%"]
            at = mark.end()
        else:
            end = mark.end("between") + 1 if between and not between[-1].isspace() else mark.end()
            parts.append(markdown[at:end])
            at = end
    return "".join(parts) + markdown[at:]


def looks_like_code(text: str) -> bool:
    return _WORDS_FOR_A_SIGN * len(_CODE_SIGN.findall(text)) > len(text.split())


def reads_as_english(text: str) -> bool:
    if looks_like_code(text) or len(text.split()) < 3:
        return False
    return bool(_ENDS_SENTENCE.search(text[-20:]) or (_SMALL_WORD.search(text) and _SENTENCE.search(text)))
