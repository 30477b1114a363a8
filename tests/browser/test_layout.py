import pytest
from playwright.sync_api import expect

from scorekeeper.rules.decks import DECKS
from tests.support.api import board_path

LONG_NAMES = [f"Northwest by West-Southwest {number:02}" for number in range(16)]
MISPLACED_KEYS = """() => [
  ...document.querySelectorAll(":is(.pad, .ways, .entry-actions, .entry .bar) button"),
].filter((key) => {
  const box = key.getBoundingClientRect();
  return key.offsetParent && (box.width < 48 || box.height < 48 || box.top < 0
    || box.bottom > innerHeight || box.right > innerWidth);
}).map((key) => key.outerHTML)"""


def assert_keys_in_view(phone):
    assert phone.page.evaluate(MISPLACED_KEYS) == []
    assert phone.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


@pytest.mark.parametrize("size", [(360, 640), (375, 550), (740, 340)])
def test_every_keypad_fits_with_sixteen_long_names_and_25_cards(new_phone, api, size):
    phone = new_phone(size)
    for code, deck in DECKS.items():
        phone.open(api.start(LONG_NAMES, deck=code)).tap(f"{LONG_NAMES[9]} went out")
        if deck.two_sided:
            phone.tap("Dark side")
        phone.control("Reverse").evaluate("key => { for (let i = 0; i < 25; i++) key.click() }")
        assert_keys_in_view(phone)
    phone.tap("Points")
    assert_keys_in_view(phone)


@pytest.mark.parametrize("size", [(360, 640), (375, 550)])
def test_twelve_own_cards_stay_above_the_buttons(new_phone, api, size):
    for letter in "abcdefghijkl":
        card = {"name": f"Dragon {letter * 4}", "points": 75}
        assert api.send("PUT", f"decks/no-mercy/cards/{letter * 4}", card).status_code < 300
    phone = new_phone(size).open(api.start(LONG_NAMES[:5], deck="no-mercy"))
    phone.tap(f"{LONG_NAMES[0]} went out", "Dragon llll")
    assert phone.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert phone.broken_words() == []


def test_an_error_does_not_push_the_keys_off_a_small_screen(new_phone, api):
    phone = new_phone((375, 550)).open(api.start(["North", "East"]))
    phone.tap("North went out", "Save round")
    phone.sees("The hand of East is missing.")
    assert_keys_in_view(phone)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_at_200_percent_text_nothing_clips(new_phone, api, link, scheme):
    phone = new_phone(color_scheme=scheme)
    running = api.play(api.start(LONG_NAMES, minutes=30, target=500), LONG_NAMES[0], pile=120)
    finished = api.play(api.start(), pile=500)
    typed_round = f"{link}games/{running['id']}/rounds/new"
    for where in (link, f"{link}new", typed_round, finished, running):
        expect(phone.open(where).page.get_by_role("main")).to_be_visible()
        phone.assert_accessible()
        phone.enlarge_text()
        phone.assert_nothing_clips()
    phone.tap(f"{LONG_NAMES[0]} went out", "Wild Draw Four")
    phone.assert_nothing_clips()
    phone.assert_accessible()


@pytest.mark.parametrize("size", [(640, 360), (844, 340)])
def test_a_phone_on_its_side_shows_all_four_players(new_phone, api, size):
    phone = new_phone(size).open(api.play(api.start()))
    expect(phone.control("West went out")).to_be_in_viewport(ratio=1)
    phone.assert_nothing_clips()


def test_in_landscape_no_key_lies_under_a_notch(new_phone, api):
    phone = new_phone((844, 390))
    session = phone.page.context.new_cdp_session(phone.page)
    session.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}})
    phone.open(api.start()).tap("North went out")
    for button in phone.page.get_by_role("button").all():
        box = button.bounding_box()
        assert 47 <= box["x"] <= 844 - 47 - box["width"], button.text_content()


def test_a_word_of_twelve_letters_in_a_name_stays_whole(new_phone, api):
    names = ["North Northington", "East Easterbrook", "Southampton South", "West Westmoreland"]
    north, east, south, west = names
    phone = new_phone((360, 640)).open(api.start(names, method="places"))
    phone.wait_for_the_app()
    assert phone.broken_words() == []
    phone.tap(f"{west} went out", f"{south} went out")
    assert phone.broken_words() == []

    game = api.start(names)
    phone.open(game).tap(f"{south} went out", "7", "Next", "8", "Next", "9")
    api.play(game, west, {north: 1, east: 2, south: 9})
    phone.sees("Round 1 has been saved in the meantime.")
    phone.tap("Save round")
    assert phone.broken_words() == []
    phone.page.set_viewport_size({"width": 300, "height": 640})
    assert phone.broken_words() == []
    phone.page.set_viewport_size({"width": 360, "height": 640})
    phone.tap("Keep theirs")
    phone.tap("Edit round 1")
    assert phone.page.locator("#entry-title").bounding_box()["height"] < 50


@pytest.mark.parametrize("size", [(360, 640), (1024, 768)])
def test_the_widest_name_stays_inside_its_box(new_phone, api, size):
    game = api.play(api.start(["W" * 30, "North", "East"]), pile=7)
    phone = new_phone(size).open(game)
    phone.wait_for_the_app()
    assert phone.page.locator(".seats li").first.evaluate("li => li.scrollWidth <= li.clientWidth")
    phone.tap("Edit round 1")
    phone.page.locator("#entry-title").tap()
    phone.assert_nothing_clips()
    phone.open(f"{board_path(game)}/table")
    assert phone.page.locator(".chair").first.bounding_box()["height"] < 100
