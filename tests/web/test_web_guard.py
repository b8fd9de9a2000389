import pytest

MISTAKE = "He did a mistake."
BROWSER = {"User-Agent": "Mozilla/5.0"}


@pytest.mark.parametrize("host", ["localhost:8081", "LOCALHOST.", "127.0.0.1", "[::1]:8081", "192.0.2.7:8081"])
def test_an_address_or_localhost_is_our_host(web, host):
    assert web.ask(MISTAKE, {"Host": host}).status_code == 200


@pytest.mark.parametrize("host", ["site.example", "localhost.site.example", "127.0.0.1.site.example:8081", "[x]", ""])
def test_a_site_that_points_its_name_here_gets_nothing(web, host):
    assert web.ask(MISTAKE, {"Host": host, "Origin": f"http://{host}"}).status_code == 403
    assert web.http.get("/", headers={"Host": host}).status_code == 403


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://site.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "http://app://obsidian.md"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Referer": "https://site.example/"},
    ],
)
@pytest.mark.parametrize("method", ["GET", "POST", "OPTIONS"])
def test_another_site_is_refused(web, headers, method):
    response = web.http.request(method, "/v2/check?language=en&text=Hello", headers=headers)
    assert response.status_code == 403 and "Access-Control-Allow-Origin" not in response.headers


def test_a_browser_must_say_where_a_get_comes_from(web):
    address = "/v2/check?language=en&text=Hello"
    assert web.http.get(address, headers=BROWSER).status_code == 403
    assert web.http.get(address, headers=BROWSER | {"Referer": f"{web.address}/"}).status_code == 200
    assert web.http.get(address, headers=BROWSER | {"Sec-Fetch-Site": "none"}).status_code == 200


def test_our_page_and_desktop_programs_are_let_in(web):
    assert web.ask(MISTAKE, {"Origin": web.address, "Sec-Fetch-Site": "same-origin"}).status_code == 200
    assert web.ask(MISTAKE, BROWSER).status_code == 200  # as Qt's programs call themselves


@pytest.mark.parametrize("origin", ["app://obsidian.md", "moz-extension://1b2c-3d", "chrome-extension://abcdef"])
def test_extensions_may_read_the_api_and_nothing_else(web, origin):
    headers = {"Origin": origin, "Sec-Fetch-Site": "cross-site"}
    preflight = web.http.options("/v2/check", headers=headers | {"Access-Control-Request-Headers": "content-type"})
    answers = [preflight, web.ask(MISTAKE, headers), web.ask(None, headers)]
    assert [answer.status_code for answer in answers] == [204, 200, 400]
    assert all(answer.headers["Access-Control-Allow-Origin"] == origin for answer in answers)
    assert web.http.post("/page/check", headers=headers, json={"text": MISTAKE}).status_code == 403


def test_no_browser_keeps_or_runs_an_answer(web):
    headers = web.ask(MISTAKE).headers
    assert headers["Cache-Control"] == "no-store" and headers["X-Content-Type-Options"] == "nosniff"
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self'")


def test_a_link_opens_the_page_with_a_fresh_nonce(web):
    first, second = (web.http.get("/", headers=BROWSER | {"Sec-Fetch-Site": "cross-site"}) for _ in range(2))
    policy = first.headers["Content-Security-Policy"]
    assert first.status_code == 200 and policy != second.headers["Content-Security-Policy"]
    assert "unsafe" not in policy and "frame-ancestors 'none'" in policy and "{{nonce}}" not in first.text


@pytest.mark.parametrize("path", ["/%2e%2e/guard.py", "/..%2fguard.py", "/..%5cguard.py", "/%00"])
def test_only_the_pages_files_are_served(web, path):
    assert web.http.get(path).status_code == 404
