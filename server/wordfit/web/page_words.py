"""The page's routes for questions about words: the dictionary, better words and practice."""

from dataclasses import asdict
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordfit.service.text import Preferences, Text
from wordfit.web.page_json import Fields, answer, edit_json, fields_of, fix_json, preferences_of
from wordfit.web.site import site_of
from wordfit.web.utf16 import Utf16

_MOST_MISTAKES, _LONGEST_PHRASE = 20, 200


class _Selection:
    def __init__(self, request: Request, fields: Fields) -> None:
        self.text = Text(fields.get("text", str), preferences=preferences_of(request, fields))
        self.offsets = Utf16(self.text.source)
        self.start, self.end = sorted(self.offsets.to_code_points(fields.get(name, int)) for name in ("start", "end"))


async def _look_up(request: Request) -> Response:
    site, fields = site_of(request), await fields_of(request)
    word, at = fields.get("word", str), _Selection(request, fields)

    def entries() -> dict[str, Any]:
        from wordfit.explore.headwords import UnknownWordError

        try:
            return {"entries": list(map(asdict, site.service.words.look_up_at(word, at.text, at.start)))}
        except UnknownWordError as error:
            return {"spellings": error.spellings}

    return answer(await site.on_worker(entries))


async def _better_words(request: Request) -> Response:
    site, at = site_of(request), _Selection(request, await fields_of(request))
    found = await site.on_worker(lambda: site.service.check(at.text).better_words(at.start, at.end))
    return answer([fix_json(fix, at.offsets) for fix in found])


async def _insertion(request: Request) -> Response:
    site, fields = site_of(request), await fields_of(request)
    at, chosen = _Selection(request, fields), [fields.get(name, str) for name in ("headword", "word_class", "phrase")]

    def effect() -> dict[str, Any]:
        from wordfit.explore.insertions import Choice

        found = site.service.words.insertion(at.text, at.start, at.end, Choice(*chosen))
        return asdict(found) | {"edits": [edit_json(edit, at.offsets) for edit in found.edits]}

    return answer(await site.on_worker(effect))


async def _practice(request: Request) -> Response:
    from wordfit.service.practice_swaps import Confusion

    site, fields = site_of(request), await fields_of(request)
    words = await site.on_worker(lambda: site.service.words)
    confusions = [
        Confusion(*(mistake.get(name, str)[:_LONGEST_PHRASE] for name in ("rule", "wrong", "right")))
        for mistake in fields.objects("mistakes")[:_MOST_MISTAKES]
    ]
    practice = await site.aside(lambda: words.practice(confusions))
    # The questions show only the words of a fix that the learner has already made.
    preferences = Preferences(site.preferences(request).settings).with_hints(False)
    stage = await site.checks.finished(Text(practice.text, preferences=preferences))
    return answer(list(map(asdict, practice.questions(stage.outcome.findings))))


ROUTES = [
    Route("/look-up", _look_up, methods=["POST"]),
    Route("/better-words", _better_words, methods=["POST"]),
    Route("/insertion", _insertion, methods=["POST"]),
    Route("/practice", _practice, methods=["POST"]),
]
