"""Bounds what requests may cost: their size, their rate, and their life after the client has gone."""

import asyncio
import time
from collections import Counter
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordfit.service.check_queue import BusyError

MOST_BYTES = 20_000_000  # a Word file with photographs
# For one address, which may be a whole class behind a router.
REQUESTS_PER_WINDOW, WINDOW_SECONDS = 4_000, 10
MOST_OPEN_REQUESTS = 300
_MOST_HELD_BYTES = 3 * MOST_BYTES  # of all large requests together
SMALL_BYTES = 100_000  # so uploads never shut out someone who types
_SECONDS_OF_SILENCE = 30


class Limits:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._window_end = 0.0
        self._recent: Counter[str] = Counter()
        self._open: Counter[str] = Counter()
        self._held: dict[int, int] = {}  # bytes, by request

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        with self._admitted(request), suppress(ClientDisconnect):
            unread = [{"type": "http.request", "body": await self._body(request)}]

            async def replay() -> Message:
                return unread.pop() if unread else await asyncio.Future()

            await _while_connected(self._app(scope, replay, send), receive)  # type: ignore[arg-type]

    @contextmanager
    def _admitted(self, request: Request) -> Iterator[None]:
        address, now = request.client.host if request.client else "", time.monotonic()
        if now >= self._window_end:
            self._window_end, self._recent = now + WINDOW_SECONDS, Counter()
        self._recent[address] += 1
        if self._recent[address] > REQUESTS_PER_WINDOW or self._open[address] >= MOST_OPEN_REQUESTS:
            raise BusyError("There are too many requests from your address.")
        self._open[address] += 1
        try:
            yield
        finally:
            self._open -= Counter([address])
            self._held.pop(id(request), None)

    async def _body(self, request: Request) -> bytes:
        declared = int(request.headers.get("content-length", 0))
        self._hold(request, declared)
        body = bytearray()
        try:
            async with asyncio.timeout(_SECONDS_OF_SILENCE) as silence:
                async for chunk in request.stream():
                    body += chunk
                    self._hold(request, max(declared, len(body)))
                    silence.reschedule(asyncio.get_running_loop().time() + _SECONDS_OF_SILENCE)
        except TimeoutError:
            raise HTTPException(408, "The request stopped before its end.", {"Connection": "close"}) from None
        return bytes(body)

    def _hold(self, request: Request, size: int) -> None:
        if size > MOST_BYTES:
            raise HTTPException(413, f"This is larger than {MOST_BYTES // 1_000_000} MB. Send it in smaller parts.")
        if size > SMALL_BYTES:
            self._held[id(request)] = size
            if sum(self._held.values()) > _MOST_HELD_BYTES:
                raise BusyError("Wordfit is busy with other large files.")


async def _while_connected(answer: Coroutine[Any, Any, None], receive: Receive) -> None:
    """Once the body is read, all that can still be received is the connection's end."""
    answering, leaving = asyncio.create_task(answer), asyncio.ensure_future(receive())
    try:
        await asyncio.wait([answering, leaving], return_when=asyncio.FIRST_COMPLETED)
    finally:
        answering.cancel()
        leaving.cancel()
    with suppress(asyncio.CancelledError):
        await answering
