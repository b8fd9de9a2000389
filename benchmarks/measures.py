"""Times and memory of other processes."""

import json
import math
import subprocess
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import psutil

from benchmarks import ROOT

STARTS = 5  # their median is given, since the first may find cold caches
_SAMPLE_SECONDS = 0.02


def p95(values: Sequence[float]) -> float | None:
    return sorted(values)[math.ceil(0.95 * len(values)) - 1] if values else None


class PeakMemory:
    """The largest resident size so far. It is sampled, which works alike for every program and system."""

    def __init__(self, pid: int, kill_past: float = math.inf) -> None:
        self.megabytes = 0.0
        self._kill_past = kill_past
        self._stopped = False
        threading.Thread(target=self._watch, args=(pid,), daemon=True).start()

    def stop(self) -> float:
        self._stopped = True
        return self.megabytes

    def _watch(self, pid: int) -> None:
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            while not self._stopped:
                self.megabytes = max(self.megabytes, process.memory_info().rss / 1e6)
                if self.megabytes > self._kill_past:
                    process.kill()
                time.sleep(_SAMPLE_SECONDS)


@dataclass
class Run:
    first_output: float  # seconds from the start
    seconds: float
    megabytes: float
    output: bytes

    @property
    def figures(self) -> dict[str, Any]:
        """From output that has a JSON object on each line."""
        return {name: value for line in self.output.splitlines() for name, value in json.loads(line).items()}


def run(*command: object, good: tuple[int, ...] = (0,)) -> Run:
    started = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.PIPE, cwd=ROOT) as process:
        assert process.stdout
        memory, output = PeakMemory(process.pid), process.stdout.readline()
        first_output = time.perf_counter() - started
        output += process.stdout.read()
    if process.returncode not in good:
        raise SystemExit(f"{process.args!r} ended with exit code {process.returncode}.")
    return Run(first_output, time.perf_counter() - started, memory.stop(), output)
