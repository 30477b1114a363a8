import pytest
from playwright.sync_api import expect

from tests.support.api import board_path, totals


@pytest.fixture
def game(api):
    return api.start(["North", "East"])


@pytest.fixture
def page(phone, game):
    page = phone.open(f"{board_path(game)}/rounds/new").page
    page.get_by_label("Who went out?").select_option(label="North")
    page.get_by_label("East", exact=True).fill("7 skip")
    return page


def save(page):
    with page.expect_navigation():
        page.get_by_role("button", name="Save round").click()


def test_a_half_typed_round_survives_reload_and_back_until_it_is_saved(api, game, page):
    address = page.url
    page.get_by_text("Bonus or penalty", exact=True).click()
    page.get_by_label("For whom?").first.select_option(label="East")
    page.get_by_label("Points").first.fill("10")
    page.reload()
    page.get_by_role("link", name="Back").click()
    page.goto(address)
    expect(page.get_by_label("Points").first).to_be_visible()
    save(page)
    assert totals(api.get(game)) == {"North": 27, "East": -10}
    page.goto(address)
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()
    expect(page.get_by_label("East", exact=True)).to_have_value("")


def test_a_restored_round_still_meets_what_another_phone_saved(api, game, page):
    api.play(game, "East", pile=33)
    page.reload()
    expect(page.get_by_role("heading", name="Round 1")).to_be_visible()
    save(page)
    expect(page.get_by_text("Round 1 has been saved in the meantime.")).to_be_visible()
    page.get_by_label("East", exact=True).fill("8 skip")
    page.reload()
    expect(page.get_by_label("East", exact=True)).to_have_value("8 skip")
    page.get_by_role("button", name="Discard it").click()
    expect(page.get_by_label("East", exact=True)).to_have_value("")
