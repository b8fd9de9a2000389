"""The sentences that the reports share, in easy English."""

from wordfit.checker.findings import Finding, Kind
from wordfit.checker.wording import IN_THE_CORPUS, ask_for_better, how_often
from wordfit.reports.results import Results

LIMITS = "Wordfit checks word choice only, not grammar or spelling, and it does not find every error."
HEADINGS: dict[Kind, str] = {
    "word": "Choice of word",
    "preposition": "Prepositions",
    "form": "Word forms",
    "countability": "Countable and uncountable nouns",
    "adverb": "Adverbs",
    "phrase": "Fixed phrases",
}


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def found(count: int) -> str:
    return f"{counted(count, 'word')} to look at" if count else "Nothing found"


def summary(results: Results) -> str:
    sentence = f"{found(results.finding_count)} in {counted(len(results.essays), 'file')}."
    sentence = sentence if results.essays else "Nothing was checked."
    missed = len({problem.path for problem in results.problems} - {essay.path for essay in results.essays})
    return f"{sentence} {counted(missed, 'file')} could not be checked." if missed else sentence


def hint(finding: Finding) -> str:
    return ask_for_better(f'"{finding.word}"')


def counts(finding: Finding) -> str | None:
    """How common the writer's pair is beside the best fix, if the fix is the commoner."""
    best = finding.suggestions[0]
    if finding.count is None or not best.count or best.count <= finding.count:
        return None
    return (
        f"{IN_THE_CORPUS}, {how_often(best.key, best.count)} (in any form), "
        f"and {how_often(finding.key, finding.count)}."
    )
