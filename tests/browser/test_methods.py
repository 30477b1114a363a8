"""Entering Count wins, Finishing order, Plus and minus, and rounds that nobody wins."""

from playwright.sync_api import expect

from tests.support.api import PLAYERS, REFERENCE_ORDER, totals


def test_a_win_counts_once_whether_it_is_tapped_twice_or_on_two_phones(phone, new_phone, api):
    game = api.start(method="wins", deck="flip", target=2)
    other = new_phone().open(game)
    other.wait_for_the_app()
    phone.open(game).wait_for_the_app()
    box = phone.control("North went out").bounding_box()
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + 40, box["y"] + 40)
    phone.sees("North won round 1")
    other.sees_totals(1, 0, 0, 0)
    other.tap("North went out")
    other.sees("Round 1 was saved a moment ago, with the same result.")
    phone.tap("East went out", "Undo")
    phone.sees_totals(1, 0, 0, 0)
    other.tap("Save round anyway")
    phone.sees("2 wins · 2 rounds · Count wins")


def test_an_order_is_tapped_taken_back_and_corrected(phone, api, link):
    phone.open(f"{link}new").wait_for_the_app()
    phone.type_names(*PLAYERS)
    phone.choose_method("Finishing order")
    phone.page.get_by_label("Points for each place").fill("3 1 2")
    phone.tap("Start game")
    phone.sees("These awards go both up and down.")
    phone.tap("5, 3, 2, 1", "Start game", "North went out", "East went out", "East went out")
    phone.tap("South went out")
    phone.assert_accessible()
    phone.reload()
    phone.tap("West went out")
    phone.sees_totals(5, 1, 3, 2)
    [game] = api.client.get(api.games).json["games"]
    assert game["rounds"][0]["order"] == REFERENCE_ORDER[:3]
    phone.tap("Edit round 1", "North went out", "Save round")
    phone.sees_totals(1, 1, 5, 3)
    phone.tap("Undo")
    phone.open_menu()
    phone.tap("Nobody won this round", "Save round")
    phone.sees_totals(5, 1, 3, 2)
    api.start()
    phone.open(f"{link}new").wait_for_the_app()
    phone.sees("Same players")
    phone.choose_method("Finishing order")
    expect(phone.page.get_by_label("Points for each place")).to_have_value("5, 3, 2, 1")


def test_plus_and_minus_from_two_phones_and_an_open_round_that_nobody_wins(seat, api):
    game = api.start(PLAYERS[:3], method="zero-sum")
    east, north = seat(game, "East"), seat(game, "North")
    north.tap("North went out", "3", "9", "Save hand")
    east.tap("7", "Skip", "Wild", "Save round")
    north.sees_totals(89, -77, -12)
    north.tap("South went out")
    east.sees("South went out")
    north.page.locator("#entry-title").tap()
    north.tap("Nobody won", "Save round")
    east.sees("Nobody won")
    north.sees_totals(89, -77, -12)
    assert [each["nobody_out"] for each in api.get(game)["rounds"]] == [False, True]
    north.tap("Edit round 2")
    north.page.locator("#entry-title").tap()
    north.tap("East", "1", "Next", "2", "Save round")
    east.sees_totals(88, -74, -14)


def test_everyone_enters_their_own_hand_when_nobody_wins(seat, api):
    game = api.start(PLAYERS[:2], method="B-hand")
    east, north = seat(game, "East"), seat(game, "North")
    north.open_menu()
    north.tap("Nobody won this round", "4", "Save hand")
    east.tap("Wild", "Save round")
    north.sees_totals(4, 50)
    assert totals(api.get(game)) == {"North": 4, "East": 50}


def test_a_half_entered_order_is_offered_after_a_reload(phone, api):
    game = api.start(method="places")
    phone.open(game).tap("North went out", "South went out", "Back")
    phone.reload()
    phone.tap("Continue", "West went out")
    phone.sees_totals(3, 0, 2, 1)
    phone.open_menu()
    phone.tap("Nobody won this round", "East went out", "Back")
    phone.reload()
    phone.tap("Continue", "Save round")
    phone.sees_totals(3, 3, 2, 1)


def test_a_comeback_and_a_margin_are_told_in_wins(phone, api):
    game = api.start(PLAYERS[:2], method="wins", target=3)
    for out in ("East", "East", "North", "North", "North"):
        game = api.play(game, out, {})
    phone.open(game).tap("How it went")
    phone.sees("North won from 2 wins behind")
    phone.sees("North finished 1 win ahead")
