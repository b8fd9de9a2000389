"""A source in, its paragraphs of prose out, joined by ¶."""

import json

import pytest
from markup_samples import paragraphs

from wordfit.errors import WordfitError
from wordfit.formats import format_for_language, format_for_path
from wordfit.formats.extract import MAX_CHARACTERS, extract

CASES = {
    "text": [
        ("See https://example.org/a_b, www.example.org or ann@example.org.", "See □, □ or □."),
        ("a *b* <c> $5 and $6 [sic]", "a *b* <c> $5 and $6 [sic]"),
        ("a\n[wordfit-enable]\nb", "a b"),
    ],
    "markdown": [
        ("# Título 😀 {#id}\na *b*\nc  \nd", "Título 😀¶a b c d"),
        ("+++\nx = 1\n+++\na", "a"),
        ("a\n\n---\nb c\n\n---\n\nd", "a¶b c¶d"),
        ("| a | b |\n|---|---|\n| c | `d` |", "a¶b¶c¶□"),
        ("a[^1] b\n\n[^1]: c", "a b¶c"),
        ("- [x] a\n  - b\n- c", "a¶b¶c"),
        ("a ![b](c.png) d", "a d¶b"),
        ("a &amp; b \\* c, $5 or $6", "a & b * c, $5 or $6"),
        ("a $x$ \\(y z\\) b\n\n$$\nx\n$$\n\n\\[\nx\n\\]", "a □ □ b¶□¶□"),
        ("\\begin{align}\nx \\begin{cases} y \\end{cases} z\n\\end{align}", "□"),
        ("a [[Some page]] {{ some.value }} b [@key]", "a □ □ b"),
        ("a\n\n    code\n\n<div>\nb <b>c</b>\n</div>\n\n<pre>\nx\n\ny\n</pre>", "a¶b c"),
        ("```\nx\n\ny\n```", ""),
        ("a\n\n```py\nx\n\nb", "a¶b"),
        ("a\n\n<!-- x\n\nb", "a¶b"),
        ("a <code>x\n\nb", "a □¶b"),
        ("I don`t know. The boys` room isn`t `x`s, `y` z", "I don`t know. The boys` room isn`t □s, □ z"),
        ("Use`x y` or O`Neil`s", "Use□ or O`Neil`s"),
        ("It is US$5, *or so*. I paid US$20 for $x$.", "It is US$5, or so. I paid US$20 for □."),
        ("It was 5$. I had\nonly 2$, not $5-$6.", "It was 5$. I had only 2$, not $5-$6."),
        ("It was $5 but I had 2$.", "It was $5 but I had 2$."),
        ("$2x$ is not $3 \\cdot ab cd$ or the $n$th, and $5$ is odd", "□ is not □ or the □th, and □ is odd"),
        (
            "\tMy trip\n\n\tWe *all* went\n\tto the café.\n\n    it was fun.",
            "My trip¶We all went to the café.¶it was fun.",
        ),
        ("\tWe went to the sea and had a swim\n\n\tx = f(1)", "We went to the sea and had a swim"),
        ('    print("We went to the sea.")', ""),
        ("    # We went to the sea.\n    import sea", ""),
        ("    pip install the package\n\n    SELECT a FROM b WHERE c IS NULL", ""),
        ("a `x *y [z\n\nb", "a `x *y [z¶b"),
    ],
    "html": [
        ("<title>a</title><p>b\n\nc<br>d<br><br>e<td>f", "a¶b c d¶e¶f"),
        ("a&nbsp;b &#99; &bogus; x < y <q>d</q>", "a b c &bogus; x < y “d”"),
        ("<script>if (a<b) {\n\nx}</script>a<sup>1</sup> <svg><text>x</text></svg>b", "a b"),
        ("<?xml version='1.0'?><P CLASS=x>a <CODE>x</CODE> <!--> b <!-- x\n\n<p>y --> c", "a □ b c"),
        ('<p>a <a href="x y</p><p>b <a href="z">c</a></p>', "a¶b c"),
        ("<p>a <code>x</p><p>b <code>y</code></p>", "a □¶b □"),
        ("<p>a <!-- x</p><p>b <!-- y --></p>", "a¶b"),
    ],
    "latex": [
        ("a\n\\label{x}\n% y\nb % z\n\nc", "a b¶c"),
        (r"a\footnote{b \emph{c}} d~\cite[p.~3]{x} e \ref{y} \citet{z}", "a d e □ □¶b c"),
        (r"``a'' b---c 5\% caf\'e na\"{\i}ve \enquote{d}\ldots", "“a” b—c 5% café naïve “d”…"),
        (r"\newcommand{\x}[1]{y z}\def\w#1{v}\section*[x]{a}b", "a¶b"),
        (r"a \mykey{x y} \revised{b c d e} \LaTeX{} \url{x%y} f", "a □ b c d e □ □ f"),
        ("a \\begin{align*}x\n\ny\\end{align*} b \\[x\\] $\\$y$ c", "a □ b □ □ c"),
        ("\\begin{verbatim}\n$x\n\n{y\n\\end{verbatim}\na \\iffalse x \\fi b", "a b"),
        (r"\begin{tabular}{ll} a & \multicolumn{1}{c}{b} \\ c \end{tabular}", "a¶b¶c"),
        (r"\begin{center}{\large a}\end{center}\begin{box}{x}{\em b c d e}\end{box}", "a¶b c d e"),
        (r"\begin{minipage}{\textwidth}{\bfseries In 2010 we left}\end{minipage}", "In 2010 we left"),
        ("\\iffalse \\ifx x y \\else z \\fi x % \\fi\n\n$x \\iff y$ \\ifthenelse{x}{y}{z} \\fi a", "a"),
        ("\\iffalse x\n\na \\iffalse \\newif\\ifdraft y \\fi b", "a b"),
        ("  \\mybreak{x}\na \\myword\nb", "a □ b"),
        ("a\n\\end{document}\nx", "a"),
        ("a $x\n\nb $y$ c", "a □¶b □ c"),
        ("a \\cite{x\n\nb \\footnote{c\n\nd", "a¶b¶c¶d"),
        ("\\begin{equation}x\n\na \\begin{equation}y\\end{equation}", "□¶a □"),
    ],
    "rst": [
        ("===\nabc\n===\nd *e* f_ [1]_ |x| `y` snake_case 2 * 3", "abc¶d e f □ □ snake_case 2 * 3"),
        ("a::\n\n  x\n\n  y\n\nb\n\n>>> x\ny\n\nc", "a:¶b¶c"),
        (".. note:: a\n   b\n\n.. math::\n\n   x\n\n.. x\n   y\n\n.. [1] c", "a b¶c"),
        (".. figure:: x.png\n   :width: 50%\n   :class: x y\n\n   a", "a"),
        ("- a\n  b\n- c\n\nd\n  e\n  f\n\n:x: g\n   h", "a b¶c¶d¶e f¶g h"),
        ("+--+\n|x |\n+--+\n\n== ==\nx  y\n== ==\n\na", "a"),
        (":ref:`a <x>` :py:func:`y` `b c`_", "a □ b c"),
        ("a\n\n::\n\n  x\n\nb", "a¶:¶b"),
        ("a ``x\n\nb ``y``", "a □¶b □"),
    ],
    "org": [
        ("#+title: a\n* TODO b :x:y:\nSCHEDULED: <2020-01-01>\n:PROPERTIES:\n:ID: x\n:END:\nc", "a¶b¶c"),
        ("a[fn:1] b[fn:: c [d]] e [cite:@x]\n[fn:1] f", "a b e¶f¶c [d]"),
        ("| a | b |\n|---+---|\n- [X] c :: d\n: x", "a¶b¶c¶d"),
        ("a [[x]] $y$ \\alpha and/or https://x.org/y/ $5 or $6, 1 = 2", "a □ □ □ and/or □ $5 or $6, 1 = 2"),
        ("a src_c{x y} b", "a src□ b"),
        ("\\begin{equation}\nx\n\\end{equation}\na", "□ a"),
        ("#+BEGIN_SRC c\nx\n\na\n\n#+BEGIN_SRC c\ny\n\nz\n#+END_SRC", "a"),
        ("a =x\n\nb =y=", "a =x¶b □"),
    ],
    "typst": [
        ("= a <x>\nb @y c#footnote[d] e~f \\# snake_case", "a¶b □ c e f # snake_case¶d"),
        ('#let f(x) = {\n  "]"\n\n  y\n}\n#import "x.typ": y\na #x.y. b', "a □. b"),
        ('#figure(image("x.png"), caption: [a *b*])\n\n#table([c], [d [e]])', "□¶□¶a b¶c¶d [e]"),
        ("a https://x.org/y b // x\nc /* x /* y */ z */ d", "a □ b c d"),
        ("#{ let x = 1 } a #(1 + 2) b", "□ a □ b"),
        ("a $x\n\nb `y\n\nc #f(x\n\nd #emph[e\n\nf", "a □¶b □¶c □¶d e¶f"),
    ],
    "commit": [
        ("fix(x): a\n\nb\n# x\nc `y`\n\n    z\n> z\n\nReviewed-by: X", "a¶b c □"),
        ("It isn`t `x`, and wasn`t", "It isn`t □, and wasn`t"),
        ("a\n# ------------------------ >8 ------------------------\nx", "a"),
        ("a\n\n```\nx\n\ny\n```\n- b\n- c", "a¶b¶c"),
    ],
}


