from playwright.sync_api import expect


def test_back_returns_to_the_board_or_the_history_that_led_here(phone, api, link):
    page = phone.open(api.play(api.start(), pile=500)).page
    board = page.url
    for way in ("Share", "Every hand, and how it went"):
        phone.tap(way)
        expect(page).not_to_have_url(board)
        phone.tap("Back")
        expect(page).to_have_url(board)

    phone.open(f"{link}history")
    history = page.url
    page.get_by_role("link", name="North won").tap()
    phone.tap("Share")
    phone.sees("As text")
    phone.tap("Back")
    expect(page).to_have_url(f"{board}/story")
    phone.tap("Back")
    expect(page).to_have_url(history)


def test_a_new_group_is_shown_where_old_sheets_go(phone, link):
    phone.open(link).tap("Import old score sheets")
    phone.sees("Score sheet or archive")
