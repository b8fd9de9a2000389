"""Keeps other web sites out: they can neither read an answer nor make the server work."""

import re
from collections.abc import Collection
from ipaddress import ip_address

from starlette.datastructures import Headers, MutableHeaders
from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wordfit.reports.page_parts import digest
from wordfit.web.refusals import refusal

_HOST = re.compile(r"(?:\[(?P<ipv6>[^\]]+)\]|(?P<name>[^:]+?)\.?)(?::\d+)?")
# No web site can have one of these origins.
_PROGRAM = re.compile(r"(?:(?:chrome|moz|safari-web|ms-browser)-extension|app)://[\w.-]+", re.ASCII)
_FOR_PROGRAMS = "/v2/"
_LINKABLE = ("/", "/v2/languages")  # they cost nothing, and are the same for everyone


def content_security_policy(style_nonce: str | None = None) -> str:
    """The class report is shown in a frame made from a blob, which inherits the page's policy."""
    styles = f"'self' 'nonce-{style_nonce}'" if style_nonce else "'self'"
    return (
        f"default-src 'none'; script-src 'self' {digest('report.js')}; style-src {styles} {digest('report.css')}; "
        "img-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src blob:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


_SAFETY_HEADERS = {
    "Content-Security-Policy": content_security_policy(),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, host_names: Collection[str]) -> None:
        self._app, self._host_names = app, host_names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope)
        origin = headers.get("origin", "")
        from_program = scope["path"].startswith(_FOR_PROGRAMS) and _PROGRAM.fullmatch(origin)
        added = _SAFETY_HEADERS | ({"Access-Control-Allow-Origin": origin} if from_program else {})

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                sent = MutableHeaders(scope=message)
                # An answer quotes the text, so no browser may keep it. Files are checked for a newer release.
                sent.setdefault("Cache-Control", "no-cache" if "etag" in sent else "no-store")
                for name, value in added.items():
                    sent.setdefault(name, value)
            await send(message)

        app = self._app
        if not self._is_our_host(headers.get("host", "")):
            app = refusal(HTTPException(403, "Use the address that Wordfit printed when it started."))
        elif not from_program and _may_be_another_site(scope, headers):
            app = refusal(HTTPException(403, "Other web sites may not use Wordfit."))
        elif from_program and scope["method"] == "OPTIONS":
            app = _preflight(headers)
        await app(scope, receive, with_headers)

    def _is_our_host(self, host: str) -> bool:
        """A site can point its own name at this computer (DNS rebinding), but cannot have our address as its name."""
        if not (parts := _HOST.fullmatch(host.lower())):
            return False
        try:
            ip_address(parts["ipv6"] or parts["name"])
        except ValueError:
            return parts["name"] in self._host_names
        return True


def _may_be_another_site(scope: Scope, headers: Headers) -> bool:
    own = f"http://{headers['host']}", f"https://{headers['host']}"  # the second is through a school's proxy
    if "origin" in headers:
        return headers["origin"] not in own
    only_reads = scope["method"] in ("GET", "HEAD")
    if only_reads and scope["path"] in _LINKABLE:
        return False
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] not in ("same-origin", "none")
    if "referer" in headers:
        return "/".join(headers["referer"].split("/")[:3]) not in own
    # To a plain http:// address on a network, a browser sends none of these for another site's picture or link.
    return only_reads and headers.get("user-agent", "").startswith("Mozilla/")


def _preflight(headers: Headers) -> Response:
    allowed = {
        "Access-Control-Allow-Methods": "GET, POST",
        "Access-Control-Allow-Headers": headers.get("access-control-request-headers", ""),
        "Access-Control-Allow-Private-Network": "true",
        "Access-Control-Max-Age": "7200",
    }
    return Response(status_code=204, headers=allowed)
