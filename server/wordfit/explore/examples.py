"""A real sentence that shows a pair in use."""

from functools import cache
from typing import NamedTuple

from wordfit.checker.findings import Relation
from wordfit.explore.shelf import Shelf
from wordfit_models import FOLDER

FILE_NAME = "examples.zip"
# The built files name a source by its place here.
CREDITS = {
    "tatoeba": "Tatoeba, CC BY 2.0 FR",
    "common_voice": "Mozilla Common Voice, CC0",
    "openstax": "OpenStax, CC BY 4.0",
    "us_gov_blogs": "Digital.gov and 18F, CC0",
    "childrens_stories": "African Storybook and StoryWeaver, CC BY",
    "wordnet": "Open English WordNet, CC BY 4.0",
}


class Example(NamedTuple):
    text: str
    credit: str


def example_for(key: str, relation: Relation | None) -> Example | None:
    """`key` is the pair's dictionary forms, as in `Suggestion.key`: "make mistake"."""
    first, _, noun = key.rpartition(" ")
    if relation is None or not first:
        return None
    # A noun's page maps "v make" to a source's number, then the sentence.
    stored = (_shelf().get(noun) or {}).get(f"{relation[0]} {first}")
    return unpacked(stored) if stored else None


def packed(text: str, source: str) -> str:
    return f"{list(CREDITS).index(source)}{text}"


def unpacked(stored: str) -> Example:
    return Example(stored[1:], list(CREDITS.values())[int(stored[0])])


@cache
def _shelf() -> Shelf:
    return Shelf(FOLDER / FILE_NAME)
