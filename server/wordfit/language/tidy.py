"""Reduce the ways of typing one sentence (wraps, curly quotes, capitals, ligatures) to a single form."""

import re
from collections.abc import Iterator
from unicodedata import normalize

# Soft hyphens, zero-width spaces and direction marks, as the inside of a character class.
INVISIBLE = "\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff"
FULL_WIDTH = {chr(code): normalize("NFKC", chr(code)) for code in range(0xFF01, 0xFF5F)} | {
    "。": ".",
    "｡": ".",
    "、": ",",
}

_SAME_LENGTH = str.maketrans(
    {**dict.fromkeys("‘’ʼ´", "'"), **dict.fromkeys("“”„", '"'), **dict.fromkeys("\u2010\u2011", "-"), **FULL_WIDTH}
)
_LONGER = {
    **{ligature: normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    # Full-width punctuation has its space built in.
    **{mark: f"{FULL_WIDTH[mark]} " for mark in "，、；：）"},
    "（": " (",
}
_UNTIDY = re.compile(rf"[^\S ]|  |[\x00-\x1f{INVISIBLE}{''.join(_LONGER)}\ud800-\udfff]")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_BACKTICK_APOSTROPHE = re.compile(r"(?<=\w)`")
_CAPITAL_NEEDED = re.compile(r"^\W*[a-z]|\bi\b")

_BROKEN_WORD = re.compile(
    rf"(?<=[^\W\d_])(?P<hyphen>[-\u2010\xad])[ \t{INVISIBLE}]*+[\r\n\v\x85\u2028][\s{INVISIBLE}]*+(?=[^\W\d_])"
)
# Most hyphens at a line's end are the typesetter's. These parts, and a second hyphen, show that it is the word's own.
_COMPOUND_START = re.compile(r"(?i)(?:\b(?:well|self|non|half|two|three|four|five|twenty|thirty|forty|fifty)|-\w+)\Z")
_COMPOUND_END = re.compile(
    r"(?i)(?:term|known|aged|based|scale|class|level|quality|income|called|looking|friendly|related|old|free)\b|\w{1,9}-\w"
)
_LONGEST_PART = 12


def tidy(sentence: str) -> str:
    """The form that is parsed and cached. `source_offsets` maps it back."""
    if _UNTIDY.search(sentence):
        sentence = _SURROGATE.sub("\ufffd", "".join(character for _, character in _kept(sentence)))
    sentence = _BACKTICK_APOSTROPHE.sub("'", sentence.translate(_SAME_LENGTH))
    if sentence.isupper() and len(lower := sentence.lower()) == len(sentence):
        return _CAPITAL_NEEDED.sub(lambda letter: letter[0][:-1] + letter[0][-1].upper(), lower)
    return sentence


def source_offsets(sentence: str) -> list[int]:
    """Where each character of the tidy form stands in the sentence. Both letters of a ligature have its offset."""
    return [at for at, _ in _kept(sentence)] if _UNTIDY.search(sentence) else list(range(len(sentence)))


def unbroken(text: str) -> str:
    """With each word that a line end divides in one piece."""
    return _BROKEN_WORD.sub(lambda gap: gap["hyphen"] if _is_compound(gap) else "", text)


def _kept(sentence: str) -> Iterator[tuple[int, str]]:
    dropped = {mark.start() for mark in _INVISIBLE.finditer(sentence)}
    for gap in _BROKEN_WORD.finditer(sentence):
        dropped.update(range(gap.start() + _is_compound(gap), gap.end()))
    last = ""
    for at, written in enumerate(sentence):
        if at in dropped:
            continue
        for character in " " if written.isspace() or written < " " else _spelt_out(sentence, at):
            if not character == last == " ":
                yield at, character
            last = character


def _spelt_out(sentence: str, at: int) -> str:
    written = sentence[at]
    if written not in _LONGER:
        return written
    before, after = sentence[at - 1 : at], sentence[at + 1 : at + 2]
    needs_space = before.strip() if written == "（" else after.isalnum() and not (before + after).isdigit()
    return _LONGER[written] if needs_space else _LONGER[written].strip()


def _is_compound(gap: re.Match[str]) -> bool:
    text, (start, end) = gap.string, gap.span()
    if gap["hyphen"] == "\xad":
        return False
    return bool(
        text[start - 1].isupper() != text[end].isupper()
        or _COMPOUND_START.search(text, max(0, start - _LONGEST_PART), start)
        or _COMPOUND_END.match(text, end)
    )
