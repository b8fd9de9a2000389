"""The page's routes for checking a text, and for judging a learner's own fix."""

from collections.abc import AsyncIterator
from contextlib import aclosing

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from wordfit.service.check_queue import Stage
from wordfit.service.text import Text
from wordfit.web.page_json import answer, encoded, fields_of, finding_json, preferences_of
from wordfit.web.site import site_of
from wordfit.web.utf16 import Utf16

_UNCHECKED_SENTENCE = "Wordfit could not check one of your sentences."


async def _check(request: Request) -> Response:
    """A line of JSON for each stage, so that a long text shows its first findings at once."""
    fields = await fields_of(request)
    text = Text(fields.get("text", str), fields.get("format", str, "text"), preferences_of(request, fields))
    offsets = Utf16(text.source)
    stages = site_of(request).checks.stages(text, offsets.to_code_points(fields.get("near", int, 0)))
    first = await anext(stages)  # before any answer is sent, so that an error gets its status
    if first.outcome.complete:
        await stages.aclose()
        return Response(_line(first, offsets), media_type="application/json")

    async def lines() -> AsyncIterator[bytes]:
        async with aclosing(stages):
            yield _line(first, offsets)
            async for stage in stages:
                yield _line(stage, offsets)

    return StreamingResponse(lines(), media_type="application/x-ndjson")


def _line(stage: Stage, offsets: Utf16) -> bytes:
    outcome = stage.outcome
    return encoded(
        {
            "findings": [finding_json(finding, offsets) for finding in outcome.findings],
            "complete": outcome.complete,
            "done": stage.done,
            "problem": _UNCHECKED_SENTENCE if outcome.failed else outcome.unreadable,
        }
    )


async def _attempt(request: Request) -> Response:
    from wordfit.service.attempts import Attempt, judge

    site, fields = site_of(request), await fields_of(request)
    before, after = fields.get("before", str), fields.get("after", str)
    offsets = Utf16(before)
    marked, changed = fields.get("marked", int), fields.get("changed", int)
    attempt = Attempt(before, offsets.to_code_points(marked), after, Utf16(after).to_code_points(changed))
    preferences = site.preferences(request)
    verdict = await site.on_worker(lambda: judge(attempt, site.service, preferences))
    if isinstance(verdict, str):
        return answer({"verdict": verdict})
    return answer({"verdict": "right", "finding": finding_json(verdict, offsets)})


ROUTES = [Route("/check", _check, methods=["POST"]), Route("/attempt", _attempt, methods=["POST"])]
