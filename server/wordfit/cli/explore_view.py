"""What the dictionary's commands print."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from wordfit.checker.wording import IN_THE_CORPUS, times
from wordfit.cli.terminal import console, visible
from wordfit.explore.entries import FREQUENCY_STEPS, Entry, Mistake, Partner, Quotation, Sense

if TYPE_CHECKING:
    from wordfit.explore.comparison import PairFacts
    from wordfit.explore.neighbours import Neighbour

SHOWN_PARTNERS, SHOWN_MISTAKES = 9, 5


def print_entries(entries: Sequence[Entry], everything: bool) -> None:
    out, senses = console(), [sense for entry in entries for sense in entry.senses]
    for entry in entries:
        about = ", ".join(filter(None, [entry.word_class, entry.level]))
        out.print(Text.assemble((visible(entry.word), "bold"), f" ({about})"))
        for indent, part in _parts(entry, everything, out):
            out.print(Padding(part, (0, 0, 0, indent), expand=False))
        out.print()
    if any(sense.partners for sense in senses):
        out.print("A longer bar means a more common phrase. A1 words are the easiest, C2 the hardest.", style="dim")
    if credits := dict.fromkeys(sense.credit for sense in senses if sense.credit):
        out.print(f"Definitions: {'; '.join(credits)}.", style="dim")


def print_comparison(pairs: Sequence["PairFacts"]) -> None:
    out = console()
    for facts in pairs:
        out.print(Text(visible(facts.phrase), "bold"))
        for line in _comparison_lines(facts, out):
            out.print(Padding(line, (0, 0, 0, 3), expand=False))
        out.print()
    out.print(f"{IN_THE_CORPUS}, all forms of a word are counted. A rare phrase may still be right.", style="dim")


def print_neighbours(heading: str, neighbours: Sequence["Neighbour"]) -> None:
    out, table = console(), Table.grid(padding=(0, 2))
    for neighbour in neighbours:
        table.add_row(neighbour.word, f"{neighbour.score:.2f}", neighbour.level or "")
    out.print(visible(heading), style="bold")
    out.print(Padding(table, (0, 0, 0, 2), expand=False))


def _parts(entry: Entry, everything: bool, out: Console) -> Iterator[tuple[int, RenderableType]]:
    if not entry.senses and not entry.mistakes:
        yield 3, "Wordfit has seen too few uses of this word to say what goes with it."
    for number, sense in enumerate(entry.senses, 1):
        if number > 1:
            yield 0, ""
        yield from _title(sense, number if len(entry.senses) > 1 else None)
        if sense.example:
            yield 3, _quoted(sense.example, sense.example.credit != sense.credit)
        for heading, group in groupby(sense.partners, lambda partner: partner.heading):
            yield 3, Text(heading, "underline")
            yield 5, _columns(list(group)[: None if everything else SHOWN_PARTNERS], out)
    if entry.mistakes and entry.senses:
        yield 0, ""
        yield 0, Text("Common mistakes", "bold")
    yield from ((3, _corrected(mistake)) for mistake in entry.mistakes[: None if everything else SHOWN_MISTAKES])


def _title(sense: Sense, number: int | None) -> Iterator[tuple[int, Text]]:
    if sense.definition or number:
        countability = f"[{sense.countability}] " if sense.countability else ""
        mark = (" (in your sentence)" if sense.in_use else "", "bold green")
        lead = f"{number}. " if number else ""
        yield 0 if number else 3, Text.assemble(lead, countability, (sense.definition or "more phrases", "bold"), mark)


def _columns(partners: Sequence[Partner], out: Console) -> Columns:
    cells = [
        Text.assemble((_bar(each.frequency, out), "cyan"), f" {each.phrase} ", (each.level or "", "dim"))
        for each in partners
    ]
    return Columns(cells, padding=(0, 2), width=min(max(28, *map(len, cells)), max(1, out.width - 5)))


def _comparison_lines(facts: "PairFacts", out: Console) -> Iterator[Text]:
    if facts.mistake:
        yield _corrected(facts.mistake)
    elif facts.listed:
        yield Text(f'The dictionary has "{facts.listed}".', "green")
    if facts.count is None:
        yield Text("Wordfit does not count phrases of this kind.")
    else:
        found = times(facts.count) if facts.count else "very rare or missing"
        if facts.count and facts.association is not None:
            found += f" ({facts.association:,.{0 if facts.association >= 10 else 1}f} times what chance would give)"
        yield Text.assemble((_bar(facts.frequency, out), "cyan"), f" {facts.counted}: {found}.")
    if facts.example:
        yield _quoted(facts.example)


def _bar(length: int, out: Console) -> str:
    full, empty = "#." if out.options.ascii_only else "█░"
    return (full * length).ljust(len(FREQUENCY_STEPS), empty)


def _quoted(example: Quotation, credited: bool = True) -> Text:
    return Text.assemble((f'"{example.text}"', "italic"), (f" ({example.credit})" if credited else "", "dim"))


def _corrected(mistake: Mistake) -> Text:
    right = " or ".join(f'"{pair}"' for pair in mistake.right)
    return Text.assemble("Not ", (f'"{mistake.wrong}"', "red"), " but ", (right, "green"), f". {mistake.reason}")
