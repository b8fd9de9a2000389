"""Badly typed and pasted text gives a clean text's findings, and their fixes land on the right letters."""

import re
import textwrap
from unicodedata import normalize

import pytest

from recipes.folders import MODELS
from recipes.marked import unmarked
from wordfit.checker.as_written import from_tidy
from wordfit.document import Document
from wordfit.language.tidy import tidy

ESSAYS = unmarked((MODELS / "essays" / "letters-and-stories.txt").read_text(encoding="utf-8"))
SENTENCES = re.findall(r"(?:^|(?<=[.!?] ))[A-Z][^.!?\n]*[.!?](?= |$)", ESSAYS, re.MULTILINE)[:250]
CLEAN = " ".join(SENTENCES)
FULL_WIDTH = dict(zip(".,!?;:", "。，！？；：", strict=True))

WAYS = {
    "no spaces": re.sub(r"([.,!?]) ", r"\1", CLEAN),
    "no spaces or capitals": "".join(sentence[0].lower() + sentence[1:] for sentence in SENTENCES),
    "full width": re.sub(r"([.,!?;:]) ", lambda mark: FULL_WIDTH[mark[1]], CLEAN),
    "no stops": "\n".join(sentence[:-1] for sentence in SENTENCES),
    "numbered": "\n".join(f"{at % 9 + 1}) {sentence[:-1]}" for at, sentence in enumerate(SENTENCES)),
    "wrapped": textwrap.fill(CLEAN, 60).replace("\n", "\r\n"),
    "hyphens": re.sub(r"(?s)(.{50,}? [a-z]{3})(?=[a-z]{3})", "\\1-\r\n", CLEAN),
    "ligatures": CLEAN.replace("fi", "ﬁ").replace("fl", "ﬂ").replace("ff", "ﬀ"),
    "direction marks": re.sub(r"\S+", "\u202d\\g<0>\u202c", CLEAN),
}


def letters(text):
    return re.sub("[^a-z]", "", normalize("NFKC", text).lower())


def corrections(checker, source, format):
    """The whole text's letters after each finding's best fix."""
    document = Document(checker, source, format)
    document.advance(sentences=document.pending)
    found = set()
    for finding in document.findings():
        fixed = source
        for edit in reversed(finding.suggestions[0].edits):
            fixed = fixed[: edit.start] + edit.text + fixed[edit.end :]
        assert "\n" not in finding.message
        found.add(letters(fixed))
    return found


@pytest.mark.parametrize("format", ["text", "markdown"])
@pytest.mark.parametrize("way", WAYS)
def test_a_way_of_typing_keeps_the_findings(light, way, format):
    clean, typed = corrections(light, CLEAN, "text"), corrections(light, WAYS[way], format)
    assert len(clean) > 40
    assert len(clean & typed) >= 0.95 * len(clean)
    assert len(typed - clean) <= 0.05 * len(clean)


@pytest.mark.parametrize(
    ("written", "before", "old", "new", "fixed"),
    [
        ("so，in fact", "so,", " in", "", "so， fact"),
        ("go to（home）", "go ", "to ", "", "go （home）"),
        ("a ﬁne\u200e day", "a fine", "", " new", "a ﬁne new\u200e day"),
        ("wait\n  me", "wait ", "", "for ", "wait\n  for me"),
        ("wait", "wait", "", " here", "wait here"),
    ],
)
def test_an_edit_of_the_tidy_form_lands_in_the_written_one(written, before, old, new, fixed):
    assert tidy(written).startswith(before + old)
    start, end = from_tidy(written)(len(before), len(before + old))
    assert written[:start] + new + written[end:] == fixed
