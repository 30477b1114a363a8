"""Several phones enter one round. tests/phone/sync has the cases that need no screen."""

from tests.support.api import PLAYERS, board_path
from tests.support.phone import REFERENCE_CARDS

TWO, THREE = PLAYERS[:2], PLAYERS[:3]


def test_everyone_enters_their_own_hand_in_at_most_six_taps(api, seat):
    game = api.start()
    phones = {name: seat(game, name) for name in PLAYERS}
    phones["West"].tap("North went out", *REFERENCE_CARDS["West"], "Save hand")
    phones["East"].tap(*REFERENCE_CARDS["East"], "Save hand")
    phones["North"].sees("Waiting for South.")
    phones["North"].assert_accessible()
    phones["South"].tap(*REFERENCE_CARDS["South"], "Save round")
    for phone in phones.values():
        phone.sees_totals(164, 0, 0, 0)
        phone.sees("North scored 164")
    assert [phone.taps for phone in phones.values()] == [0, 4, 3, 6]


def test_one_phone_for_the_table_stays_at_13_taps_beside_a_silent_phone(api, seat, new_phone):
    game = api.start()
    east = seat(game, "East")
    table = new_phone().open(game)
    table.enter_reference_round()
    for phone in (table, east):
        phone.sees_totals(164, 0, 0, 0)
    assert table.taps == 13


def test_a_busy_phone_gets_a_banner_and_any_phone_can_cancel(api, seat):
    game = api.play(api.start())
    east, south = seat(game, "East"), seat(game, "South")
    east.tap("Edit round 1", "9")
    south.tap("West went out")
    east.sees("West went out: enter my hand")
    east.sees("East · 86 points")
    east.tap("Back")
    east.sees("Enter my hand")
    east.tap("Cancel round")
    south.sees_totals(164, 0, 0, 0)
    assert api.get(game)["open_round"] is None


def test_own_hands_with_flip_and_teams(api, seat):
    game = api.start(deck="flip", teams=[["North", "South"], ["East", "West"]])
    east, west = seat(game, "East"), seat(game, "West")
    north = seat(game, "North")
    north.tap("North went out", "Dark side")
    east.tap("Skip Everyone", "Save hand")
    north.sees("Waiting for West.")
    west.tap("Wild Draw Color", "Save round")
    north.sees_totals(90, 0, 90, 0)


def test_after_a_cancel_the_next_tap_opens_a_fresh_round_with_the_same_cards(api, seat):
    game = api.start(PLAYERS[:3])
    east, south = seat(game, "East"), seat(game, "South")
    east.tap("South went out", "7", "Back", "Cancel round", "North went out", "Save hand")
    south.tap("1")
    south.sees("Save round")
    south.tap("Save round")
    east.sees_totals(8, 0, 0)


def test_a_phone_mends_its_own_stray_tap_without_a_conflict(api, seat, phone):
    game = api.start(PLAYERS[:3])
    east = seat(game, "East")
    phone.open(game).tap("North went out", "Back")
    east.sees("North went out")
    phone.tap("East went out")
    east.sees("Waiting for North and South.")
    phone.tap("1", "Next", "2", "Save round")
    east.sees_totals(0, 3, 0)


def test_one_pile_takes_in_the_hands_that_were_sent(api, seat):
    north = seat(api.start(), "North")
    north.tap("North went out", "7", "Skip", "Wild", "Next", "One pile", "3", "9", "Save round")
    north.sees_totals(89, 0, 0, 0)


def add_penalty(phone, points):
    phone.tap("Bonus or penalty")
    phone.page.get_by_label("Points").fill(str(points))
    phone.tap("Add penalty")


def share_penalty(api, game, points):
    penalty = {"player": "South", "points": -points, "reason": ""}
    api.put(game, to="open-round", number=1, out="North", hands={"East": 7}, adjustments=[penalty])


def test_a_penalty_that_is_added_beside_another_phones_counts_too(api, seat):
    game = api.start(THREE)
    south = seat(game, "South")
    share_penalty(api, game, 10)
    south.sees("−10")
    add_penalty(south, 20)
    south.tap("3", "Save round")
    south.sees_totals(10, 0, -30)


