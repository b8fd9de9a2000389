"""A new Word file for a text that has none, so that it can take comments."""

import io
import re
from datetime import UTC, datetime

import docx

from wordfit.errors import WordfitError
from wordfit.reports.word_file import WordFile

_MOST_PARAGRAPHS = 30_000
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def plain_word_file(text: str) -> WordFile:
    """A paragraph for each line. Only the white space differs from the text's."""
    if len(lines := list(filter(str.strip, text.splitlines()))) > _MOST_PARAGRAPHS:
        raise WordfitError(f"This text has more than {_MOST_PARAGRAPHS:,} lines. Save it in smaller parts.")
    document = docx.Document()
    about = document.core_properties
    about.author = about.comments = ""
    about.created = about.modified = datetime.now(UTC)
    last = document.add_paragraph()  # adding at the end would search the whole body each time
    for line in lines:
        last.insert_paragraph_before(_NOT_IN_XML.sub("\ufffd", line))
    document.save(data := io.BytesIO())
    return WordFile(data.getvalue())
