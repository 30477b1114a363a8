import time

import pytest
from playwright.sync_api import expect


@pytest.fixture
def page(new_phone, link):
    page = new_phone(java_script_enabled=False, locale="de-DE").open(f"{link}new").page
    page.locator("#players-0").fill("North")
    page.locator("#players-1").fill("East")
    return page


def test_the_summary_never_names_an_end_that_would_not_start(page):
    summary = page.locator("#end-label")
    expect(summary).to_have_text("bis 500", use_inner_text=True)
    page.get_by_text("Mehr Optionen").click()
    page.locator("#deck").select_option("no-mercy")
    expect(summary).to_have_text("", use_inner_text=True)
    scoring = page.locator("summary", has_text="Zählweise")
    scoring.click()
    page.locator("[value=B-seat]").check()
    expect(scoring).to_have_text("Zählweise Platznummer (B)", use_inner_text=True)
    expect(summary).to_have_text("10 Runden", use_inner_text=True)
    for method, end in [("wins", "bis 5"), ("places", "5 Runden"), ("zero-sum", "5 Runden")]:
        page.locator(f"[value={method}]").check()
        expect(summary).to_have_text(end, use_inner_text=True)


@pytest.fixture
def stalling_network(app, monkeypatch):
    """A page stalls right after its refused field, as it may on a busy machine or a bad network."""
    answer = app.wsgi_app

    def in_two_parts(environ, start_response):
        environ.pop("HTTP_ACCEPT_ENCODING", None)
        first, field, rest = b"".join(answer(environ, start_response)).partition(b" autofocus>")
        yield first + field
        if rest:
            time.sleep(0.5)
            yield rest

    monkeypatch.setattr(app, "wsgi_app", in_two_parts)


@pytest.mark.usefixtures("stalling_network")
@pytest.mark.parametrize(("fold", "field"), [("Ende", "target"), ("Mehr Optionen", "title")])
def test_an_error_stands_clear_of_the_button(page, fold, field):
    page.locator("summary", has_text=fold).click()
    page.locator(f"#{field}").fill("x" * 61)
    page.get_by_role("button", name="Spiel starten").click()
    expect(page.locator(f"#{field}")).to_be_focused()
    error, dock = (page.locator(each).bounding_box() for each in (f"#{field}-error", ".dock"))
    assert 0 < round(error["y"] + error["height"]) <= round(dock["y"])
