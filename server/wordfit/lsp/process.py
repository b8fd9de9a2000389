"""The process's streams, memory and lifetime."""

import gc
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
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


@contextmanager
def collector_paused() -> Iterator[None]:
    """For loading, which makes many lasting objects and little garbage."""
    thresholds = gc.get_threshold()
    gc.set_threshold(0)  # spaCy's reader would undo `gc.disable`
    try:
        yield
    finally:
        gc.freeze()  # this and the next put them in the oldest generation, without a walk over them
        gc.unfreeze()
        gc.set_threshold(*thresholds)
