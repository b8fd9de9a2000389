"""What LaTeX's common commands and environments do to the prose."""

from enum import Enum, auto


class Role(Enum):
    INLINE = auto()  # the argument is part of the sentence
    QUOTED = auto()  # the same, in quotation marks
    BLOCK = auto()  # the argument is a paragraph of its own
    ASIDE = auto()  # the argument interrupts a sentence
    SILENT = auto()  # it leaves no trace
    BREAK = auto()  # it only ends a paragraph
    WORD = auto()  # it takes the place of a word


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A role, how many arguments in braces come before the prose (None: all of them), and the commands.
_COMMANDS: list[tuple[Role, int | None, str]] = [
    (
        Role.INLINE,
        0,
        """emph textbf textit textsl textsc textsf textrm textup textmd textnormal text underline uline ul hl sout
        mbox fbox makebox alert added MakeUppercase MakeLowercase uppercase lowercase hyperref
        noindent indent centering raggedright raggedleft protect relax xspace sloppy selectfont
        em it bf sl sc rm sf itshape bfseries slshape scshape upshape mdseries rmfamily sffamily normalfont
        tiny scriptsize footnotesize small normalsize large Large LARGE huge Huge""",
    ),
    (Role.INLINE, 1, "hyperlink hypertarget textcolor colorbox"),
    (Role.QUOTED, 0, "enquote say textquote"),
    (
        Role.BLOCK,
        0,
        """part chapter section subsection subsubsection paragraph subparagraph title subtitle caption subcaption
        frametitle framesubtitle abstract epigraph blockquote opening closing par item
        maketitle tableofcontents newpage clearpage bigskip medskip smallskip hline toprule midrule bottomrule""",
    ),
    (Role.BLOCK, 1, "parbox captionof bibitem"),
    (Role.BLOCK, 2, "multicolumn multirow"),
    (Role.ASIDE, 0, "footnote footnotetext endnote sidenote marginpar thanks todo"),
    (Role.SILENT, 1, "label index color hspace vspace cite citep parencite autocite footcite nocite"),
    (Role.SILENT, None, "footnotemark textsuperscript textsubscript includegraphics deleted phantom"),
    (
        Role.BREAK,
        None,
        """documentclass usepackage RequirePackage input include author date bibliography bibliographystyle
        addbibresource hypersetup lstset tikzset setlength setcounter""",
    ),
    (Role.WORD, None, "texttt foreignlanguage ensuremath citet textcite"),
]
COMMANDS = {name: (role, skipped) for role, skipped, names in _COMMANDS for name in names.split()}
HEADINGS = {"title": 1, "part": 1, "chapter": 1, "section": 2, "subsection": 3, "subsubsection": 4}
# Their square brackets are options. After any other inline command, such as \small, a bracket is text.
TAKES_OPTIONS = _words("makebox added hyperref textcolor colorbox")

DEFINITIONS = _words(
    """newcommand renewcommand providecommand DeclareRobustCommand DeclareMathOperator newenvironment
    renewenvironment NewDocumentCommand RenewDocumentCommand NewDocumentEnvironment def gdef edef xdef"""
)
SYMBOLS = {
    **dict.fromkeys(["ldots", "dots", "textellipsis"], "…"),
    **dict.fromkeys(["quad", "qquad", "space", "enspace", "thinspace", "newline", "linebreak", "hfill"], " "),
    **{"textendash": "–", "textemdash": "—", "textquoteleft": "‘", "textquoteright": "’", "slash": "/"},
    **{"textquotedblleft": "“", "textquotedblright": "”", "pounds": "£", "euro": "€"},
    **{"ae": "æ", "oe": "œ", "ss": "ß", "o": "ø", "l": "ł", "aa": "å"},
}
ACCENTS = {"`": "\u0300", "'": "\u0301", "^": "\u0302", "~": "\u0303", "=": "\u0304", '"': "\u0308", "c": "\u0327"}

# They take no argument in braces, so a group after them is text.
PLAIN_ENVIRONMENTS = _words(
    """document abstract center flushleft flushright quote quotation verse titlepage itemize enumerate description
    figure table proof theorem lemma definition example remark sloppypar singlespace onehalfspace doublespace
    small footnotesize large Large em"""
)
MATHS_ENVIRONMENTS = _words(
    "math displaymath equation align alignat flalign gather multline eqnarray dmath IEEEeqnarray"
)
CODE_ENVIRONMENTS = _words(
    """verbatim Verbatim lstlisting minted alltt comment filecontents tikzpicture picture algorithmic
    thebibliography otherlanguage"""
)
