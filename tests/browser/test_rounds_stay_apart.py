"""A round that is late or incomplete is never mixed with another, doubled or lost."""

import pytest

from tests.support.api import PLAYERS, board_path, player_id, totals

TWO, THREE = PLAYERS[:2], PLAYERS[:3]


def outs(api, game):
    return [each["out"] for each in api.get(game)["rounds"]]


def test_cut_off_phones_take_every_hand_and_their_rounds_arrive_once(api, seat):
    game = api.start(THREE)
    east, south = seat(game, "East"), seat(game, "South")
    with east.offline(), south.offline():
        for phone, rounds in ((east, ("57", "98")), (south, ("75", "89"))):
            phone.sees("No connection.")
            for own, other in rounds:
                phone.tap("North went out")
                phone.sees("No connection: enter every hand here.")
                phone.tap(own, "Next", other, "Save round")
    for phone in (east, south):
        phone.sees_totals(29, 0, 0)
    assert outs(api, game) == ["North", "North"]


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


@pytest.mark.parametrize(
    ("taps", "expected"),
    [
        (["Enter for South", "3", "Save round"], (8, 0, 0)),
        (["Correct it: South went out", "3", "Save round"], (0, 0, 8)),
    ],
)
def test_another_winner_is_asked_about_once_a_hand_is_in(api, seat, taps, expected):
    game = api.start(THREE)
    _south, east, north = (seat(game, name) for name in THREE[::-1])
    north.tap("North went out")
    east.tap("5", "Save hand")
    north.sees("Waiting for South.")
    north.tap("South went out")
    north.sees("Finish round 1 before the next.")
    north.tap(*taps)
    north.sees_totals(*expected)


def test_waiting_rounds_stay_as_played_though_one_has_left_and_another_joined(phone, api):
    game = api.start(THREE, method="B-hand")
    players = f"{api.games}/{game['id']}/players"
    with phone.open(game).offline():
        phone.tap("North went out", "5", "Next", "7", "Save round")
        phone.tap("South went out", "1", "Next", "2", "Save round")
        api.client.post(players, json={"player": "West", "start": 30})
        api.client.put(f"{players}/{player_id(game, 'South')}/presence", json={"presence": "left"})
    phone.sees("1 more round waits behind it.")
    phone.tap("Save as played")
    phone.sees_totals(1, 7, 7, 30)
    assert [each["seats"] for each in api.get(game)["rounds"]] == [THREE, THREE]


def test_a_round_as_played_waits_for_a_newcomers_open_round(phone, api):
    game = api.start(TWO)
    with phone.open(game).offline():
        phone.tap("North went out", "5", "Save round")
        api.client.post(f"{api.games}/{game['id']}/players", json={"player": "South"})
        api.put(game, to="open-round", number=1, out="East", hands={"South": 9})
    phone.tap("Save as played")
    phone.sees("Other phones are entering a round.")
    phone.does_not_see("Add mine")
    api.put(game, to="open-round", number=1, out="East", hands={"North": 1})
    phone.tap("Add mine as round 2")
    phone.sees_totals(5, 10, 0)


def test_a_round_that_the_others_missed_is_added_without_doubling_those_behind(phone, api):
    game = api.start(TWO)
    with phone.open(game).offline():
        for out, card in (("North", "1"), ("East", "2"), ("North", "4"), ("East", "8")):
            phone.tap(f"{out} went out", card, "Save round")
        phone.tap("Waiting: edit round 2", "Skip", "Save round")
        api.play(game, "East", {"North": 2})
        api.play(game, "North", {"East": 4})
    phone.tap("Add mine, skip 2 duplicates")
    phone.sees_totals(5, 30)


def test_a_hand_from_a_phone_that_missed_a_round_can_go_into_the_open_one(api, seat):
    game = api.start(THREE)
    south = seat(game, "South")
    with south.offline():
        south.sees("No connection.")
        south.tap("North went out", "7", "Next", "Back")
        api.play(game, hands={"East": 20, "South": 30})
        api.put(game, to="open-round", number=2, out="North", hands={"East": 5})
    south.tap("Add mine as round 2")
    south.sees_totals(62, 0, 0)


