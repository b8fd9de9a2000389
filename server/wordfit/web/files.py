"""The page's files, from `static/`. In `index.html`, each `{{nonce}}` becomes the nonce that inline styles need."""

import mimetypes
import secrets
from pathlib import Path

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from wordfit.web.guard import content_security_policy

_FOLDER = Path(__file__).parent / "static"

# Python takes these from the registry on Windows, where they are often wrong.
for _suffix, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _suffix)


async def _index(request: Request) -> Response:
    nonce = secrets.token_urlsafe(16)
    page = (_FOLDER / "index.html").read_text(encoding="utf-8").replace("{{nonce}}", nonce)
    return HTMLResponse(page, headers={"Content-Security-Policy": content_security_policy(nonce)})


ROUTES = [Route("/", _index), Mount("/", StaticFiles(directory=_FOLDER, check_dir=False))]
