"""What the page sends and gets. Its offsets count UTF-16 units, as JavaScript's do."""

import json
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from wordfit.checker.findings import Edit, Finding, Suggestion
from wordfit.service.hints import word_to_look_up
from wordfit.service.text import Preferences
from wordfit.web.site import site_of
from wordfit.web.utf16 import Utf16

T = TypeVar("T")

_NOT_UNDERSTOOD = "Wordfit did not understand this page's request. Load the page again."


class Fields:
    """A JSON object whose fields are checked as they are read."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise HTTPException(400, _NOT_UNDERSTOOD)
        self._values = values

    @classmethod
    def parse(cls, data: bytes) -> "Fields":
        try:
            return cls(json.loads(data))
        except (ValueError, RecursionError):
            raise HTTPException(400, _NOT_UNDERSTOOD) from None

    def get(self, name: str, kind: type[T], default: T | None = None) -> T:
        value = self._values.get(name)
        return _checked(default if value is None else value, kind)

    def each(self, name: str, kind: type[T]) -> list[T]:
        return [_checked(value, kind) for value in self.get(name, list, [])]

    def objects(self, name: str) -> list["Fields"]:
        return [Fields(values) for values in self.each(name, dict)]


async def fields_of(request: Request) -> Fields:
    return Fields.parse(await request.body())


def preferences_of(request: Request, fields: Fields) -> Preferences:
    """The page may turn hints on, and never off."""
    preferences = site_of(request).preferences(request)
    return preferences.with_hints(True) if fields.get("hints", bool, False) else preferences


def encoded(value: object) -> bytes:
    """In ASCII, so that half of an emoji is no fault."""
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def answer(value: object) -> Response:
    return Response(encoded(value), media_type="application/json")


def name_of(finding: Finding) -> str:
    """What "Always ignore" stores. A pair is the same in every tense and number."""
    return finding.key if finding.pair else finding.phrase.casefold()


def finding_json(finding: Finding, offsets: Utf16) -> dict[str, Any]:
    from wordfit.explore.examples import example_of

    example = example_of(finding)
    return {
        "start": offsets.to_units(finding.start),
        "end": offsets.to_units(finding.end),
        "kind": finding.kind,
        "phrase": finding.phrase,
        "name": name_of(finding),
        "topic": word_to_look_up(finding),
        "rule": finding.rule,
        "reason": finding.reason,
        "example": example and example._asdict(),
        "fixes": [fix_json(fix, offsets) for fix in finding.suggestions],
    }


def fix_json(fix: Suggestion, offsets: Utf16) -> dict[str, Any]:
    return {"phrase": fix.phrase, "edits": [edit_json(edit, offsets) for edit in fix.edits]}


def edit_json(edit: Edit, offsets: Utf16) -> dict[str, Any]:
    return {"start": offsets.to_units(edit.start), "end": offsets.to_units(edit.end), "text": edit.text}


def _checked(value: object, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise HTTPException(400, _NOT_UNDERSTOOD)
    return value
