"""Real processes, which are killed if they outgrow a cap on memory or time."""

import os
import subprocess
import sys
from contextlib import contextmanager

from lsp_editor import PATIENCE, Editor

from benchmarks.measures import PeakMemory

MOST_MEGABYTES = 800
SPEECH = "He gave a small speech."


@contextmanager
def editor_in(folder, **options):
    editor = Editor(folder, **options)
    memory = PeakMemory(editor.process.pid, MOST_MEGABYTES)
    try:
        yield editor
    finally:
        editor.quit()
        assert memory.stop() <= MOST_MEGABYTES


def wordfit(*arguments, prefix=(), **environment):
    """The exit code, stdout and stderr of a command."""
    command, pipe = [*prefix, sys.executable, "-m", "wordfit", *map(str, arguments)], subprocess.PIPE
    env = os.environ | {"PYTHONUTF8": "1"} | environment
    with subprocess.Popen(command, stdout=pipe, stderr=pipe, env=env, encoding="utf-8") as process:
        memory = PeakMemory(process.pid, MOST_MEGABYTES)
        try:
            out, err = process.communicate(timeout=3 * PATIENCE)
        finally:
            process.kill()
    assert memory.stop() <= MOST_MEGABYTES
    return process.returncode, out, err
