"""Runs the app until Ctrl+C."""

import asyncio
import logging
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import uvicorn

from wordfit.faults import log_fault
from wordfit.web.app import create_app
from wordfit.web.listener import Listener
from wordfit.web.site import Site


def serve(site: Site, listener: Listener, load_engine: Callable[[], None], open_browser: bool) -> None:
    config = uvicorn.Config(
        create_app(site, listener.names),
        http="h11",
        ws="none",
        lifespan="off",
        log_config=None,
        access_log=False,
        log_level=logging.CRITICAL + 1,  # its lines quote addresses and exceptions, which may hold the user's text
        proxy_headers=False,
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=1,
    )

    async def run() -> None:
        asyncio.get_running_loop().set_exception_handler(_log_without_text)
        loading = asyncio.create_task(site.on_worker(load_engine))
        await uvicorn.Server(config).serve([listener.socket])
        loading.cancel()

    if open_browser:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[listener.address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        asyncio.run(run())


def _log_without_text(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    error = context.get("exception")
    if isinstance(error, Exception) and not isinstance(error, ConnectionError):
        log_fault(error)
