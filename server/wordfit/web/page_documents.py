"""The page's routes for files: reading one, its commented copy, and the report on a class.

The server keeps nothing between requests, so the page sends each text again.
"""

from bisect import bisect_left
from collections.abc import Callable
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from wordfit.checker.findings import Finding
from wordfit.errors import WordfitError
from wordfit.formats.prose import PLACEHOLDER
from wordfit.service.check_queue import refuse_if_too_long
from wordfit.service.sources import Source, source_of
from wordfit.service.text import Text
from wordfit.web.page_json import Fields, answer, fields_of, name_of, preferences_of
from wordfit.web.site import site_of
from wordfit.web.utf16 import Utf16

_WORD_FILE = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"


async def _read(request: Request) -> Response:
    fields, source = await _uploaded(request)
    if not source.word_file:
        return answer({"text": source.text, "format": source.format})
    text = source.text
    if fields.get("purpose", str) == "edit":  # no offset moves
        text = text.replace("\u2028", "\n").replace(PLACEHOLDER, "[…]").rstrip()
    return answer({"text": text, "format": "text"})


async def _uploaded(request: Request) -> tuple[Fields, Source]:
    fields, read = await _unread_upload(request)
    return fields, await site_of(request).aside(read)


async def _unread_upload(request: Request) -> tuple[Fields, Callable[[], Source]]:
    """The body is one line of JSON, then the file's bytes."""
    line, _, data = (await request.body()).partition(b"\n")
    fields = Fields.parse(line)
    path = Path(fields.get("name", str))

    def read() -> Source:
        source = source_of(data, path, uploaded=True)
        refuse_if_too_long(len(source.text))
        return source

    return fields, read


async def _file_with_comments(request: Request) -> Response:
    return await _with_comments(request, *await _unread_upload(request))


async def _text_with_comments(request: Request) -> Response:
    fields = await fields_of(request)
    refuse_if_too_long(len(text := fields.get("text", str)))

    def as_word_file() -> Source:
        from wordfit.reports.plain_word_file import plain_word_file

        word_file = plain_word_file(text)
        return Source(word_file.text, "docx", word_file)

    return await _with_comments(request, fields, as_word_file, shown=text)


async def _with_comments(request: Request, fields: Fields, read: Callable[[], Source], shown: str = "") -> Response:
    """An open Word file is large, so it is read twice, and not held while its text waits for the check."""
    site = site_of(request)
    text = await site.aside(lambda: read().text)
    stage = await site.checks.finished(Text(text, preferences=preferences_of(request, fields)))

    def copy() -> bytes:
        from wordfit.reports.essay import Essay
        from wordfit.reports.word_comments import commented_copy

        if not (word_file := read().word_file):
            raise WordfitError("Only a Word file (.docx) can take comments.")
        findings = _not_ignored(stage.outcome.findings, text, shown or text, fields)
        return commented_copy(word_file, Essay(Path(), text, "docx", findings))

    return Response(await site.aside(copy), media_type=_WORD_FILE)


def _not_ignored(findings: list[Finding], text: str, shown: str, fields: Fields) -> list[Finding]:
    """The ignored places are in the text as the page shows it, which differs only in white space."""
    offsets, names = Utf16(shown), set(fields.each("ignored_names", str))
    in_shown, in_text = ([at for at, sign in enumerate(each) if not sign.isspace()] for each in (shown, text))
    places = {
        (bisect_left(in_shown, offsets.to_code_points(place.get("start", int))), place.get("name", str))
        for place in fields.objects("ignored_places")
    }
    return [
        finding
        for finding in findings
        if name_of(finding) not in names and (bisect_left(in_text, finding.start), name_of(finding)) not in places
    ]


async def _report(request: Request) -> Response:
    """The page has had each essay checked, with progress, so their sentences are in the cache."""
    from wordfit.reports.essay import Essay
    from wordfit.reports.results import Problem, Results

    site, fields = site_of(request), await fields_of(request)
    preferences = preferences_of(request, fields)
    results = Results(failures=[Problem(_path(bad), bad.get("problem", str)) for bad in fields.objects("failures")])
    for essay in fields.objects("essays"):
        text = Text(essay.get("text", str), essay.get("format", str), preferences)
        outcome = (await site.checks.finished(text)).outcome
        failed = [start for start, _ in outcome.failed]
        results.essays.append(Essay(_path(essay), text.source, text.format, outcome.findings, failed))

    def page() -> bytes:
        from wordfit.reports.html_report import html_report

        results.set_aside_wordless()
        return html_report(results).encode("utf-8", "replace")

    return Response(await site.aside(page), media_type="application/octet-stream")


def _path(file: Fields) -> Path:
    """Under a made-up folder, so that the report names no folder of the server's."""
    return Path("/My class", *(part for part in file.get("path", str).split("/") if part != ".."))


ROUTES = [
    Route("/read", _read, methods=["POST"]),
    Route("/file-with-comments", _file_with_comments, methods=["POST"]),
    Route("/text-with-comments", _text_with_comments, methods=["POST"]),
    Route("/report", _report, methods=["POST"]),
]
