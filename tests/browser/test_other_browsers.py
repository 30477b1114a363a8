"""What Safari lacks or does differently, acted out in Chromium."""

from playwright.sync_api import expect

SAFARI_15 = "delete AbortSignal.timeout; delete CanvasRenderingContext2D.prototype.roundRect"
# WebKit empties such fields just after pageshow, when a page comes back from its cache.
BACK_IN_SAFARI = """() => {
  dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
  for (const field of document.querySelectorAll('[autocomplete="off"]')) field.value = "";
}"""


def test_safari_15_saves_a_round_and_shares_the_result(phone, api):
    phone.page.add_init_script(SAFARI_15)
    phone.open(api.start(target=100)).enter_reference_round()
    phone.sees("Winner North")
    phone.pause()
    phone.tap("Share")
    with phone.page.expect_download() as saved:
        phone.tap("Save picture")
    assert saved.value.path().read_bytes().startswith(b"\x89PNG")


def test_back_to_a_new_game_keeps_the_names_and_the_end(phone, link):
    page = phone.open(f"{link}new").page
    page.locator(".name input").first.fill("North")
    phone.choose_method("Seat number")
    page.evaluate(BACK_IN_SAFARI)
    expect(page.locator(".name input").first).to_have_value("North")
    expect(page.locator("#rounds")).to_have_value("10")
