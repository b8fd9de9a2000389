"""What real Chromium sends for another site's form or link. The other site is a second local server."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

FORM = """<meta name="referrer" content="{}"><form method="{}" action="{}/v2/check">
<input name="language" value="en"><input name="text" value="He did a mistake."><button>Go</button></form>"""


@pytest.mark.parametrize("referrer", ["origin", "no-referrer"])
@pytest.mark.parametrize("method", ["get", "post"])
def test_another_sites_form_is_refused(chromium, web, tmp_path, method, referrer):
    (tmp_path / "index.html").write_text(FORM.format(referrer, method, web.address))
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site, chromium.new_page() as page:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        site.shutdown()
        page.get_by_role("button").click()
        expect(page.locator("body")).to_have_text("Error: Other web sites may not use Wordfit.")
