"""Wordfit as a library and as a command."""

import sys
from pathlib import Path

from benchmarks.essays import in_format, in_pieces
from benchmarks.measures import run
from benchmarks.table import WHOLE, Table
from wordfit.formats import FORMATS

_WORDFIT = sys.executable, "-m", "wordfit"
_PARAGRAPHS_AN_ESSAY = 2
_API = sys.executable, "-m", "benchmarks.api_process"


def api(table: Table, engine: str, texts: dict[int, str], folder: Path) -> None:
    seconds = run(*_API, engine, *(_save(folder, words, text) for words, text in texts.items())).figures
    for words in texts:
        table.add(WHOLE.format(words), engine, words / seconds[f"{words}.text"], "words/s")
    table.notes.append("A whole document goes through the Python API, with the models loaded and the cache empty.")


def command_line(table: Table, engine: str, texts: dict[int, str], folder: Path) -> None:
    for words, text in texts.items():
        done = run(*_WORDFIT, "check", f"--engine={engine}", _save(folder, words, text), good=(0, 1))
        table.add(f"`wordfit check`, start to exit, {words:,} words", engine, done.seconds, "s")
        table.add(f"peak memory of `wordfit check`, {words:,} words", engine, done.megabytes, "MB")


def class_folder(table: Table, engine: str, words: int, text: str, folder: Path) -> None:
    pieces, essays = in_pieces(text, _PARAGRAPHS_AN_ESSAY), folder / "class"
    essays.mkdir(exist_ok=True)
    for number, piece in enumerate(pieces):
        (essays / f"{number}.txt").write_bytes(piece.encode())
    done = run(*_WORDFIT, "check", f"--engine={engine}", essays, good=(0, 1))
    table.add(f"`wordfit check`, start to exit, {words:,} words in {len(pieces)} files", engine, done.seconds, "s")


def formats(table: Table, engine: str, words: int, text: str, folder: Path) -> None:
    files = {format: folder / f"essay.{format}" for format in (*FORMATS, "docx")}
    for format, file in files.items():
        file.write_bytes(in_format(text, format))
    seconds = run(*_API, engine, *files.values()).figures
    for format, file in files.items():
        table.add(f"all of a file in {format}, {words:,} words", engine, words / seconds[file.name], "words/s")


def look_up(table: Table, engines: list[str]) -> None:
    commands = {
        "`wordfit lookup speech`, start to exit": ["speech"],
        "the same for a word in a sentence (`--in`)": ["bank", "--in", "We sat on the bank of the river."],
    }
    for row, arguments in commands.items():
        table.add(row, engines[0], run(*_WORDFIT, "lookup", *arguments).seconds, "s")
    table.notes.append("Look-up is the same for both engines.")


def _save(folder: Path, words: int, text: str) -> Path:
    file = folder / f"{words}.text"
    file.write_bytes(text.encode())
    return file
