"""The process's streams, log and lifetime."""

import os
import sys
import threading
from contextlib import suppress
from typing import BinaryIO

import psutil


def claim_stdio() -> tuple[BinaryIO, BinaryIO]:
    """Take stdin and stdout for ourselves, so that no library can read from them or print into them."""
    streams = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as nothing:
        os.dup2(nothing.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return streams


def exit_with(editor_pid: int) -> None:
    """A dead editor usually closes stdin, but one of its other children may hold the pipe open."""

    def wait() -> None:
        # An editor outside our container has an id that we cannot see.
        with suppress(psutil.Error, ValueError):
            psutil.Process(editor_pid).wait()
            os._exit(1)

    threading.Thread(target=wait, name="editor watch", daemon=True).start()


def checking_threads() -> int:
    """All cores but one, which is left for the editor."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, cores - 1)
