import pytest
from playwright.sync_api import expect

from tests.support.api import Api, totals


def test_back_returns_to_the_board_or_the_history_that_led_here(phone, api, link):
    page = phone.open(api.play(api.start(), pile=500)).page
    board = page.url
    for way in ("Share", "How it went"):
        phone.tap(way)
        expect(page).not_to_have_url(board)
        phone.tap("Back")
        expect(page).to_have_url(board)

    phone.open(f"{link}history")
    history = page.url
    page.get_by_role("link", name="North won North 500").tap()
    phone.tap("Share")
    phone.sees("As text")
    phone.tap("Back")
    expect(page).to_have_url(f"{board}/story")
    phone.tap("Back")
    expect(page).to_have_url(history)


def test_a_new_group_is_shown_where_old_sheets_go(phone, link):
    phone.open(link).tap("Import old score sheets")
    phone.sees("Score sheet or archive")


@pytest.mark.parametrize("page", ["", "history"])
def test_back_shows_the_games_as_they_stand(phone, api, link, page):
    game = api.start()
    phone.open(link + page).open(game)
    api.play(game, pile=500)
    phone.page.go_back()
    phone.sees("North won")


def test_the_first_dealer_is_chosen_among_the_names(phone, link):
    page = phone.open(f"{link}new").page
    names, dealer = page.locator(".name input"), page.get_by_label("First dealer")
    names.nth(0).fill("North")
    names.nth(1).fill("East")
    page.get_by_text("More options").tap()
    dealer.select_option(label="North")
    names.nth(2).fill("South")
    offered = ["The last seat", "Drawn at random", "North", "East", "South"]
    expect(dealer.locator("option")).to_have_text(offered)
    expect(dealer).to_have_value("0")
    names.nth(0).fill("")
    expect(dealer).to_have_value("")


def test_after_back_the_end_still_follows_the_method(phone, link):
    page = phone.open(f"{link}new").page
    phone.choose_method("Seat number")
    phone.open(link).page.go_back()
    expect(page.locator("summary").nth(1)).to_have_text("End 10 rounds")
    phone.choose_method("Winner takes all")
    expect(page.locator("summary").nth(1)).to_have_text("End to 500")


def test_a_phone_whose_link_was_replaced_takes_the_new_one_and_sends_what_waits(phone, api, link):
    game = api.start()
    phone.open(game).sees("Who won the round?")
    with phone.offline():
        phone.enter_reference_round()
        phone.sees("Waiting to be sent")
        page = api.client.press(f"{link}settings", "Replace the link")
    new_link = page.request.path.removesuffix("settings")
    phone.tap("Paste a link")
    phone.page.get_by_label("The group’s link").fill(f"https://elsewhere.test{new_link}")
    phone.tap("Open the link")
    phone.sees("Resume round 2")
    phone.does_not_see("Waiting to be sent")
    assert totals(Api(api.client, new_link).get(game))["North"] == 164


def test_a_page_of_the_server_sends_what_waits(phone, api, link):
    game = api.start()
    phone.open(game).sees("Who won the round?")
    with phone.offline():
        phone.enter_reference_round()
        phone.page.goto("about:blank")
    with phone.page.expect_response(lambda answer: answer.request.method == "PUT"):
        phone.open(f"{link}settings")
    assert totals(api.get(game))["North"] == 164
