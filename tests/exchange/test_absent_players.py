import pytest

from scorekeeper.exchange.sheets.answers import Role
from tests.support.exchanging import bring, notes, questions, stored_games, totals, winners

THREE = "North,East,South\n"
FOUR = "North,East,South,West\n"
WEST_LEAVES = FOUR + "0,200,50,8\n9,0,40,9\n60,100,0,-\n0,90,60,-\n7,0,90,-\n"


def test_someone_who_stays_blank_under_b_does_not_win_by_absence():
    sheet = "Game,North,East,South,West\n1,0,5,9,\n1,7,0,2,\n2,4,3,0,8\n"
    assert [list(each) for each in totals(sheet, "B-hand")] == [
        ["North", "East", "South"],
        ["North", "East", "South", "West"],
    ]
    assert "West counts as not playing" in notes(sheet, "B-hand")


def test_blanks_for_going_out_are_told_from_blanks_for_absence():
    sheet = "North,East,South,West\n,5,9,\n,1,2,\n,6,3,\n4,,7,\n"
    assert totals(sheet, columns={"South": "player"}) == [{"North": 26, "East": 11, "South": 0}]


def test_someone_who_never_won_stays_in_the_game():
    assert totals(THREE + "40,,\n,9,\n") == [{"North": 40, "East": 9, "South": 0}]


@pytest.mark.parametrize(("first", "second"), [("7.3.25", "14.3.25"), ("", "")])
def test_of_two_guests_who_take_turns_the_absent_one_never_wins(first, second):
    sheet = f"""Date,North,East,South,West
{first},,120,250,
,90,,140,
,60,130,,
,,110,160,
{second},130,250,,
,,160,,40
,140,,,60
,,110,,30
"""
    answers = {"columns": {"West": "player"}}
    assert winners(sheet, "B-hand", **answers) == [["North"], ["West"]]
    assert totals(sheet, "B-hand", **answers)[1]["West"] == 130


def test_someone_who_leaves_early_cannot_win():
    assert winners(WEST_LEAVES + "0,150,20,-\n", "B-hand") == [["North"]]


def test_someone_who_is_back_in_the_grown_sheet_can_win_again(group):
    bring(group, WEST_LEAVES, "B-hand")
    bring(group, WEST_LEAVES + "0,150,20,5\n", "B-hand", columns={"West": "player"})
    (game,) = stored_games(group)
    assert [each.player.name for each in game.participants if each.won] == ["West"]


def test_a_lead_that_comes_from_joining_late_is_pointed_out():
    sheet = FOUR + "0,20,50,\n90,0,40,\n60,30,0,\n0,10,60,5\n"
    assert "West is ahead in the game from row 2, but missed" in notes(sheet, "B-hand")


def test_a_guest_may_go_out_in_the_only_round_that_they_play():
    sheet = FOUR + "0,28,36,\n65,69,0,\n39,0,7,\n27,0,137,\n16,24,98,0\n"
    assert totals(sheet)[0]["West"] == 138


LEFT_WITH_ZEROS = ["0,40,30,9", "50,20,10,0", "30,90,0,8", "0,10,70,0", "5,60,0,0"]


@pytest.mark.parametrize("rounds", [LEFT_WITH_ZEROS, LEFT_WITH_ZEROS[::-1]])
def test_a_guest_whose_missed_rounds_are_written_as_0_does_not_win_unasked(rounds):
    sheet = "\n".join(["North,East,South,West", *rounds])
    assert "Column D (West) would win" in questions(sheet, "B-hand", ended=True)
    for role, winner in ((Role.GUEST, "North"), (Role.PLAYER, "West")):
        answered = {"ended": True, "columns": {"West": role}}
        assert questions(sheet, "B-hand", **answered) == ""
        assert winners(sheet, "B-hand", **answered) == [[winner]]


def test_a_winner_who_once_held_a_0_card_is_no_guest():
    sheet = "\n".join(["North,East,South,West", *LEFT_WITH_ZEROS[:-1]])
    assert questions(sheet, "B-hand", ended=True) == ""
