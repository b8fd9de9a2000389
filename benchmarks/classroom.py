"""Learners who type at once, and one person with a book. They make the page's own requests, without a browser."""

import http.client
import json
import random
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

LETTERS_A_SECOND = 3
_PATIENCE = 120


class Visitor:
    def __init__(self, port: int) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)

    def close(self) -> None:
        self._connection.close()

    def post(self, route: str, body: bytes) -> Iterator[dict[str, Any]]:
        """Each line of the answer. A proxy's header makes this a visitor, as a learner in a class is."""
        self._connection.request("POST", f"/page/{route}", body, {"X-Forwarded-For": "192.0.2.1"})
        with self._connection.getresponse() as response:
            if response.status != 200:
                raise http.client.HTTPException(response.status)
            yield from map(json.loads, response)

    def stages(self, text: str) -> Iterator[dict[str, Any]]:
        return self.post("check", json.dumps({"text": text}).encode())

    def check(self, text: str) -> None:
        *_, last = self.stages(text)
        if not last["complete"] or last["problem"]:
            raise http.client.HTTPException(last["problem"])


@dataclass
class Typed:
    waits: list[float] = field(default_factory=list)  # from each keystroke to the first answer that includes it
    errors: int = 0


def learner(port: int, essay: str, more: str, seconds: int, seed: int) -> Typed:
    """Types `more` at the essay's end. As on the page, a request takes in all that was typed during the last one."""
    rng, started, typed = random.Random(seed), time.perf_counter(), Typed()
    keys = sorted(started + rng.uniform(0, seconds) for _ in range(seconds * LETTERS_A_SECOND))
    written = rng.randrange(len(more) - len(keys))  # so that they are not all at a sentence's start
    with closing(Visitor(port)) as visitor:
        while keys:
            time.sleep(max(0, keys[0] - time.perf_counter()))
            due = max(1, sum(key <= time.perf_counter() for key in keys))
            written += due
            try:
                visitor.check(f"{essay}\n\n{more[:written]}")
            except (OSError, http.client.HTTPException):
                typed.errors += 1
                visitor.close()
            typed.waits += [time.perf_counter() - key for key in keys[:due]]
            keys = keys[due:]
    return typed


def upload(port: int, word_file: bytes, seconds: int) -> float:
    """Opens the file as the page does. Returns the share that was checked in this time."""
    end = time.perf_counter() + seconds
    with closing(Visitor(port)) as visitor:
        [source] = visitor.post("read", b'{"name": "book.docx", "purpose": "edit"}\n' + word_file)
        return next(
            stage["done"] for stage in visitor.stages(source["text"]) if stage["complete"] or time.perf_counter() > end
        )
