"""Reads a Word file as it would be with every tracked change accepted."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass

import docx
from docx.oxml.ns import qn
from lxml.etree import _Element as Element

from wordfit.errors import WordfitError
from wordfit.formats.prose import PLACEHOLDER
from wordfit.language.lines import has_stop, may_be_wrapped
from wordfit.language.sentences import plain_punctuation

MAX_UNPACKED_BYTES = 200_000_000
MAX_PARTS = 5_000
MAX_MARKUP = 3_000_000  # tags and attributes, each of which costs over 100 bytes once parsed

_SHARE_FOR_UPLOADS = 0.25  # of those limits: a server has other people's work in memory too
_MOST_LINES_TO_STOP = 8
_BEFORE_XML = b" \t\r\n\0\xef\xbb\xbf\xfe\xff"  # white space and byte-order marks, in any Unicode encoding
_DAMAGED = (
    "This Word file is damaged, has a password, or is in another format. "
    "Open it in Word and save it again as a Word Document (.docx), with no password."
)
_TOO_LARGE = "This Word file is too large when unpacked. Split it into smaller files, or remove its pictures."

_PARAGRAPH, _RUN, _TEXT, _TEXT_BOX = map(qn, ("w:p", "w:r", "w:t", "w:txbxContent"))
# A fallback repeats a text box for old programs, and "rt" is a reading aid above a word.
_UNSEEN = {
    *map(qn, ("w:del", "w:moveFrom", "w:pPr", "w:rPr", "w:rt")),
    "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback",
}
# A line break is U+2028, so that "\n" only ever parts paragraphs.
_SIGNS = {
    **dict.fromkeys(map(qn, ("w:br", "w:cr")), "\u2028"),
    **dict.fromkeys(map(qn, ("w:tab", "w:ptab")), "\t"),
    **dict.fromkeys(map(qn, ("m:oMath", "w:object")), PLACEHOLDER),
    qn("w:noBreakHyphen"): "-",
    qn("w:sym"): " ",
}
_AS_SPACES = str.maketrans("\r\n", "  ")


@dataclass(frozen=True, slots=True)
class Piece:
    start: int  # in the file's text
    element: Element  # a "w:t"


@dataclass(frozen=True, slots=True)
class _Paragraph:
    element: Element
    content: list[Element]
    text: str


class WordFile:
    """`text` has the body, tables and text boxes. A blank line ends a paragraph, and " \\n" a pasted line."""

    def __init__(self, data: bytes, uploaded: bool = False) -> None:
        try:
            _refuse_if_too_large(data, _SHARE_FOR_UPLOADS if uploaded else 1)
            self.document = docx.Document(io.BytesIO(data))
            body = self.document.element.body
            paragraphs = list(_paragraphs(body))
        except WordfitError:
            raise
        except Exception:  # the zip, XML and package readers each fail in many ways
            raise WordfitError(_DAMAGED) from None
        self.pieces: list[Piece] = []
        out = io.StringIO()
        paragraphs = [paragraph for paragraph in paragraphs if paragraph.text.strip()]
        for paragraph, goes_on in zip(paragraphs, _pasted_lines(paragraphs), strict=True):
            self._write(paragraph, out)
            out.write(" \n" if goes_on else "\n\n")
        self.text = out.getvalue()

    @property
    def has_words(self) -> bool:
        return any(map(str.isalpha, self.text.replace(PLACEHOLDER, "")))

    def _write(self, paragraph: _Paragraph, out: io.StringIO) -> None:
        for element in paragraph.content:
            text = _text_of(element)
            if element.tag == _TEXT and text:
                self.pieces.append(Piece(out.tell(), element))
            out.write(text)


def _pasted_lines(paragraphs: list[_Paragraph]) -> list[bool]:
    """Whether each may be a line of a longer sentence: text from a PDF gets a paragraph for each line."""
    goes_on, lines_to_stop = [False] * len(paragraphs), _MOST_LINES_TO_STOP
    for at in reversed(range(len(paragraphs) - 1)):
        line, following = paragraphs[at], paragraphs[at + 1]
        lines_to_stop = 0 if has_stop(plain_punctuation(following.text)) else lines_to_stop + 1
        goes_on[at] = (
            lines_to_stop < _MOST_LINES_TO_STOP
            and may_be_wrapped(plain_punctuation(line.text))
            and _are_alike(line.element, following.element)
        )
    return goes_on


def _are_alike(paragraph: Element, following: Element) -> bool:
    """Whether they are neighbours in one style, and the second is no new item of a list."""
    styles = {_property(one, "w:pStyle") for one in (paragraph, following)}
    is_item = following.find(f"{qn('w:pPr')}/{qn('w:numPr')}") is not None
    is_neighbour = next(paragraph.itersiblings(_PARAGRAPH, qn("w:tbl")), None) is following
    return is_neighbour and len(styles) == 1 and not is_item and not styles.pop().startswith("List")


def _property(paragraph: Element, name: str) -> str:
    found = paragraph.find(f"{qn('w:pPr')}/{qn(name)}")
    return "" if found is None else found.get(qn("w:val"), "")


def _refuse_if_too_large(data: bytes, share: float) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > share * MAX_UNPACKED_BYTES:
            raise WordfitError(_TOO_LARGE)
        markup = 0
        for part in parts:
            # Word uses no other method, and zipfile unpacks the others without a limit.
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise WordfitError(_DAMAGED)
            with archive.open(part) as stream:
                # A picture's bytes are no tags. Only its content tells, since any name may be declared as XML.
                may_be_xml = None
                while chunk := stream.read(1 << 20):
                    if may_be_xml is None:
                        may_be_xml = chunk.lstrip(_BEFORE_XML)[:1] in (b"<", b"")
                    markup += chunk.count(b"<") + chunk.count(b"=") if may_be_xml else 0
                    if markup > share * MAX_MARKUP:
                        raise WordfitError(_TOO_LARGE)


def _paragraphs(container: Element) -> Iterator[_Paragraph]:
    """A text box follows the paragraph that holds it, so that no sentence is cut."""
    content: list[Element] = []
    for paragraph in _find(container, {_PARAGRAPH}):
        content += _find(paragraph, {_TEXT, _TEXT_BOX, *_SIGNS})
        if not _joins_the_next(paragraph):
            yield _Paragraph(paragraph, content, "".join(map(_text_of, content)))
            for element in content:
                if element.tag == _TEXT_BOX:
                    yield from _paragraphs(element)
            content = []


def _find(parent: Element, tags: set[str]) -> Iterator[Element]:
    for child in parent:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and not (child.tag == _RUN and _is_hidden(child)):
            yield from _find(child, tags)


def _is_hidden(run: Element) -> bool:
    properties = run.find(qn("w:rPr"))
    vanish = None if properties is None else properties.find(qn("w:vanish"))
    return vanish is not None and vanish.get(qn("w:val")) not in ("0", "false", "off")


def _joins_the_next(paragraph: Element) -> bool:
    """Whether the mark that ends it is a tracked deletion."""
    mark = paragraph.find(f"{qn('w:pPr')}/{qn('w:rPr')}")
    deleted = mark is not None and any(child.tag in (qn("w:del"), qn("w:moveFrom")) for child in mark)
    return deleted and next(paragraph.itersiblings(_PARAGRAPH), None) is not None


def _text_of(element: Element) -> str:
    return (element.text or "").translate(_AS_SPACES) if element.tag == _TEXT else _SIGNS.get(element.tag, "")
