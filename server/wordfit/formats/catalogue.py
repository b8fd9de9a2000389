"""The formats' names, and the file names and editor languages that stand for them."""

from os import PathLike
from pathlib import PurePath

_SUFFIXES = {
    "text": ".txt .text",
    "markdown": ".md .markdown .mdown .mkd .qmd .rmd",
    "latex": ".tex .ltx .latex",
    "html": ".html .htm .xhtml",
    "rst": ".rst .rest",
    "org": ".org",
    "typst": ".typ",
    "commit": "",
    "notebook": ".ipynb",
}
_LANGUAGES = {
    "text": "plaintext text txt plain",
    "markdown": "markdown gfm quarto rmd",
    "latex": "latex tex plaintex",
    "html": "html xhtml mhtml",
    "rst": "restructuredtext rst",
    "org": "org",
    "typst": "typst",
    "commit": "git-commit gitcommit scminput",
    "notebook": "ipynb",
}
_GIT_MESSAGES = frozenset({"COMMIT_EDITMSG", "MERGE_MSG", "SQUASH_MSG", "TAG_EDITMSG"})

FORMATS = tuple(_SUFFIXES)


def format_for_path(path: str | PathLike[str]) -> str | None:
    file = PurePath(path)
    return "commit" if file.name in _GIT_MESSAGES else _look_up(_SUFFIXES, file.suffix)


def format_for_language(language_id: str) -> str | None:
    return _look_up(_LANGUAGES, language_id)


def _look_up(table: dict[str, str], word: str) -> str | None:
    return next((name for name, words in table.items() if word.lower() in words.split()), None)
