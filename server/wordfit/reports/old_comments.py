"""Takes an earlier check's advice out of a Word file. It is out of date, and would give away the answer to a hint."""

import re
from typing import Any

from docx.comments import Comment
from docx.document import Document
from docx.oxml.ns import qn

AUTHOR = "Wordfit"

_ANCHORS = tuple(map(qn, ("w:commentRangeStart", "w:commentRangeEnd", "w:commentReference")))
_PARAGRAPH_ID = qn("w14:paraId")
_REPLIED_TO = re.compile(rb'paraIdParent="(\w+)"')
# The lines after the first, as Wordfit writes them. Any other line is somebody's own.
_ADVICE = re.compile(
    r"(?:Try: [^\n.!?]*(?:\n|\Z)(?:(?!Example: ).*[.?][\"”]?(?:\n|\Z))?(?:Example: .*\)(?:\n|\Z))?"
    r"|(?:Can you |Wordfit checks word choice only).*[.?](?:\n|\Z))?"
)


def remove_old_advice(document: Document) -> None:
    """A comment that somebody has answered or added to stays, without Wordfit's advice."""
    replied_to, removed = _replied_to(document), set()
    for comment in list(document.comments):
        if comment.author == AUTHOR and comment.paragraphs and not _strip(comment, replied_to):
            element = comment.paragraphs[0]._p.getparent()
            element.getparent().remove(element)
            removed.add(str(comment.comment_id))
    for anchor in list(document.element.iter(*_ANCHORS)):
        if anchor.get(qn("w:id")) in removed:
            holder = anchor.getparent()
            holder.remove(anchor)
            if holder.tag == qn("w:r") and all(child.tag == qn("w:rPr") for child in holder):
                holder.getparent().remove(holder)


def _strip(comment: Comment, replied_to: set[str]) -> bool:
    """Remove the advice, and say whether the comment is still needed."""
    rest = comment.paragraphs[1:]
    thread = comment.paragraphs[-1]._p.get(_PARAGRAPH_ID)
    advice = _ADVICE.match("\n".join(paragraph.text.replace("\n", " ") for paragraph in rest))
    count = len(advice[0].splitlines()) if advice else 0
    for paragraph in rest[:count]:
        paragraph._p.getparent().remove(paragraph._p)
    if thread:  # replies name a comment by its last paragraph
        comment.paragraphs[-1]._p.set(_PARAGRAPH_ID, thread)
    return thread in replied_to or not count or any(paragraph.text.strip() for paragraph in rest[count:])


def _replied_to(document: Document) -> set[str]:
    relations: Any = document.part.rels.values()
    threads = [one.target_part for one in relations if one.reltype.endswith("/commentsExtended")]
    return {found.decode() for part in threads for found in _REPLIED_TO.findall(part.blob)}
