"""The process's memory and lifetime."""

import gc
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil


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
