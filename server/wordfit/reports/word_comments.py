"""Writes findings into a Word file as margin comments. Its text and formatting stay as they were."""

import io
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import count, pairwise
from typing import Any, cast

from docx.comments import Comment
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.parts.comments import CommentsPart
from docx.shared import Pt

from wordfit.checker.findings import Finding
from wordfit.explore.examples import example_of
from wordfit.reports.essay import Essay
from wordfit.reports.old_comments import AUTHOR, remove_old_advice
from wordfit.reports.word_file import WordFile
from wordfit.reports.wording import LIMITS, hint

_TYPE_SIZE = Pt(9)  # in the size of the body text, a comment overflows its box

Line = Sequence[tuple[str, str]]  # text, and its style: "bold", "italic" or ""
Cut = tuple[int, bool, int]  # an offset in a piece of text, whether a comment starts or ends there, and its id


def commented_copy(word_file: WordFile, essay: Essay) -> bytes:
    """Changes `word_file`, which is only in memory."""
    remove_old_advice(word_file.document)
    comments = _Comments(word_file)
    notes = [(finding.start, finding.end, list(_advice(finding))) for finding in essay.findings]
    if not notes and word_file.pieces:
        start = word_file.pieces[0].start
        notes = [(start, start + 1, [[("Wordfit found nothing to mark.", "bold")], [(LIMITS, "")]])]
    starts = [piece.start for piece in word_file.pieces]
    cuts: defaultdict[int, list[Cut]] = defaultdict(list)
    for start, end, lines in notes:
        number = comments.add(lines)
        first, last = bisect_right(starts, start) - 1, bisect_right(starts, end - 1) - 1
        if (holder := _run_outside_text_box(word_file.pieces[first].element)) is not None:
            holder.insert_comment_range_start_above(number)
            holder.insert_comment_range_end_and_reference_below(number)
        else:
            cuts[first].append((start - starts[first], True, number))
            cuts[last].append((end - starts[last], False, number))
    for index in sorted(cuts):
        _cut(word_file.pieces[index].element, sorted(cuts[index]))
    word_file.document.save(copy := io.BytesIO())
    return copy.getvalue()


def _advice(finding: Finding) -> Iterator[Line]:
    yield [(finding.problem, "")]
    if not finding.suggestions:
        yield [(hint(finding), "")]
        return
    best, *others = (fix.phrase for fix in finding.suggestions)
    yield [("Try: ", ""), (best, "bold"), *((f", {phrase}", "") for phrase in others)]
    if finding.reason:
        yield [(finding.reason, "")]
    if example := example_of(finding):  # a margin has room for one
        yield [("Example: ", ""), (example.text, "italic"), (f" ({example.credit})", "")]


class _Comments:
    def __init__(self, word_file: WordFile) -> None:
        earlier = list(word_file.document.comments)
        self._part = cast(CommentsPart, word_file.document.part.part_related_by(RELATIONSHIP_TYPE.COMMENTS))
        self._numbers = count(max((comment.comment_id for comment in earlier), default=-1) + 1)

    def add(self, lines: Sequence[Line]) -> int:
        """Returns the new comment's id."""
        # Made apart, because python-docx reads every comment's id each time that it adds one.
        element = cast(Any, OxmlElement("w:comments")).add_comment()
        element.id, element.author, element.initials, element.date = next(self._numbers), AUTHOR, "W", datetime.now(UTC)
        self._part.element.append(element)
        comment = Comment(element, self._part)
        for index, line in enumerate(lines):
            paragraph = comment.add_paragraph() if index else comment.paragraphs[0]
            for text, style in line:
                run = paragraph.add_run(text)
                run.font.size = _TYPE_SIZE
                run.bold, run.italic = style == "bold" or None, style == "italic" or None
        return comment.comment_id


def _run_outside_text_box(text: Any) -> Any:
    """Word allows no comment inside a text box, so it goes on the run that holds the box."""
    boxes = list(text.iterancestors(qn("w:txbxContent")))
    return next(boxes[-1].iterancestors(qn("w:r")), None) if boxes else None


def _cut(text: Any, cuts: Sequence[Cut]) -> None:
    """A comment can start and end only between runs, so split the run that holds this text at each cut."""
    whole, run, following = text.text, text.getparent(), list(text.itersiblings())
    offsets = [0, *(offset for offset, _, _ in cuts), len(whole)]
    runs = [run]
    for _ in cuts:
        runs.append(OxmlElement("w:r", dict(run.attrib)))
        if run.rPr is not None:
            runs[-1].append(deepcopy(run.rPr))
        runs[-2].addnext(runs[-1])
    run.remove(text)
    for part, (start, end) in zip(runs, pairwise(offsets), strict=True):
        if words := whole[start:end]:
            part.add_t(words)
    runs[-1].extend(following)
    for (_, opens, number), (left, right) in zip(cuts, pairwise(runs), strict=True):
        if opens:
            right.insert_comment_range_start_above(number)
        else:
            left.insert_comment_range_end_and_reference_below(number)
    for part in runs:
        if all(child.tag == qn("w:rPr") for child in part):
            part.getparent().remove(part)
