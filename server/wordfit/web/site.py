"""What every route can use: the service, and what this visitor may have of it.

A route is an async function of a Starlette `Request`, listed in `app.py`. By the time it runs, the request has passed
the guard and the limits, and its body is in memory. It is cancelled if the client goes away. It refuses by raising
`HTTPException` or `WordfitError`, which the client gets as the plain text "Error: …". Files come as the raw body,
because Starlette's form reader would spool them to disk.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from ipaddress import ip_address
from pathlib import Path
from typing import TypeVar

from starlette.requests import Request

from wordfit.service.check_queue import CheckQueue
from wordfit.service.service import Service
from wordfit.service.settings import Settings
from wordfit.service.text import Preferences, preferences_for

T = TypeVar("T")

_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-real-ip", "via")


class Site:
    def __init__(
        self,
        service: Service,
        base_model: Path | None,
        engine: str | None,
        hints: bool | None,
        report: Callable[[str], None],
    ) -> None:
        self.service, self.base_model = service, base_model
        self.checks = CheckQueue(service)
        self._report = report
        self._files = ThreadPoolExecutor(max_workers=1, thread_name_prefix="files")
        # One engine serves everyone, so that only one is in memory.
        self.engine = preferences_for(None, {"engine": engine}).settings.engine
        self._options = {"engine": self.engine or "auto", "hints": hints}
        self._for_visitors = Preferences(Settings(engine=self.engine, hints=bool(hints)))

    def preferences(self, request: Request) -> Preferences:
        """The owner has their own settings and ignore list. A visitor has the defaults and the command's options."""
        if not is_owner(request):
            return self._for_visitors
        preferences = preferences_for(None, self._options)
        for problem in preferences.problems:  # they name the owner's files, so they go to the terminal
            self._report(problem)
        return preferences

    async def on_worker(self, job: Callable[[], T]) -> T:
        """For any use of the service other than `checks`. Keep it short: everyone's checks wait for it."""
        return await self.service.worker.caller().run(job)

    async def aside(self, job: Callable[[], T]) -> T:
        """For slow work without the service, such as reading a Word file. One runs at a time, to bound memory."""
        return await asyncio.get_running_loop().run_in_executor(self._files, job)


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def is_owner(request: Request) -> bool:
    """Whether the visitor is on the server's own machine. Whoever comes through a proxy only seems to be."""
    if not request.client or any(name in request.headers for name in _PROXY_HEADERS):
        return False
    address = ip_address(request.client.host)
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback or (
        request.client.host == request.scope["server"][0]
    )
