"""Turns whatever stops a request into a plain "Error: …", as LanguageTool's clients expect."""

from starlette.exceptions import HTTPException
from starlette.responses import PlainTextResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordfit.errors import WordfitError
from wordfit.faults import log_fault
from wordfit.service.check_queue import BusyError, TooLongError

_RETRY_SECONDS = 5


def refusal(error: Exception) -> Response:
    headers = None
    if isinstance(error, HTTPException):
        status, message, headers = error.status_code, error.detail, error.headers
    elif isinstance(error, WordfitError) and error.remedy:  # its message may name the owner's files
        status, message = 503, "Wordfit could not load its models. The window where it was started says why."
    elif isinstance(error, BusyError):
        status, message, headers = 429, f"{error} Wait a moment and try again.", {"Retry-After": str(_RETRY_SECONDS)}
    elif isinstance(error, WordfitError):
        status, message = 413 if isinstance(error, TooLongError) else 400, str(error)
    else:
        log_fault(error)
        status, message = 500, "A fault in Wordfit stopped this request."
    return PlainTextResponse(f"Error: {message}", status, headers)


class Refusals:
    """No exception gets past it to the server's own log."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def noting(message: Message) -> None:
            nonlocal started
            started = True
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception as error:
            response = refusal(error)
            if not started:  # or else the connection is cut, which tells the client
                await response(scope, receive, send)
