"""The one thread that loads and runs the models, shared fairly among a server's callers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Worker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="checker")

    def caller(self) -> "Caller":
        return Caller(self._thread)


class Caller:
    """Has at most one job in the worker's queue, so callers take turns however much each one asks for."""

    def __init__(self, thread: Executor) -> None:
        self._thread = thread
        self._turn = asyncio.Lock()

    async def run(self, job: Callable[[], T]) -> T:
        """Keep a job short, such as one step of a check: everyone else waits for it."""
        async with self._turn:
            return await asyncio.get_running_loop().run_in_executor(self._thread, job)
