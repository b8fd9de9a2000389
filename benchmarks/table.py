"""The figures, as a Markdown table."""

import platform
import re
from collections import defaultdict
from pathlib import Path

import psutil

from wordfit.install.engines import usable_cores

HARPER = "harper.js"
_UNITS = {
    "s": (1, ",.2f"),
    "ms": (1000, ",.0f"),
    "MB": (1, ",.0f"),
    "words/s": (1, ",.0f"),
    "%": (100, ".1f"),
    "": (1, ","),
}

START = "start to first findings, {:,} words"
START_TO_ALL = "start to all findings, {:,} words"
OPEN_TO_ALL = "opening in the editor to all findings, {:,} words"
KEYSTROKE = "keystroke to fresh diagnostics, p95, {:,} words"
WHOLE = "whole document, {:,} words"
MEMORY = "peak memory, {:,} words"
INITIALIZE = "`initialize` answered"
HOVER = "hover during a long check, p95"
ACTIONS = "code actions during a long check, p95"
IDLE = "CPU when idle"
UNDERLINE = "page: keystroke to underline, p95, 5,000 words"
CLASS = "page: 30 learners, keystroke to answer, p95"
CLASS_MEMORY = "page: 30 learners, peak memory"
CLASS_ERRORS = "page: 30 learners, errors"
BESIDE_UPLOAD = "{}, beside an upload"
_TARGETS = {
    UNDERLINE: "≤ 200 ms",
    CLASS: "≤ 500 ms",
    BESIDE_UPLOAD.format(CLASS): "≤ 500 ms",
    CLASS_MEMORY: "≤ 600 MB",
    CLASS_ERRORS: "none",
    BESIDE_UPLOAD.format(CLASS_ERRORS): "none",
    INITIALIZE: "≤ 1 s",
    START.format(500): "≤ half of harper.js's",
    KEYSTROKE.format(500): "≤ 200 ms",
    KEYSTROKE.format(10_000): "≤ a tenth of harper.js's",
    KEYSTROKE.format(100_000): "≤ 200 ms",
    HOVER: "≤ 30 ms",
    ACTIONS: "≤ 30 ms",
    WHOLE.format(100_000): "full ≥ half of harper.js's; light ≥ twice",
    MEMORY.format(10_000): "full ≤ 490 MB; light ≤ 300 MB",
    IDLE: "none",
}
_ORDER = ("`initialize`", "start", "opening", "keystroke to", "hover", "code", "whole", "peak", "CPU", "page", "")


class Table:
    def __init__(self) -> None:
        self.notes: list[str] = []
        self._rows: dict[str, dict[str, str]] = defaultdict(dict)

    def add(self, row: str, column: str, value: float | None, unit: str) -> None:
        """Times are given in seconds. None is for what could not be measured."""
        factor, style = _UNITS[unit]
        self._rows[row][column] = "no sample" if value is None else f"{value * factor:{style}} {unit}".strip()

    def markdown(self, columns: list[str]) -> str:
        lines = [["", *columns, "target"], ["---", *["---:"] * len(columns), "---"]]
        for row in sorted(self._rows, key=lambda row: [row.startswith(start) for start in _ORDER].index(True)):
            lines.append([row, *(self._rows[row].get(column, "") for column in columns), _TARGETS.get(row, "")])
        table = "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
        return table + "\n\n" + "\n".join(f"- {note}" for note in dict.fromkeys([_hardware(), *self.notes]))


def _hardware() -> str:
    details = Path("/proc/cpuinfo")
    name = re.search(r"model name\s*: (.+)", details.read_text()) if details.exists() else None
    return (
        f"Hardware: {name[1] if name else platform.processor() or platform.machine()}, {usable_cores()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()}, Python {platform.python_version()}."
    )
