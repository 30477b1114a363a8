import pytest

from tests.support.api import PLAYERS, totals
from tests.support.phone import REFERENCE_CARDS


def stop_listening(phone):
    """The phone hears of nothing until it sends something itself."""
    phone.page.route("**/revision", lambda route: route.abort())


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


def test_two_phones_disagree_about_who_went_out(api, seat):
    game = api.start()
    east, south = seat(game, "East"), seat(game, "South")
    stop_listening(south)
    with east.page.expect_response("**/open-round/*"):
        east.tap("North went out")
    south.tap("West went out")
    south.sees("Another phone says that North went out.")
    south.sees("West went out")
    south.assert_accessible()
    south.tap("Use mine")
    east.sees("West went out")


@pytest.mark.parametrize(("choice", "total"), [("Keep theirs", 10), ("Use mine", 11)])
def test_two_phones_disagree_about_a_hand(api, seat, choice, total):
    game = api.start()
    east = seat(game, "East")
    api.put(game, to="open-round", number=1, out="North", hands={"South": 1})
    east.tap("8")
    api.put(game, to="open-round", number=1, out="North", hands={"East": "7"})
    east.tap("Save hand")
    east.sees("East: 8 (8 points)")
    east.sees("East: 7 (7 points)")
    east.tap(choice, "Enter for West", "2", "Save round")
    east.sees_totals(total, 0, 0, 0)


def test_a_late_hand_is_a_conflict_and_can_correct_the_round(api, seat):
    game = api.start(["North", "East", "South"])
    east = seat(game, "East")
    api.put(game, to="open-round", number=1, out="North")
    east.tap("8")
    api.put(game, to="open-round", number=1, out="North", hands={"East": 7, "South": 1})
    east.sees("Another phone has saved round 1.")
    east.tap("Save hand", "Use mine")
    east.sees_totals(9, 0, 0)
    assert len(api.get(game)["rounds"]) == 1


@pytest.mark.parametrize(
    ("choice", "expected"),
    [("Keep theirs", (0, 9)), ("Use mine", (7, 0)), ("Add mine as round 2", (7, 9))],
)
def test_two_phones_disagree_about_a_round(phone, api, choice, expected):
    game = api.start(PLAYERS[:2])
    phone.open(game).tap("North went out", "7")
    api.play(game, "East", {"North": 9})
    phone.sees("Another phone has saved round 1.")
    phone.tap("Save round", choice)
    phone.sees_totals(*expected)


def test_two_phones_that_enter_the_same_round_record_it_once(phone, api):
    game = api.start(PLAYERS[:2])
    phone.open(game).tap("North went out", "7")
    api.play(game, hands={"East": 7})
    phone.tap("Save round")
    phone.sees("Round 1 is saved already")
    phone.sees_totals(7, 0)


def test_two_phones_correct_the_same_round(phone, api):
    game = api.play(api.start(PLAYERS[:2]), hands={"East": "7"})
    phone.open(game).tap("Edit round 1", "1")
    api.put(game, game["rounds"][0]["id"], version=1, out="North", hands={"East": "skip"})
    phone.tap("Save round")
    phone.sees("East: Skip (20 points)")
    assert totals(api.get(game))["North"] == 20
    phone.tap("Use mine")
    phone.sees_totals(8, 0)


def test_open_boards_follow_changes_and_a_rematch(new_phone, api):
    game = api.start()
    one, other = new_phone().open(game), new_phone().open(game)
    round_id = api.play(game)["rounds"][0]["id"]
    other.sees_totals(164, 0, 0, 0)
    api.delete(game, round_id)
    other.sees_totals(0, 0, 0, 0)
    api.play(game, pile=500)
    one.tap("Rematch")
    one.sees("Round 1")
    other.page.wait_for_url(one.page.url)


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


def test_a_keypad_that_another_phone_closes_swallows_the_tap_on_its_way(api, seat):
    game = api.start(PLAYERS[:3])
    east = seat(game, "East")
    api.put(game, to="open-round", number=1, out="North")
    east.control("2").tap(trial=True)
    east.page.evaluate("""() => new MutationObserver(() => {
      if (entry.hidden) window.hit ??= document.elementFromPoint(180, 200).className;
    }).observe(entry, { attributes: true })""")
    api.put(game, to="open-round", number=1, out="North", hands={"East": 7, "South": 1})
    east.sees_totals(8, 0, 0)
    assert east.page.evaluate("hit") == "shield"


def test_a_round_that_waits_for_nobody_can_be_saved(api, phone):
    game = api.start(PLAYERS[:3], method="B-hand", knockout=True, target=50)
    round_id = api.play(game, hands={"East": 1, "South": 1})["rounds"][0]["id"]
    api.put(game, to="open-round", number=2, out="North", hands={"East": 3})
    api.put(game, round_id, version=1, out="North", hands={"East": 1, "South": 50})
    phone.open(game).tap("Save round")
    phone.sees_totals(0, 4, 50)


def test_at_a_large_table_the_open_round_leaves_the_board_in_view(api, phone):
    game = api.start([*PLAYERS, "Northeast", "Southwest"])
    api.put(game, to="open-round", number=1, out="North")
    phone.open(game).sees("Waiting for East")
    buttons = phone.page.locator("#notices button").all_inner_texts()
    assert buttons == ["Enter for East", "Cancel round"]
