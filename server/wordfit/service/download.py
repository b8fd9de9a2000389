"""Runs the full engine's set-up for a server, which goes on checking meanwhile."""

import asyncio
import json
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress
from pathlib import Path

from wordfit.errors import WordfitError
from wordfit.install.progress import Progress


async def download_full_engine(base_model: Path | None, progress: Progress) -> None:
    """Raises WordfitError if it fails. Cancelling the task stops the download at once."""
    # -P keeps Python files in the user's folder from being imported.
    command = [sys.executable, "-P", "-m", "wordfit.service.download_process", *filter(None, [base_model])]
    process = await asyncio.create_subprocess_exec(*map(str, command), stdin=PIPE, stdout=PIPE)
    assert process.stdout
    problem = WordfitError("Setting up the full engine failed.", "set-up")
    try:
        async for line in process.stdout:
            if isinstance(report := json.loads(line), dict):
                problem = WordfitError(**report)
            else:
                progress(*report)
        if await process.wait() != 0:
            raise problem
    finally:
        with suppress(ProcessLookupError):
            process.kill()
