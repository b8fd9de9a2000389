"""The routes that only Wordfit's own page uses. They may change with any release."""

from starlette.routing import Mount

from wordfit.web import page_checks, page_documents, page_status, page_words

ROUTES = [Mount("/page", routes=[*page_checks.ROUTES, *page_documents.ROUTES, *page_status.ROUTES, *page_words.ROUTES])]
