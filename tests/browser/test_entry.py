import re

import pytest
from playwright.sync_api import expect

from tests.support.api import totals


def test_a_missing_hand_blocks_the_save_and_a_zero_is_a_hand(phone, api):
    game = api.start()
    phone.open(game).tap("North went out", "7", "Next")
    phone.pause()
    phone.tap("Next", "5", "Save round")
    phone.sees("The hand of South is missing.")
    assert api.get(game)["rounds"] == []
    phone.tap("0", "Save round")
    phone.sees_totals(12, 0, 0, 0)


def test_switching_the_way_or_who_went_out_keeps_what_was_entered(phone, api):
    phone.open(api.start()).tap("North went out", "7", "7", "Next", "Points", "7", "7")
    phone.sees_sum(14 + 77)
    phone.tap("One pile", "Cards", "Skip")
    phone.sees_sum(111)
    phone.tap("One pile")
    phone.sees_sum(111)
    phone.page.locator("#entry-title").tap()
    phone.assert_accessible()
    phone.tap("West", "1", "Save round")
    phone.sees_totals(0, 0, 0, 112)


def test_a_half_entered_round_survives_reload_and_back(phone, api):
    phone.open(api.start()).tap("North went out", "7", "Next", "Wild")
    phone.reload()
    phone.sees("South · 50 points")
    phone.page.go_back()
    phone.sees("Round 1 is half entered.")
    phone.assert_accessible()
    phone.tap("Discard", "Undo", "North went out", "Next", "1", "Save round")
    phone.sees_totals(58, 0, 0, 0)
    phone.does_not_see("half entered")


def test_more_copies_than_the_deck_holds_is_a_warning_that_one_tap_accepts(phone, api):
    phone.open(api.start()).tap("North went out", "One pile", *["Wild"] * 5, "Save round")
    phone.sees("That is 5 × Wild, and the deck has 4.")
    phone.pause()
    phone.tap("Save round anyway")
    phone.sees_totals(250, 0, 0, 0)


def test_a_round_by_keyboard_alone(new_phone, api):
    laptop = new_phone((1280, 720), has_touch=False, is_mobile=False).open(api.start())
    laptop.control("North went out").press("Enter")
    for key in ("7", "s", "w", "Enter", "3", "8", "Backspace", "9", "Enter", *"df05", "Enter"):
        laptop.page.keyboard.press(key)
    laptop.sees_totals(164, 0, 0, 0)
    expect(laptop.control("North went out")).to_be_focused()


def test_a_whole_game_without_javascript(new_phone, api, link):
    def save(hand):
        phone.page.get_by_role("textbox", name="East").fill(hand)
        phone.tap("Save round")

    phone = new_phone(java_script_enabled=False).open(f"{link}new")
    for seat, name in enumerate(["North", "East"], 1):
        phone.page.get_by_label(f"Player {seat}", exact=True).fill(name)
    phone.tap("Start game")
    for hand in ("7 skip wild", "23"):
        phone.tap("North went out")
        save(hand)
    phone.tap("Edit round 1")
    save("7 skip")
    phone.sees_totals(50, 0)
    phone.tap("Edit round 2", "Delete round")
    phone.page.locator("#menu-button").tap()
    phone.tap("End game now")
    phone.sees("Winner North")
    assert totals(api.client.get(api.games).json["games"][0]) == {"North": 27, "East": 0}
    phone.tap("Rematch")
    phone.sees_totals(0, 0)
    phone.tap("All games")
    phone.sees("North won")


def test_the_points_pad_counts_by_value_through_a_reload_and_by_keyboard(phone, api):
    phone.open(api.start(["North", "East"])).tap("North went out", "Points", "7", "Times", "+20")
    phone.tap("+50", "+50", "+50")
    phone.reload()
    phone.tap("Take back the last", "9", "Plus")
    phone.page.keyboard.type("3*4")
    expect(phone.page.locator(".display")).to_have_text("7 × 20 + 2 × 50 + 9 + 3 × 4")
    phone.tap("Save round")
    phone.sees_totals(261, 0)


def test_digits_are_split_into_cards_and_a_correction_opens_each_hands_pad(phone, api):
    phone.open(api.start(["North", "East", "South"])).tap("North went out", "Skip", "Next")
    phone.tap("Points", "+20", "+50", "7", "5")
    phone.sees("75 counts as one number")
    phone.tap("Make it 7+5", "Save round")
    phone.sees_totals(102, 0, 0)
    phone.tap("Edit round 1")
    expect(phone.control("Cards")).to_have_attribute("aria-pressed", "true")
    phone.tap("South 82 ✓")
    expect(phone.page.locator(".display")).to_have_text("82")


def test_a_big_hand_is_counted_and_stacked_in_sight(phone, api):
    phone.open(api.start()).tap("North went out")
    phone.page.locator(".key").evaluate_all(
        "keys => [...keys, ...keys.slice(5)].forEach((key) => key.click())"
    )
    phone.sees("25 cards · 395")
    for stack in phone.page.locator(".tray .card").all():
        expect(stack).to_be_in_viewport(ratio=1)
    phone.tap("Take back Wild, ×2", "Take back Wild")
    phone.sees("23 cards · 295")


@pytest.mark.parametrize(("method", "expected"), [("A", (32, -10)), ("B-hand", (-25, 17))])
def test_bonuses_help_and_penalties_hurt_under_either_method(phone, api, link, method, expected):
    forgot = {"reason": "Forgot UNO", "points": 10, "helps": False}
    assert api.client.put(f"{link}api/bonuses", json={"bonuses": [forgot]}).status_code == 200
    phone.open(api.start(["North", "East"], method=method))
    phone.tap("North went out", "7", "Bonus or penalty", "Forgot UNO")
    phone.tap("Bonus or penalty", "North", "Add bonus")
    phone.sees("Type the points as a whole number.")
    phone.assert_accessible()
    phone.page.get_by_label("Points").fill("25")
    phone.tap("Add bonus", "Save round")
    phone.sees_totals(*expected)
    phone.sees("Forgot UNO")
    phone.tap("Edit round 1", "Bonus or penalty")
    phone.page.get_by_role("button", name=re.compile("Take back.*Forgot UNO")).tap()
    phone.tap("Back", "Save round")
    phone.sees_totals(expected[0], 0 if method == "A" else 7)


def test_a_groups_own_card_is_a_key_and_buzzes_like_any_other(phone, api, link):
    dragon = {"name": "Dragon", "points": 75}
    api.client.put(f"{link}api/decks/classic/cards/dragon", json=dragon)
    phone.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    phone.open(api.start(["North", "East"])).tap("North went out", "Dragon")
    phone.page.emulate_media(reduced_motion="reduce")
    phone.tap("7", "Save round")
    phone.sees_totals(82, 0)
    assert phone.page.evaluate("buzzes") == 1


def test_an_abandoned_bonus_does_not_come_back_for_another_player(phone, api):
    phone.open(api.start()).tap("North went out", "Bonus or penalty", "West")
    phone.page.get_by_label("Points").fill("25")
    phone.tap("Back", "7", "Next", "Bonus or penalty")
    expect(phone.page.get_by_label("Points")).to_have_value("")
    expect(phone.control("South")).to_have_attribute("aria-pressed", "true")
