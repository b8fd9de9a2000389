"""How each format writes the same things, and what must hold for any source."""

import json
import re
from dataclasses import dataclass

from wordfit.formats.extract import extract
from wordfit.formats.prose import PLACEHOLDER


@dataclass(frozen=True)
class Markup:
    """Templates, in which @@ stands for the content."""

    inline: tuple[str, ...]  # round a word that stays in its sentence
    code: tuple[str, ...]  # round words that are not prose
    paragraphs: tuple[str, ...]
    comment: str
    page: str = "@@"


_MARKDOWN = Markup(
    inline=("*@@*", "**@@**", "_@@_", "[@@](https://example.org/a_b)", "<em>@@</em>"),
    code=("`@@`", "$@@$", "<code>@@</code>"),
    paragraphs=("@@", "> @@", "- @@", "```\nhidden words\n```\n\n@@"),
    comment="<!-- @@ -->",
    page="---\ntitle: hidden words\n---\n\n@@",
)
MARKUP = {
    "text": Markup(("@@",), (), ("@@",), "[@@]"),
    "markdown": _MARKDOWN,
    "notebook": _MARKDOWN,
    "latex": Markup(
        inline=(r"\emph{@@}", r"{\bfseries @@}", r"\textcolor{red}{@@}", r"\href{https://example.org/%20}{@@}"),
        code=("$@@$", r"\(@@\)", r"\verb|@@|", r"\texttt{@@}"),
        paragraphs=("@@", r"\section{@@}", "\\begin{itemize}\n\\item @@\n\\end{itemize}", "% hidden words\n@@"),
        comment="% @@",
        page="\\documentclass[a4paper]{article}\n\\usepackage{amsmath}\n\\begin{document}\n@@\n\\end{document}\n",
    ),
    "html": Markup(
        inline=("<em>@@</em>", '<a href="a>b" title="hidden words">@@</a>', "<span><b>@@</b></span>"),
        code=("<code>@@</code>", "<math><mi>@@</mi></math>"),
        paragraphs=("<p>@@</p>", "<h2>@@</h2>", "<ul><li>@@</ul>", "<pre>hidden words</pre><p>@@"),
        comment="<!-- @@ -->",
        page="<!DOCTYPE html>\n<html><head><style>p { color: red }</style></head><body>\n@@\n</body></html>",
    ),
    "rst": Markup(
        inline=("*@@*", "**@@**", "`@@ <https://example.org>`__", ":emphasis:`@@`"),
        code=("``@@``", ":math:`@@`"),
        paragraphs=("@@", ".. code:: python\n\n   hidden words\n\n@@", ".. _hidden:\n\n@@"),
        comment=".. @@",
    ),
    "org": Markup(
        inline=("*@@*", "/@@/", "_@@_", "[[https://example.org][@@]]"),
        code=("=@@=", "~@@~", r"\(@@\)"),
        paragraphs=("@@", "- @@", "#+begin_src c\nhidden words\n#+end_src\n@@", "#+begin_quote\n@@\n#+end_quote"),
        comment="# @@",
        page="#+options: toc:nil\n\n@@",
    ),
    "typst": Markup(
        inline=("*@@*", "_@@_", "#emph[@@]", '#link("https://example.org")[@@]', "#text(fill: red)[@@]"),
        code=("`@@`", "$@@$", '#raw("@@")'),
        paragraphs=("@@", "- @@", "```c\nhidden words\n```\n@@", "/* hidden words */ @@"),
        comment="// @@",
        page='#set text(lang: "en")\n\n@@',
    ),
    "commit": Markup(("@@",), ("`@@`",), ("@@", "- @@"), "# @@", "@@\n\nSigned-off-by: Ann <ann@example.org>\n"),
}


def fill(template, content):
    return template.replace("@@", content)


def saved(format, text):
    """The file that holds this markup."""
    if format != "notebook":
        return text
    cells = [
        {"cell_type": "code", "metadata": {}, "outputs": [{"text": ["hidden words"]}], "source": ["hidden words"]},
        {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(keepends=True)},
    ]
    return json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 4}, indent=1)


def paragraphs(source, format):
    """The prose with plain spacing, and with □ for a placeholder."""
    text = extract(source, format).text.replace(PLACEHOLDER, "□")
    return [" ".join(paragraph.split()) for paragraph in text.split("\n\n") if paragraph.strip()]


def assert_sound_map(source, format):
    """Each word maps inside the source. One that a fix may replace is the same there, unless it holds an escape."""
    prose = extract(source, format)
    for word in re.finditer(r"[A-Za-z]+", prose.text):
        start, end = prose.to_source(*word.span())
        assert 0 <= start <= end <= len(source)
        assert 0 <= prose.from_source(start) <= len(prose.text)
        if prose.can_replace(*word.span()) and not re.search(r"[\\&]", source[start:end]):
            assert source[start:end] == word[0]
        if (shift := prose.shift_of(*word.span())) is not None:
            assert prose.can_replace(*word.span(), growth=1000)
            assert (start, end) == (word.start() + shift, word.end() + shift)