@pytest.mark.parametrize(("format", "source", "prose"), [(name, *case) for name in CASES for case in CASES[name]])
def test_prose(format, source, prose):
    assert "¶".join(paragraphs(source, format)) == prose
    if format != "text":
        assert "¶".join(paragraphs("\ufeff" + source.replace("\n", "\r\n"), format)) == prose


def test_notebook_reads_only_markdown_cells_and_each_on_its_own():
    cells = [
        {"source": 'é 😀 "a"\n\n```\nx', "metadata": {"source": "x", "cell_type": "code"}, "cell_type": "markdown"},
        {"cell_type": "raw", "source": ["x"]},
        {"cell_type": "markdown", "source": []},
        {"cell_type": "markdown", "source": ["b {\n", "*c*"]},
    ]
    source = json.dumps({"metadata": {"x": {"cell_type": "markdown", "source": "x"}}, "cells": cells})
    assert paragraphs(source, "notebook") == ['é 😀 "a"', "b { c"]


def test_other_json_is_not_a_notebook():
    with pytest.raises(WordfitError, match="not a Jupyter notebook"):
        extract('{"name": "x"}', "notebook")


def test_refusals():
    with pytest.raises(WordfitError, match="3,000,000 characters"):
        extract("a" * (MAX_CHARACTERS + 1), "markdown")
    with pytest.raises(WordfitError, match='no format "pdf"'):
        extract("a", "pdf")


def test_names():
    paths = ["a/Essay.MD", "thesis.tex", ".git/COMMIT_EDITMSG", "a.ipynb", "a.py", "Makefile"]
    assert [format_for_path(path) for path in paths] == ["markdown", "latex", "commit", "notebook", None, None]
    languages = ["plaintext", "restructuredtext", "gitcommit", "python", ""]
    assert [format_for_language(language) for language in languages] == ["text", "rst", "commit", None, None]
