"""What the page is told about the server, and the full engine's download, which only the owner may start."""

import asyncio
from typing import Any

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordfit.errors import WordfitError
from wordfit.service import full_engine_offer
from wordfit.service.download import download_full_engine
from wordfit.web.page_json import answer, fields_of
from wordfit.web.site import Site, is_owner, site_of


class _Download:
    """It goes on when the page is closed, and every tab sees its progress."""

    def __init__(self) -> None:
        self.progress: dict[str, Any] | None = None
        self.problem: str | None = None
        self._task: asyncio.Task[None] | None = None

    def start(self, site: Site) -> None:
        if not self.progress:
            self.problem = None
            self._note("Starting", 0, 0)
            self._task = asyncio.create_task(self._run(site))

    async def stop(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
            self.progress = None

    async def _run(self, site: Site) -> None:
        engines = site.service.engines

        def switch() -> None:
            engines.allow_retry()
            if (status := engines.status(site.engine)).engine != "full":
                raise status.problem or WordfitError("The full engine did not start.")
            engines.keep_only(["full"])

        try:
            await download_full_engine(site.base_model, self._note)
            self._note("Starting the full engine", 0, 0)
            await site.on_worker(switch)
        except WordfitError as error:
            self.problem = str(error)
        finally:
            self.progress = None

    def _note(self, what: str, done: int, total: int) -> None:
        self.progress = {"what": what, "done": done, "total": total}


_download = _Download()


async def _status(request: Request) -> Response:
    """At once, even while the models load: the page must say early where the text goes."""
    site = site_of(request)
    return answer(
        {
            "visitor": not is_owner(request),
            "hints": site.preferences(request).settings.hints,
            "full_engine": await asyncio.to_thread(_offer, site) if is_owner(request) else None,
        }
    )


def _offer(site: Site) -> dict[str, Any] | None:
    from wordfit.install.engines import FULL_DOWNLOAD_MB, full_engine_ready

    is_missing = site.engine != "light" and site.base_model is None and not full_engine_ready()
    if not (is_missing or _download.progress or _download.problem):
        return None
    return {
        "megabytes": FULL_DOWNLOAD_MB,
        "declined": full_engine_offer.declined(),
        "progress": _download.progress,
        "problem": _download.problem,
    }


async def _full_engine(request: Request) -> Response:
    if not is_owner(request):
        raise HTTPException(403, "Only someone at the computer that runs Wordfit can do this.")
    match (await fields_of(request)).get("action", str):
        case "start":
            _download.start(site_of(request))
        case "stop":
            await _download.stop()
        case "decline":
            full_engine_offer.decline()
            _download.problem = None
    return await _status(request)


ROUTES = [Route("/status", _status, methods=["POST"]), Route("/full-engine", _full_engine, methods=["POST"])]
