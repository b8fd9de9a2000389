"""Wordfit in an editor. One server takes the texts in turn, from the shortest."""

import time
from collections import defaultdict
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks import table as rows
from benchmarks.editor import WatchingEditor
from benchmarks.essays import in_format, typing
from benchmarks.measures import STARTS, PeakMemory, p95
from benchmarks.table import Table
from wordfit.formats import FORMATS
from wordfit.lsp.word_requests import LOOK_UP

_KEYSTROKES = 40
_KEYSTROKES_A_FORMAT = 10
_REQUESTS = 60
_IDLE_SECONDS = 2
_WORDS_TO_LOOK_UP = "speech bank interest port make heavy time people decision rain get good work problem idea run"
_LANGUAGES = {"commit": "git-commit", "notebook": "ipynb"}


def measure(table: Table, engine: str, texts: dict[int, str], folder: Path, formats_at: int | None) -> None:
    _start(table, engine, min(texts), texts[min(texts)], folder)
    editor = WatchingEditor(folder, engine)
    memory = PeakMemory(editor.process.pid)
    try:
        for words, text in texts.items():
            opened = time.perf_counter()
            uri = editor.open(f"{words}.txt", text)
            editor.wait_for(uri)
            if words == max(texts):
                _ask_during_check(table, engine, editor, uri)
            editor.wait_for_rest()
            if words != min(texts):  # that one also waited for the models
                table.add(rows.OPEN_TO_ALL.format(words), engine, editor.latest[uri]["time"] - opened, "s")
            table.add(
                rows.KEYSTROKE.format(words),
                engine,
                p95(_type(editor, uri, islice(typing(text, seed=words), _KEYSTROKES))),
                "ms",
            )
            table.add(rows.MEMORY.format(words), engine, memory.megabytes, "MB")
            if words == max(texts):
                editor.wait_for_rest()
                table.add(rows.IDLE, engine, editor.cpu_used_in(_IDLE_SECONDS) / _IDLE_SECONDS, "%")
            editor.close(uri)
        _look_up(table, engine, editor)
        if formats_at:
            _type_in_formats(table, engine, editor, texts[formats_at], formats_at)
    finally:
        memory.stop()
        log = editor.quit()
    if log or editor.engine != engine:
        raise SystemExit(f"The server did not run cleanly on its {engine} engine.\n{log}")
    table.notes.append(
        f"Wordfit's keystrokes ({_KEYSTROKES} a size) each add a letter to a sentence, and are timed in the editor, "
        "with the JSON both ways. Peak memory is the language server's, sampled."
    )


def _start(table: Table, engine: str, words: int, text: str, folder: Path) -> None:
    times = defaultdict(list)
    for _ in range(STARTS):
        started = time.perf_counter()
        editor = WatchingEditor(folder, engine)
        times[rows.INITIALIZE].append(time.perf_counter() - started)
        try:
            editor.wait_for(uri := editor.open(f"{words}.txt", text))
            editor.wait_for_rest()
        finally:
            editor.quit()
        if editor.first_finding:
            times[rows.START.format(words)].append(editor.first_finding - started)
        times[rows.START_TO_ALL.format(words)].append(editor.latest[uri]["time"] - started)
    for row, seconds in times.items():
        table.add(row, engine, median(seconds), "s")
    table.notes.append(f"Each start-up time of a server or of harper.js is the median of {STARTS}.")


def _type(editor: WatchingEditor, uri: str, texts: Iterable[str]) -> list[float]:
    seconds = []
    for text in texts:
        started = time.perf_counter()
        editor.change(uri, text)
        editor.wait_for(uri)
        seconds.append(time.perf_counter() - started)
    return seconds


def _ask_during_check(table: Table, engine: str, editor: WatchingEditor, uri: str) -> None:
    hovers: list[float] = []
    actions: list[float] = []
    while len(hovers) < _REQUESTS and editor.cpu_used_in(0.07):
        if diagnostics := editor.latest[uri]["diagnostics"]:
            diagnostic = diagnostics[len(hovers) % len(diagnostics)]
            started = time.perf_counter()
            editor.hover(uri, diagnostic["range"]["start"])
            hovers.append(time.perf_counter() - started)
            time.sleep(0.01)
            started = time.perf_counter()
            editor.actions(uri, diagnostic)
            actions.append(time.perf_counter() - started)
    table.add(rows.HOVER, engine, p95(hovers), "ms")
    table.add(rows.ACTIONS, engine, p95(actions), "ms")
    table.notes.append(f"Hover and code actions on the {engine} engine: {len(hovers)} of each, all on findings.")


def _look_up(table: Table, engine: str, editor: WatchingEditor) -> None:
    seconds = []
    for word in _WORDS_TO_LOOK_UP.split():
        started = time.perf_counter()
        editor.request("workspace/executeCommand", command=LOOK_UP, arguments=[word, None])
        seconds.append(time.perf_counter() - started)
    table.add("first look-up in the running server", engine, seconds[0], "ms")
    table.add("later look-ups, p95", engine, p95(seconds[1:]), "ms")


def _type_in_formats(table: Table, engine: str, editor: WatchingEditor, text: str, words: int) -> None:
    typed = typing(text, seed=1)  # at new places, and no format repeats another's
    for format in FORMATS:
        versions = [next(typed) for _ in range(_KEYSTROKES_A_FORMAT + 1)]
        first, *later = (in_format(version, format).decode() for version in versions)
        uri = editor.open(f"untitled:{format}", first, _LANGUAGES.get(format, format))
        editor.wait_for_rest()
        seconds = _type(editor, uri, later)
        table.add(f"keystroke in {format}, slowest of {len(seconds)}, {words:,} words", engine, max(seconds), "ms")
        editor.close(uri)
