"""What `wordfit explain` prints."""

import math
from collections.abc import Iterator, Sequence

from rich.columns import Columns
from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from wordfit.checker.explanation import Explanation, TreeStep
from wordfit.cli.terminal import console, visible


def print_evidence(explanations: Sequence[Explanation]) -> None:
    out = console()
    if not explanations:
        out.print('Wordfit found no word to judge here. Try a whole sentence, such as "He gave a small speech."')
    for explanation in explanations:
        out.print(_heading(explanation), soft_wrap=True)
        for title, body in _sections(explanation):
            out.print(f"  {title}", style="bold")
            out.print(Padding(body, (0, 0, 0, 4), expand=False))
        out.print()
    for explanation in explanations:  # again, because the evidence fills several screens
        out.print(_heading(explanation), soft_wrap=True)


def _heading(explanation: Explanation) -> Text:
    subject = f'"{explanation.word}"'
    if explanation.pair:
        subject += f' in "{explanation.pair}" ({explanation.relation})'
    verdict = ("reported", "bold red") if explanation.finding else ("not reported", "green")
    return Text.assemble((visible(subject), "bold"), ": ", verdict)


def _sections(explanation: Explanation) -> Iterator[tuple[str, RenderableType]]:
    decision = [f"Confidence that it is wrong: {explanation.confidence:.2f} (threshold {explanation.threshold:.2f})"]
    if finding := explanation.finding:
        decision += filter(None, [finding.message, finding.reason])
    yield "Decision", "\n".join(map(visible, decision))
    if explanation.candidates:
        yield "Replacements, with their scores", _scored(explanation.candidates)
    for composition, neighbours in explanation.neighbours.items():
        if neighbours:
            yield f"Neighbours ({composition}), with their cosines", _scored(neighbours)
    width = max(map(len, explanation.features), default=0)
    features = [f"{name:{width}} {_number(value):>8}" for name, value in explanation.features.items()]
    yield "Features", Columns(features, padding=(0, 4), column_first=True)
    if explanation.path:
        yield "Path through the tree that weighed most", _path(explanation.path)


def _scored(words: Sequence[tuple[str, float]]) -> str:
    return ", ".join(f"{visible(word)} {_number(score)}" for word, score in words)


def _path(steps: Sequence[TreeStep]) -> Table:
    table = Table.grid(padding=(0, 2))
    for rank, step in enumerate(steps, 1):
        side = "at most" if step.went_below else "above"
        test = f"{'so taken as ' if math.isnan(step.value) else ''}{side} {_number(step.threshold)}"
        table.add_row(f"{rank}.", step.feature, _number(step.value), test)
    return table


def _number(value: float) -> str:
    if math.isnan(value):
        return "missing"
    return f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
