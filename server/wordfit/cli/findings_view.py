"""What `wordfit check` prints."""

import re
import textwrap
from collections.abc import Iterator

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from wordfit.checker.findings import Finding
from wordfit.cli.terminal import visible
from wordfit.explore.examples import example_of
from wordfit.language.tidy import INVISIBLE
from wordfit.reports.essay import Essay
from wordfit.reports.results import Results
from wordfit.reports.wording import LIMITS, hint, summary

_INDENT = "    "
_WIDEST = 100
_SPACES = re.compile(r"\s+")
_INVISIBLE = re.compile(f"[{INVISIBLE}]")


def print_findings(results: Results, out: Console) -> None:
    wrapper = textwrap.TextWrapper(
        max(20, min(out.width, _WIDEST)), _INDENT, _INDENT, break_long_words=False, break_on_hyphens=False
    )
    for essay in results.essays:
        for finding in essay.findings:
            lines = [_heading(essay, finding), *_sentence(essay, finding, wrapper), *_advice(finding, wrapper)]
            out.print(Text("\n").join(lines), end="\n\n", soft_wrap=True)
    out.print(summary(results), style="bold", soft_wrap=True)
    if results.essays and not results.finding_count:
        out.print(LIMITS, soft_wrap=True)


def _heading(essay: Essay, finding: Finding) -> Text:
    line, column = essay.position(finding.start)
    place = f"{essay.path}:{line}:{column}" if essay.unit == "line" else f"{essay.path}, {essay.unit} {line}"
    return Text.assemble((visible(place), "cyan"), ": ", (visible(finding.problem), "bold"))


def _sentence(essay: Essay, finding: Finding, wrapper: textwrap.TextWrapper) -> Iterator[Text]:
    """The word has marks under it, which show without colour too."""
    before, word, after = (visible(_SPACES.sub(" ", _INVISIBLE.sub("", part))) for part in essay.sentence(finding))
    # Wrapping keeps every character but spaces, so counting the others finds the word again.
    skip, left = len(before.replace(" ", "")), len(word.replace(" ", ""))
    for line in wrapper.wrap(before + word + after):
        filled = [at for at, character in enumerate(line) if character != " "]
        marked = filled[skip : skip + left]
        skip, left = max(0, skip - len(filled)), left - len(marked)
        if not marked:
            yield Text(line)
            continue
        start, end = marked[0], marked[-1] + 1
        yield Text.assemble(line[:start], (line[start:end], "bold red"), line[end:])
        yield Text.assemble(" " * cell_len(line[:start]), ("^" * cell_len(line[start:end]), "red"))


def _advice(finding: Finding, wrapper: textwrap.TextWrapper) -> Iterator[Text]:
    if not finding.suggestions:
        yield Text(wrapper.fill(visible(hint(finding))))
        return
    phrases = ", ".join(fix.phrase for fix in finding.suggestions)
    yield Text(wrapper.fill(visible(f"Try: {phrases}")), style="green")
    if finding.reason:
        yield Text(wrapper.fill(visible(finding.reason)))
    if example := example_of(finding):
        yield Text(wrapper.fill(f"Example: {example.text} ({example.credit})"), style="dim")
