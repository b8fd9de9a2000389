"""Measure Wordfit beside harper.js, and print a Markdown table."""

import argparse
import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from benchmarks import essays, harper, language_server, programs, web
from benchmarks.table import HARPER, Table
from wordfit.install.engines import full_engine_ready

_PARTS = ("lsp", "web", "api", "cli", "formats", "lookup", "harper")
_MIDDLE_WORDS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(prog="python scripts/run.py benchmark", description=__doc__)
    parser.add_argument("--essays", type=Path, metavar="FILE", help="plain text (default: the model-written essays)")
    parser.add_argument("--sizes", type=int, nargs="+", default=[500, 10_000, 100_000], metavar="WORDS")
    parser.add_argument("--engines", nargs="+", choices=("full", "light"), default=["full", "light"])
    parser.add_argument("--parts", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument(
        "--thorough", action="store_true", help="add the slow repeats: the longest text by cli, and formats by full"
    )
    options = parser.parse_args()
    if "full" in options.engines and not full_engine_ready():
        parser.error('the full engine is not set up: run "wordfit setup", or add --engines light')
    pool, table = essays.sentences(options.essays), Table()
    texts = {words: essays.cut(pool, words) for words in sorted(options.sizes)}
    source = options.essays.name if options.essays else "models/essays, which Wordfit's models were trained on"
    table.notes.append(f"Text: distinct sentences from {source}.")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WORDFIT_CONFIG"] = folder  # the user's own settings stay out of it
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start might compile the libraries again
        for name, job in _jobs(options, table, pool, texts, Path(folder)):
            if name.split()[0] in options.parts:
                started = time.perf_counter()
                job()
                print(f"{name}: done in {time.perf_counter() - started:.0f} s", file=sys.stderr)
    columns = [*options.engines, HARPER] if "harper" in options.parts else options.engines
    sys.stdout.buffer.write(f"{table.markdown(columns)}\n".encode())


def _jobs(
    options: argparse.Namespace, table: Table, pool: list[str], texts: dict[int, str], folder: Path
) -> Iterator[tuple[str, Callable[[], None]]]:
    shorter = {words: text for words, text in texts.items() if words <= max(_MIDDLE_WORDS, min(texts))}
    middle = max(shorter)
    for engine in options.engines:
        formats_at = middle if "formats" in options.parts else None
        yield f"lsp {engine}", partial(language_server.measure, table, engine, texts, folder, formats_at)
        yield f"web {engine}", partial(web.measure, table, engine, pool, max(texts), folder)
        yield f"api {engine}", partial(programs.api, table, engine, texts, folder)
        by_command = texts if options.thorough else shorter
        yield f"cli {engine}", partial(programs.command_line, table, engine, by_command, folder)
        yield f"cli {engine}, a folder", partial(programs.class_folder, table, engine, middle, texts[middle], folder)
        if options.thorough or engine == "light" or len(options.engines) == 1:  # both engines get the same prose
            yield f"formats {engine}", partial(programs.formats, table, engine, middle, texts[middle], folder)
    yield "lookup", partial(programs.look_up, table, options.engines)
    yield "harper", partial(harper.measure, table, texts, folder)


main()
