"""Progress on stderr."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from wordfit.cli.terminal import console, say_once, visible
from wordfit.install.progress import Progress, silent


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """A bar that vanishes when it is done. Without a terminal it shows nothing."""
    if not sys.stderr.isatty():
        yield silent
        return

    from rich import progress

    label = progress.TextColumn("{task.description}", markup=False)
    columns = label, progress.BarColumn(), progress.TaskProgressColumn(), progress.TimeElapsedColumn()
    with progress.Progress(
        *columns, console=console(sys.stderr), transient=True, redirect_stdout=False, refresh_per_second=4
    ) as bar:

        def show(what: str, done: int, total: int) -> None:
            if bar.tasks and bar.tasks[0].total != (total or None):  # a task cannot go back to an unknown total
                bar.remove_task(bar.task_ids[0])
            if not bar.tasks:
                bar.add_task(visible(what), total=total or None, completed=done)
            bar.update(bar.task_ids[0], description=visible(what), completed=done)

        yield show


def with_logged_steps(progress: Progress) -> Progress:
    """For downloads, which should not pass unseen where there is no bar."""
    return progress if sys.stderr.isatty() else lambda what, done, total: say_once(what)
