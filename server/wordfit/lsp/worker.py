"""The one thread that loads and runs checkers."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

_thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="checker")


async def on_worker(job: Callable[[], T]) -> T:
    return await asyncio.get_running_loop().run_in_executor(_thread, job)
