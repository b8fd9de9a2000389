"""A template is a phrase with "~" for its headword, or "~s" for the headword's plural or -s form."""

import re

from wordfit.explore.entries import Side


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


CLAUSES = ("to do", "doing", "that")  # the links of a pattern that are no prepositions
AMOUNTS = _words("a an much many few fewer little less more several each every another some any no enough")
AMOUNTS |= _words("this these those")
DETERMINERS = _words("a an the my your his her its our their some any this these those one's someone's")
STAND_INS = _words("someone something somewhere somebody yourself")
FILLERS = DETERMINERS | STAND_INS  # what a phrase holds besides its headword and its partner
_SLOT = re.compile("~s?")


def around(template: str) -> tuple[list[str], list[str]]:
    """The words before the headword and after it, but for fillers."""
    before, after = ([w for w in part.split() if w not in FILLERS and w != "'s"] for part in _SLOT.split(template))
    return before, after


def side_of(template: str, partner: str) -> Side:
    """The partner is in its dictionary form, so an irregular one is placed by where the other words are."""
    before, after = around(template)
    stem = partner.partition(" ")[0]
    return "before" if stem in before or (before and not any(word.startswith(stem) for word in after)) else "after"
