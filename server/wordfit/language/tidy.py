"""Reduce the ways of typing one sentence (wraps, curly quotes, capitals) to a single form."""

import re

_SAME_LENGTH = str.maketrans({"‘": "'", "’": "'", "ʼ": "'", "´": "'", "“": '"', "”": '"', "„": '"', "\u2011": "-"})
_INVISIBLE = "\xad\u200b\u2060\ufeff"
_UNTIDY = re.compile(rf"[^\S ]|  |[\x00-\x1f{_INVISIBLE}\ud800-\udfff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_CAPITAL_NEEDED = re.compile(r"^\W*[a-z]|\bi\b")


def tidy(sentence: str) -> str:
    """The form that is parsed and cached. `source_offsets` maps it back."""
    if _UNTIDY.search(sentence):
        sentence = "".join(sentence[at] for at in source_offsets(sentence))
        sentence = re.sub(r"[\s\x00-\x1f]", " ", _SURROGATE.sub("\ufffd", sentence))
    sentence = sentence.translate(_SAME_LENGTH)
    if sentence.isupper() and len(lower := sentence.lower()) == len(sentence):
        return _CAPITAL_NEEDED.sub(lambda letter: letter[0][:-1] + letter[0][-1].upper(), lower)
    return sentence


def source_offsets(sentence: str) -> list[int]:
    """Where each character of the tidy form stands in the sentence."""
    offsets, after_space = [], False
    for at, character in enumerate(sentence):
        if character not in _INVISIBLE:
            space = character.isspace() or character < " "
            if not (space and after_space):
                offsets.append(at)
            after_space = space
    return offsets
