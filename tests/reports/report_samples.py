"""Findings and Word files built by hand, for tests of what reports do with them."""

import io
import re
from pathlib import Path

import docx
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from wordfit.checker.findings import Edit, Finding, Suggestion
from wordfit.reports.essay import Essay

REASON = "Use short or long for things that take time."


def finding(start, end, word="small", partner="speech", fix="short", reason=REASON, key=None, fix_key=None):
    phrase, pair = f"{fix} {partner}", f"{word} {partner}"
    suggestion = Suggestion(fix, phrase, (Edit(start, end, fix),), fix_key or phrase, 120)
    about = "word", f"word:{word}>{fix}", pair
    return Finding(start, end, word, pair, "adjective-noun", 0.9, reason, (suggestion,), key or pair, 0, *about)


def essay(source, format="text", name="essay.txt", hints=False):
    """An essay with a finding on every "small"."""
    findings = [finding(*at.span()) for at in re.finditer("small", source)]
    return Essay(Path(name), source, format, [found.as_hint() if hints else found for found in findings])


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*content):
    return f"<w:p>{''.join(content)}</w:p>"


def word_bytes(*blocks):
    document = docx.Document()
    compatibility = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
    for block in list(parse_xml(f"<w:body {nsdecls('w', 'm')} {compatibility}>{''.join(blocks)}</w:body>")):
        document.element.body.sectPr.addprevious(block)
    document.save(data := io.BytesIO())
    return data.getvalue()


def text_box(text):
    box = f"<w:txbxContent>{paragraph(run(text))}</w:txbxContent>"
    choices = f'<mc:Choice Requires="w">{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>'
    return f"<w:r><mc:AlternateContent>{choices}</mc:AlternateContent></w:r>"
