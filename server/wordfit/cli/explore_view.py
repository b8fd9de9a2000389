"""What the dictionary's commands print."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from rich.columns import Columns
from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from wordfit.cli.terminal import console, visible
from wordfit.explore.entries import CLASS_NAMES, FREQUENCY_STEPS, Entry, Mistake, Partner, Quotation

if TYPE_CHECKING:
    from wordfit.explore.comparison import PairFacts
    from wordfit.explore.neighbours import Neighbour

SHOWN_PARTNERS, SHOWN_MISTAKES = 12, 5


def print_entries(entries: Sequence[Entry], everything: bool) -> None:
    out = console()
    for entry in entries:
        out.print(Text.assemble((entry.word, "bold"), f" ({', '.join(filter(None, [entry.word_class, entry.level]))})"))
        for indent, part in _parts(entry, everything, out):
            out.print(Padding(part, (0, 0, 0, indent), expand=False))
        out.print()
    out.print("Bars show how common a pair is. A1 words are the easiest, C2 the hardest.", style="dim")
    out.print("Definitions: Open English WordNet, CC BY 4.0.", style="dim")


def print_comparison(pairs: Sequence["PairFacts"]) -> None:
    out, table = console(), Table(box=None, pad_edge=False, padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    for facts in pairs:
        table.add_column(facts.pair, overflow="fold")
    table.add_row("Uses", *(f"{_bar(facts.frequency, out)} {facts.count:,}" for facts in pairs))
    table.add_row("Association", *map(_association, pairs))
    table.add_row("Example", *(_quoted(facts.example) if facts.example else "none" for facts in pairs))
    if any(facts.mistake for facts in pairs):
        table.add_row("Mistake", *(_corrected(facts.mistake) if facts.mistake else "" for facts in pairs))
    out.print(table)


def print_neighbours(heading: str, neighbours: Sequence["Neighbour"]) -> None:
    out, table = console(), Table.grid(padding=(0, 2))
    for neighbour in neighbours:
        table.add_row(neighbour.word, f"{neighbour.score:.2f}", neighbour.level or "")
    out.print(visible(heading), style="bold")
    out.print(Padding(table, (0, 0, 0, 2), expand=False))


def _parts(entry: Entry, everything: bool, out: Console) -> Iterator[tuple[int, RenderableType]]:
    for number, sense in enumerate(entry.senses, 1):
        yield 0, ""
        mark = (" (in your sentence)" if sense.in_use else "", "bold green")
        yield 0, Text.assemble((f"{number}. {sense.definition or 'various uses'}", "bold"), mark)
        if sense.example:
            yield 3, _quoted(sense.example)
        for word_class in CLASS_NAMES.values():
            if partners := [partner for partner in sense.partners if partner.word_class == word_class]:
                yield 3, Text(f"{word_class}s", "underline")
                yield 5, _columns(partners[: None if everything else SHOWN_PARTNERS], out)
    if not any(sense.partners for sense in entry.senses):
        yield 3, "Wordfit has seen too few uses of this word to say what goes with it."
    if entry.mistakes:
        yield 0, ""
        yield 0, Text("Common mistakes", "bold")
        yield from ((3, _corrected(mistake)) for mistake in entry.mistakes[: None if everything else SHOWN_MISTAKES])


def _columns(partners: Sequence[Partner], out: Console) -> Columns:
    cells = [Text.assemble((_bar(p.frequency, out), "cyan"), f" {p.word} ", (p.level or "", "dim")) for p in partners]
    return Columns(cells, padding=(0, 1), width=max(22, *map(len, cells)))


def _bar(length: int, out: Console) -> str:
    full, empty = "#." if out.options.ascii_only else "█░"
    return (full * length).ljust(len(FREQUENCY_STEPS), empty)


def _quoted(example: Quotation) -> Text:
    return Text.assemble((f'"{example.text}"', "italic"), (f" ({example.credit})", "dim"))


def _corrected(mistake: Mistake) -> Text:
    right = " or ".join(f'"{pair}"' for pair in mistake.right)
    return Text.assemble("Not ", (f'"{mistake.wrong}"', "red"), " but ", (right, "green"), f". {mistake.reason}")


def _association(facts: "PairFacts") -> str:
    if not facts.count:
        return "never seen together"
    return f"{facts.association:,.{0 if facts.association >= 10 else 1}f} times what chance would give"
