"""The routes, and what every request passes on its way to them."""

from collections.abc import Collection

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware

from wordfit.errors import WordfitError
from wordfit.web import files, page_routes
from wordfit.web.guard import Guard
from wordfit.web.languagetool import routes as languagetool
from wordfit.web.limits import Limits
from wordfit.web.refusals import Refusals, refusal
from wordfit.web.site import Site


def create_app(site: Site, host_names: Collection[str]) -> Starlette:
    app = Starlette(
        routes=[*languagetool.ROUTES, *page_routes.ROUTES, *files.ROUTES],  # the files take every path that is left
        middleware=[Middleware(Guard, host_names), Middleware(Refusals), Middleware(Limits)],
        exception_handlers=dict.fromkeys([HTTPException, WordfitError], lambda _, error: refusal(error)),
    )
    app.state.site = site
    return app
