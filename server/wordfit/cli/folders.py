"""Which files in a folder are essays, and what to say of the others. One that may be a pupil's work gets a notice."""

import os
from pathlib import Path

from wordfit.cli.saving import is_own_output
from wordfit.reports.results import COPY_MARK, REPORT_MARK
from wordfit.service.sources import DOCUMENTS, format_of, why_unreadable

# Programs, settings and what LaTeX leaves behind: nobody hands in an essay as one of these.
_NOT_WRITING = (
    ".aux .bbl .bib .blg .bst .c .cfg .cls .cpp .cs .css .fdb_latexmk .fls .go .h .ini .java .js .json .lock .lof .log "
    ".lot .out .py .pyc .r .rs .sh .sty .toc .toml .ts .yaml .yml"
)


def reason_to_skip(file: Path) -> str | None:
    """None for an essay."""
    if _is_copy(file):
        return "This is a copy that Wordfit made. Rename it to have it checked."
    if format_of(file):
        return None
    return why_unreadable(file) or (
        "Its name does not show what kind of file it is. If it is an essay, end its name with .docx or .txt."
    )


def is_twin(file: Path, essay_stems: set[str]) -> bool:
    """The PDF or the commented copy of an essay that is checked. A picture of that name may be another page."""
    is_document = _is_copy(file) or file.suffix.lower() in DOCUMENTS.split()
    return is_document and file.stem.removesuffix(COPY_MARK) in essay_stems


def may_be_writing(file: Path) -> bool:
    if file.suffix.lower() in _NOT_WRITING.split() or file.name.lower() == "thumbs.db":
        return False
    if os.path.exists(file) and not os.path.isfile(file):  # reading a named pipe would wait for ever
        return False
    return format_of(file) == "docx" or not (_is_report(file) or is_own_output(file))


def is_page_furniture(folder: Path) -> bool:
    """Word and browsers save a web page's styles and pictures in a folder beside it."""
    page = folder.name.removesuffix("_files")
    return page != folder.name and any(os.path.isfile(folder.parent / f"{page}{end}") for end in (".htm", ".html"))


def _is_copy(file: Path) -> bool:
    return file.name.endswith(f"{COPY_MARK}.docx")


def _is_report(file: Path) -> bool:
    if format_of(file) != "html":
        return False
    try:
        with file.open("rb") as stream:
            return REPORT_MARK.encode() in stream.read(500)
    except OSError:
        return False  # the check will say what is wrong
