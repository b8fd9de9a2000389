"""Turns a file's bytes into the text to check, or says why that cannot be done."""

import locale
import logging
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from wordfit.errors import WordfitError
from wordfit.formats import format_for_path

if TYPE_CHECKING:
    from wordfit.reports.word_file import WordFile

_NO_TEXT = "This file holds no text, so it was not checked. Wordfit cannot read the words in a picture."
_SAVE_AS_DOCX = "Wordfit cannot read this kind of file. Save it as a Word file (.docx) or as plain text."
DOCUMENTS = ".doc .docm .dot .dotx .hwp .hwpx .mht .mhtml .odt .pages .pdf .rtf .wps .xps"
_UNREADABLE = {
    DOCUMENTS: _SAVE_AS_DOCX,
    ".key .odp .ods .one .ppt .pptx .xls .xlsx": _SAVE_AS_DOCX,
    ".bmp .gif .heic .heif .jpeg .jpg .png .tif .tiff .webp": "This is a picture, and Wordfit reads only typed text.",
    ".gdoc .gslides .lnk .url .webloc": "This is only a link to a document. Download that as a Word file (.docx).",
    ".7z .gz .rar .tar .tgz .zip": "This is an archive. Unpack it, and check the files inside.",
}


@dataclass(frozen=True)
class Source:
    text: str
    format: str
    word_file: "WordFile | None" = None


def format_of(path: Path) -> str | None:
    return "docx" if path.suffix.lower() == ".docx" else format_for_path(path)


def why_unreadable(file: Path) -> str | None:
    return next((why for suffixes, why in _UNREADABLE.items() if file.suffix.lower() in suffixes.split()), None)


def source_of(data: bytes, path: Path, default_format: str | None = None, uploaded: bool = False) -> Source:
    """Only the name of `path` is used."""
    if why := why_unreadable(path):
        raise WordfitError(why)
    format = format_of(path) or default_format or "text"
    if format == "docx":
        from wordfit.reports.word_file import WordFile

        word_file = WordFile(data, uploaded)
        if not word_file.has_words:
            raise WordfitError(_NO_TEXT)
        return Source(word_file.text, format, word_file)
    text = _decoded(data, format)
    if "\0" in text:  # it would otherwise pass as an essay with no errors
        raise WordfitError("This is not text: it holds NUL bytes. Save it as UTF-8, or as a Word file (.docx).")
    return Source(text, format)


def _decoded(data: bytes, format: str) -> str:
    from bs4.dammit import EncodingDetector, UnicodeDammit

    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)  # its warning names no file
    # A byte-order mark comes before all of these. Notepad's "ANSI" is the locale's encoding.
    declared = EncodingDetector.find_declared_encoding(data, is_html=True) if format == "html" else None
    encodings = ["utf-8", declared or locale.getencoding(), "windows-1252"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""
