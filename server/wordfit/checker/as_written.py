"""Put what was found in a sentence's tidy form back on the sentence as it was written."""

from collections.abc import Callable
from dataclasses import replace

from wordfit.checker.findings import Finding
from wordfit.language.tidy import source_offsets, tidy, unbroken


def from_tidy(sentence: str, shift: int = 0) -> Callable[[int, int], tuple[int, int]]:
    offsets, tidied = source_offsets(sentence), tidy(sentence)

    def is_added(at: int) -> bool:
        """The space beside full-width punctuation has the mark's offset, but a fix that takes it leaves the mark."""
        return tidied[at] == " " and sentence[offsets[at]] > "\u3000"

    def move(start: int, end: int) -> tuple[int, int]:
        if start < end:
            start, end = start + is_added(start), end - is_added(end - 1)
        if start >= end:  # an insertion stays beside the word that it touches
            follows_word = start > 0 and (start == len(offsets) or tidied[start - 1] != " ")
            at = shift + (offsets[start - 1] + 1 if follows_word else offsets[start])
            return at, at
        # A span that ends with a space takes the whole run of white space that it stands for.
        after_space = end < len(offsets) and sentence[offsets[end - 1]].isspace()
        return shift + offsets[start], shift + (offsets[end] if after_space else offsets[end - 1] + 1)

    return move


def as_written(finding: Finding, sentence: str) -> Finding:
    """With the sentence's own offsets and capitals."""
    finding = finding.moved(from_tidy(sentence))
    if sentence.isupper():
        fixes = []
        for fix in finding.suggestions:
            edits = tuple(replace(edit, text=edit.text.upper()) for edit in fix.edits)
            fixes.append(replace(fix, text=fix.text.upper(), phrase=fix.phrase.upper(), edits=edits))
        pair, phrase = finding.pair and finding.pair.upper(), finding.phrase.upper()
        finding = replace(finding, pair=pair, phrase=phrase, suggestions=tuple(fixes))
    return replace(finding, word=unbroken(sentence[finding.start : finding.end]))
