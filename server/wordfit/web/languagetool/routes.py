"""/v2/check and /v2/languages."""

from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from wordfit.service.check import Outcome
from wordfit.service.text import Text
from wordfit.web.languagetool.languages import NAMES, is_british, is_english, name_of
from wordfit.web.languagetool.matches import matches
from wordfit.web.languagetool.query import Query, read_query
from wordfit.web.limits import SMALL_BYTES
from wordfit.web.site import site_of

T = TypeVar("T")

_SOFTWARE = {
    "name": "Wordfit",
    "version": version("wordfit"),
    "buildDate": f"{datetime.fromtimestamp(Path(__file__).stat().st_mtime, UTC):%Y-%m-%d %H:%M:%S %z}",
    "apiVersion": 1,
    "premium": False,
    "status": "",
}


async def _languages(request: Request) -> Response:
    return JSONResponse([{"name": name, "code": "en", "longCode": code} for code, name in NAMES.items()])


async def _check(request: Request) -> Response:
    site, body = site_of(request), await request.body()

    async def run(job: Callable[[], T]) -> T:
        return job() if len(body) <= SMALL_BYTES else await site.aside(job)

    query = await run(lambda: read_query(request.scope["query_string"], body, "user-agent" in request.headers))
    if query.whole_text_only or not is_english(query.language):
        return _answer(query, None)
    preferences = site.preferences(request)
    if query.picky:
        preferences = replace(preferences, settings=replace(preferences.settings, sensitivity="high"))
    text = Text(
        query.source,
        query.format,
        preferences,
        markup=query.markup,
        british=is_british(query.language),
        may_be_foreign=query.language_is_guessed,
    )
    stage = await site.checks.finished(text)
    return await run(lambda: _answer(query, stage.outcome))


def _answer(query: Query, outcome: Outcome | None) -> Response:
    language = {"name": name_of(query.language), "code": query.language}
    return JSONResponse(
        {
            "software": _SOFTWARE,
            "warnings": {"incompleteResults": bool(outcome and outcome.failed)},
            # Clients need a detected language, so it repeats the one that was used.
            "language": language | {"detectedLanguage": language | {"confidence": 1.0}},
            "matches": matches(outcome, query) if outcome else [],
        }
    )


ROUTES = [
    Route("/v2/check", _check, methods=["GET", "POST"]),
    Route("/v2/languages", _languages, methods=["GET", "POST"]),
]
