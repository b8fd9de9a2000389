"""A checksum at the end of a saved result, by which Wordfit knows later that nobody has changed the file."""

import hashlib
import re

_DIGITS = 16
_TEXT_ENDINGS = {
    "text": b"\nSaved by Wordfit, checksum %s\n",
    "html": b"<!-- Saved by Wordfit, checksum %s -->\n",
}
_ZIP_COMMENT = b"Saved by Wordfit, checksum %s"
_AS_WHITE_SPACE = str.maketrans("01", " \t")
_WHITE_SPACE_LINE = 4 * _DIGITS + 1
_ENDING = re.compile(
    rb"(?:Saved by Wordfit, checksum [0-9a-f]{%d}(?: -->)?\n?|\]\n[ \t]{%d}\n)\Z" % (_DIGITS, 4 * _DIGITS)
)
ENDING_BYTES = 100


def sealed(data: bytes, format: str) -> bytes:
    digest = hashlib.sha256(data).hexdigest()[:_DIGITS]
    if format == "json":  # it has no comments, and its readers expect nothing but the array
        return data + f"{int(digest, 16):0{4 * _DIGITS}b}\n".translate(_AS_WHITE_SPACE).encode()
    if format == "docx":  # a zip file ends with the length of its comment, which was 0, and the comment
        comment = _ZIP_COMMENT % digest.encode()
        return data[:-2] + len(comment).to_bytes(2, "little") + comment
    return data + _TEXT_ENDINGS[format] % digest.encode()


def ends_with_seal(ending: bytes) -> bool:
    """A quick test of a file's last ENDING_BYTES."""
    return _ENDING.search(ending) is not None


def is_unedited(data: bytes) -> bool:
    blank = bytes(_DIGITS)
    originals = {format: data[: -len(ending % blank)] for format, ending in _TEXT_ENDINGS.items()}
    originals["json"] = data[:-_WHITE_SPACE_LINE]
    originals["docx"] = data[: -len(_ZIP_COMMENT % blank) - 2] + bytes(2)
    return any(sealed(original, format) == data for format, original in originals.items())
