"""A sentence that shows a pair, or a finding's fix, in use."""

from functools import cache, lru_cache
from typing import NamedTuple

from wordfit.checker.findings import Finding, Relation
from wordfit.evidence.shelf import Shelf
from wordfit_models import FOLDER

FILE_NAME, WRITTEN_FILE_NAME = "examples.zip", "written-examples.zip"
MODEL_WRITTEN = "model-written"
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


def example_of(finding: Finding, fix: int = 0) -> Example | None:
    """For one of a finding's suggestions. A hint has none."""
    if fix >= len(finding.suggestions):
        return None
    suggestion = finding.suggestions[fix]
    written = Example(suggestion.example, MODEL_WRITTEN) if suggestion.example else None
    return example_for(suggestion.key, finding.relation) or written


@lru_cache(10_000)  # each keystroke may ask again about every finding
def example_for(key: str, relation: Relation | None) -> Example | None:
    """`key` is the pair's dictionary forms, as in `Suggestion.key`: "make mistake"."""
    first, _, noun = key.rpartition(" ")
    if relation is None or not first:
        return None
    # A noun's page maps "v make" to a source's number, then the sentence.
    partner = f"{relation[0]} {first}"
    if stored := (_shelf(FILE_NAME).get(noun) or {}).get(partner):
        return unpacked(stored)
    written = (_shelf(WRITTEN_FILE_NAME).get(noun) or {}).get(partner)
    return Example(written, MODEL_WRITTEN) if written else None


def real_examples() -> list[Example]:
    """Every sentence that is quoted from the corpus, once."""
    stored = (sentence for page in Shelf(FOLDER / FILE_NAME).values() for sentence in page.values())
    return list(map(unpacked, dict.fromkeys(stored)))


def packed(text: str, source: str) -> str:
    return f"{list(CREDITS).index(source)}{text}"


def unpacked(stored: str) -> Example:
    return Example(stored[1:], list(CREDITS.values())[int(stored[0])])


@cache
def _shelf(name: str) -> Shelf:
    return Shelf(FOLDER / name)