def test_another_figure_for_a_penalty_that_arrives_later_is_asked_about(api, seat):
    game = api.start(THREE)
    south = seat(game, "South")
    api.put(game, to="open-round", number=1, out="North")
    add_penalty(south, 20)
    share_penalty(api, game, 10)
    south.sees("−10")
    south.tap("3", "Save round")
    south.sees("Another phone entered a different bonus or penalty for South.")
    south.tap("Use mine")
    south.sees_totals(10, 0, -20)


def test_a_round_that_waits_for_nobody_can_be_saved(api, phone):
    game = api.start(PLAYERS[:3], method="B-hand", knockout=True, target=50)
    round_id = api.play(game, hands={"East": 1, "South": 1})["rounds"][0]["id"]
    api.put(game, to="open-round", number=2, out="North", hands={"East": 3})
    api.put(game, round_id, version=1, out="North", hands={"East": 1, "South": 50})
    phone.open(game).tap("Save round")
    phone.sees_totals(0, 4, 50)


def test_a_second_win_never_overwrites_a_hand_of_the_first_unasked(api, seat):
    game = api.start(THREE)
    south, east = seat(game, "South"), seat(game, "East")
    east.tap("North went out", "5", "Save hand", "North went out")
    east.sees("Finish round 1 before the next.")
    east.assert_accessible()
    east.tap("Change my hand", "6")
    east.sees("East · 11 points")
    east.tap("Save hand")
    south.sees("11 ✓")
    south.tap("1", "Save round")
    east.sees_totals(12, 0, 0)


def test_a_side_chosen_on_one_phone_answers_the_question_on_another(api, seat):
    game = api.start(THREE, deck="flip")
    east = seat(game, "East")
    east.tap("North went out")
    api.put(game, to="open-round", number=1, out="North", side="dark")
    east.tap("Skip Everyone")
    east.sees("East · 30 points")


def test_another_winner_is_asked_about_once_a_hand_is_in(api, seat):
    game = api.start(THREE)
    north = seat(game, "North")
    api.put(game, to="open-round", number=1, out="North", hands={"East": "5"})
    north.sees("Waiting for South.")
    north.tap("South went out")
    north.sees("Finish round 1 before the next.")
    north.tap("Correct it: South went out", "3", "Save round")
    north.sees_totals(0, 0, 8)


def test_a_keypad_that_another_phone_closes_swallows_the_tap_on_its_way(api, seat):
    game = api.start(THREE)
    east = seat(game, "East")
    api.put(game, to="open-round", number=1, out="North")
    east.control("2").tap(trial=True)
    east.page.evaluate("""() => new MutationObserver(() => {
      if (!window.entry) window.hit ??= document.elementFromPoint(180, 200).className;
    }).observe(page, { childList: true, subtree: true })""")
    api.put(game, to="open-round", number=1, out="North", hands={"East": 7, "South": 1})
    east.sees_totals(8, 0, 0)
    assert east.page.evaluate("hit") == "shield"


def test_at_a_large_table_the_open_round_leaves_the_board_in_view(api, phone):
    game = api.start([*PLAYERS, "Northeast", "Southwest"])
    api.put(game, to="open-round", number=1, out="North")
    phone.open(game).sees("Waiting for East")
    buttons = phone.page.locator(".notice button").all_inner_texts()
    assert buttons == ["Enter for East", "Cancel round"]


def test_open_boards_follow_changes_and_a_rematch(new_phone, api):
    game = api.start()
    one, other = new_phone().open(game), new_phone().open(game)
    round_id = api.play(game)["rounds"][0]["id"]
    other.sees_totals(164, 0, 0, 0)
    api.delete(game, round_id)
    other.sees("Round 1 deleted")
    api.play(game, pile=500)
    one.tap("Rematch")
    one.sees("Game 2")
    other.page.wait_for_url(one.page.url)


def test_an_old_invitation_leads_to_the_rematch_and_a_newcomer_becomes_that_player(
    seat, phone, api
):
    game = api.start(TWO, target=50)
    north = seat(game, "North")
    api.play(game, pile=60)
    north.tap("Rematch")
    north.sees_totals(0, 0)
    phone.open(f"{board_path(game)}#join").sees("North: on another phone")
    phone.assert_accessible()
    phone.tap("I am new here")
    phone.page.get_by_label("Name").fill("South")
    phone.tap("Add to the game")
    phone.sees("South has joined")
    phone.page.goto(north.page.url)
    north.sees_totals(0, 0, 0)
    north.tap("East went out")
    phone.tap("7", "Save hand")
    north.tap("1", "Save round")
    phone.sees_totals(0, 8, 0)
