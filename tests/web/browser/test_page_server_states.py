from functools import partial

import pytest
from model_hub import RealFiles, only_light_engine
from playwright.sync_api import expect

from wordfit.install.encoder import fetch_base_model
from wordfit.install.progress import silent

THROUGH_A_PROXY = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture
def newcomer(own_server, hub, tmp_path):
    return own_server(engine="auto", env=only_light_engine(hub, tmp_path))


def test_the_page_outlives_its_server_and_takes_up_the_teachers_hints(visit, own_server):
    server = own_server()
    learner = visit(server=server)
    learner.write("I did a mistake.", ["did"])
    server.stop()
    learner.write(" We had strong rain.")
    expect(learner.banners).to_contain_text("Wordfit has stopped")
    expect(learner.page.get_by_role("heading", name="Not checked")).to_be_visible()
    assert "We had strong rain." in str(learner.stored())
    own_server(f"--port={server.port}", "--hints")
    learner.sees_marks("did", "strong")
    expect(learner.banners).to_have_count(0)
    expect(learner.page.get_by_role("switch")).to_be_disabled()
    expect(learner.page.locator("main")).not_to_contain_text("heavy")


def test_only_the_owner_is_offered_the_download_and_may_stop_or_decline_it(visit, newcomer, hub):
    visitor = visit(server=newcomer, extra_http_headers=THROUGH_A_PROXY)
    expect(visitor.banners).to_contain_text("Your text goes to another computer")
    expect(visitor.button("Get the full engine")).to_have_count(0)
    start = "fetch('page/full-engine', {method: 'POST', body: JSON.stringify({action: 'start'})}).then(it => it.status)"
    assert visitor.page.evaluate(start) == 403 and not hub.asked

    owner = visit(server=newcomer)
    owner.button("Get the full engine").click()
    expect(owner.page.locator(".offer")).to_contain_text("%")
    owner.write("I did a mistake.", ["did"])
    owner.button("Stop").click()
    hub.broken = True
    owner.button("Get the full engine").click()
    expect(owner.button("Try again")).to_be_visible()
    owner.button("No, thanks").click()
    expect(owner.page.locator(".offer")).to_have_count(0)
    owner.go("My data")
    expect(owner.button("Get the full engine")).to_be_visible()


def test_the_full_engine_takes_over_after_its_download(visit, newcomer, hub):
    hub.RequestHandlerClass = partial(RealFiles, directory=fetch_base_model(silent))
    owner = visit(server=newcomer)
    owner.write("I did a mistake. I came form Italy last year.", ["did"])
    owner.button("Get the full engine").click()
    expect(owner.marks).to_have_text(["did", "form"], timeout=300_000)
    expect(owner.page.locator(".offer")).to_have_count(0)