def test_rounds_of_the_rematch_that_waited_in_the_old_game_move_over(new_phone, api):
    game = api.start(TWO, target=50)
    asleep, other = new_phone().open(game), new_phone().open(game)
    with asleep.offline():
        api.play(game, pile=60)
        other.tap("Rematch")
        other.sees("Round 1")
        asleep.tap("East went out", "1", "Save round", "North went out", "2", "Save round")
    asleep.tap("Move to the rematch")
    other.sees_totals(2, 1)
    assert totals(api.get(game)) == {"North": 60, "East": 0}


def test_an_old_invitation_leads_to_the_rematch_and_lets_a_newcomer_in(new_phone, api):
    game = api.play(api.start(TWO, target=50), pile=60)
    host = new_phone().open(game)
    host.tap("Rematch")
    host.sees("Round 1")
    guest = new_phone()
    guest.page.goto(f"{guest.origin}{board_path(game)}#join", wait_until="commit")
    guest.tap("I am new here")
    guest.page.wait_for_url(f"{host.page.url}/table/join")


def test_an_old_invitation_stays_with_its_game_once_the_rematch_is_deleted(phone, api):
    game = api.play(api.start(TWO, target=50), pile=60)
    phone.open(game).tap("Rematch")
    phone.sees("Round 1")
    phone.open_menu()
    phone.tap("Delete game")
    phone.sees("Game deleted")
    phone.open(f"{board_path(game)}#join").sees("Which player are you?")


def test_a_hand_that_was_only_looked_at_leaves_no_half_entered_round(api, seat):
    game = api.start(THREE)
    south, east = seat(game, "South"), seat(game, "East")
    east.tap("North went out", "5", "Save hand", "North went out", "Change my hand", "Back")
    south.sees("5 ✓")
    south.tap("1", "Save round")
    east.sees_totals(6, 0, 0)
    east.does_not_see("half entered")


def test_a_side_chosen_on_one_phone_answers_the_question_on_another(api, seat):
    game = api.start(THREE, deck="flip")
    east = seat(game, "East")
    east.tap("North went out")
    api.put(game, to="open-round", number=1, out="North", side="dark")
    east.tap("Skip Everyone")
    east.sees("East · 30 points")


def test_a_round_taken_back_elsewhere_is_not_still_announced(phone, api):
    game = api.start(TWO)
    phone.open(game)
    round_id = api.play(game, pile=12)["rounds"][0]["id"]
    phone.sees("North scored 12")
    api.delete(game, round_id)
    phone.sees("Round 1 deleted")


def test_the_groups_page_says_where_rounds_are_waiting(phone, api, link):
    phone.open(api.start(TWO)).page.route("**/rounds/*", lambda route: route.abort())
    phone.tap("North went out", "7", "Save round", "East went out", "1", "Save round", "Undo")
    phone.sees("1 round is waiting to be sent.")
    phone.open(link).sees("Rounds are waiting on this phone.")


@pytest.mark.parametrize(("method", "cards"), [("B-seat", []), ("A", ["7"])])
def test_a_round_that_another_phone_has_just_saved_is_pointed_out(phone, api, method, cards):
    game = api.start(TWO, method=method)
    phone.open(game)
    api.play(game, hands={"East": "7"})
    phone.sees("Round 2")
    phone.tap("North went out", *cards, "Save round")
    phone.sees("Another phone has saved the same as round 1.")
    assert outs(api, game) == ["North"]
    phone.pause()
    with phone.page.expect_response("**/rounds/*"):
        phone.tap("Save round anyway")
    assert outs(api, game) == ["North", "North"]


def test_an_overtaken_draft_outlasts_the_next_round(phone, api):
    game = api.start(TWO)
    phone.open(game).tap("North went out", "7", "Wild", "Back")
    api.play(game, "East", pile=3)
    phone.sees("East scored 3")
    phone.tap("East went out", "1", "Save round")
    phone.sees_totals(0, 4)
    phone.sees("Round 1 is half entered.")
    phone.pause()
    phone.tap("Continue")
    phone.page.reload()
    phone.sees("East · 57 points")
    phone.tap("Back", "Discard")
    phone.does_not_see("half entered")


def test_a_draft_that_another_phone_saved_alike_is_not_offered_again(phone, api):
    game = api.start(THREE)
    phone.open(game).tap("North went out", "7", "Back")
    phone.sees("Round 1 is half entered.")
    api.play(game, hands={"East": "7", "South": 12})
    phone.sees_totals(19, 0, 0)
    phone.does_not_see("half entered")
    phone.tap("East went out", "Back")
    phone.sees_totals(19, 0, 0)
    phone.does_not_see("half entered")
