import pytest

from scorekeeper.exchange.sheets.answers import Unanswered
from tests.support.exchanging import HANDS, WON, WON_TOTALS, notes, read, refusal, totals

THREE = "North,East,South\n"
TWO = "North,East\n0,35\n12,0\n0,9\n"


def outs(*arguments, **choices):
    return [r.leftovers.out for game in read(*arguments, **choices).games for r in game.rounds]


def offered(sheet):
    with pytest.raises(Unanswered) as raised:
        read(sheet)
    return [option.says["cells"] for option in raised.value.questions[0].options]


def test_points_won_are_cut_into_games_at_the_target():
    games = read(WON).games
    assert totals(WON) == WON_TOTALS
    assert [game.outcome().winners for game in games] == [["north"], []]
    assert games[0].note == "2: all wilds"


def test_another_target_cuts_elsewhere():
    assert [len(game.rounds) for game in read(WON, target=200).games] == [1, 2, 1]


@pytest.mark.parametrize(
    ("method", "expected"),
    [("A", [39, 74, 28]), ("B-hand", [82, 37, 22]), ("B-seat", [2, 4, 6])],
)
def test_hands_are_scored_by_the_method(method, expected):
    assert list(totals(HANDS, method)[0].values()) == expected


def test_typed_hands_keep_their_cards():
    (game,) = read(THREE + '-,"7, skip",rote 3 Joker\n').games
    hands = game.rounds[0].leftovers.hands
    assert (hands["east"].cards, hands["south"].cards) == (("7", "skip"), ("3", "wild"))


def test_running_totals_start_again_after_the_target():
    sheet = THREE + "300,0,0\n300,40,0\n510,40,0\n0,0,25\n0,60,25\n"
    assert [list(each.values()) for each in totals(sheet, cells="totals")] == [
        [510, 40, 0],
        [0, 60, 25],
    ]


def test_running_totals_that_go_on_past_the_target_are_one_game():
    assert totals(THREE + "510,0,0\n510,40,0\n510,40,7\n") == [
        {"North": 510, "East": 40, "South": 7}
    ]


def test_running_totals_under_b_show_who_went_out():
    sheet = THREE + "0,10,20\n5,10,50\n45,11,50\n"
    assert outs(sheet, "B-hand") == ["north", "east", "south"]
    assert totals(sheet, "B-hand") == [{"North": 45, "East": 11, "South": 50}]


def test_running_totals_may_leave_unchanged_cells_blank():
    sheet = THREE + "30,,\n,40,\n55,,\n"
    assert totals(sheet, cells="totals") == [{"North": 55, "East": 40, "South": 0}]


@pytest.mark.parametrize(
    "rows", ["30,,\n,40,\n55,,\n,90,\n70,,\n,120,\n99,,\n", "11,,\n34,,\n,17,\n,,5\n"]
)
def test_changed_totals_alone_are_not_taken_for_points_won(rows):
    assert offered(THREE + rows) == ["won", "totals"]


def test_a_falling_total_is_refused_at_its_cell():
    sheet = THREE + "90,0,0\n90,30,0\n19,30,0\n"
    assert refusal(sheet, cells="totals").startswith(
        "Row 4, column A (North): The total falls by 71"
    )


def test_seat_totals_must_rise_by_the_seat_number():
    assert totals(THREE + "0,2,3\n1,2,6\n2,4,6\n", "B-seat") == [
        {"North": 2, "East": 4, "South": 6}
    ]
    assert "(South): The totals do not rise by the numbers" in refusal(
        THREE + "0,2,9\n", "B-seat", "totals"
    )


def test_seat_numbers_are_cut_after_ten_rounds():
    games = read(THREE + "0,5,9\n7,0,2\n" * 6, "B-seat").games
    assert [len(game.rounds) for game in games] == [10, 2]


def test_two_players_are_asked_about():
    assert offered(TWO) == ["won", "hands"]
    assert totals(TWO, cells="won") == [{"North": 12, "East": 44}]
    assert totals(TWO, cells="hands") == [{"North": 44, "East": 12}]
    assert totals(TWO, "B-hand", "won") == [{"North": 44, "East": 12}]


def test_two_players_of_whom_one_wins_ever_more_are_asked_about():
    assert offered("North,East\n0,9\n0,12\n0,35\n") == ["won", "hands", "totals"]


def test_two_players_beside_an_empty_column_are_still_two():
    assert offered(THREE + "0,35,\n12,0,\n0,9,\n") == ["won", "hands"]


def test_a_sheet_that_fits_two_readings_is_asked_about():
    assert offered(THREE + "10,0,0\n20,0,0\n35,0,0\n") == ["won", "totals"]


def test_a_sheet_that_fits_no_reading_names_the_row_that_the_nearest_one_fails_at():
    message = refusal(THREE + "0,3,9\n5,6,7\n8,0,1\n", None)
    assert message.startswith("Row 3, column A (North): Everyone scores in this row")
    assert "closest to: Leftover hands" in message


def test_points_won_cannot_give_three_players_their_own_hands():
    assert "do not show each player’s hand" in refusal(WON, "B-hand")


def test_two_zeros_are_unknown_where_the_points_are_the_same_either_way():
    assert outs(HANDS + "4;0;0;5\n", "B-hand")[-1] is None
    assert outs(WON + "2025-11-21,0,0,0\n")[-1] is None


@pytest.mark.parametrize("method", ["A", "B-seat"])
def test_two_zeros_are_asked_about_where_the_points_differ(method):
    sheet = HANDS + "4;0;0;5\n"
    assert "Who went out in row 5?" in refusal(sheet, method)
    assert outs(sheet, method, outs={5: "süd"})[-1] == "süd"
    assert "West cannot be the one" in refusal(sheet, method, outs={5: "West"})


def test_a_went_out_column_answers_the_question():
    assert outs("North,East,South,Went out\n0,0,5,East\n3,4,0,South\n") == ["east", "south"]


def test_a_game_column_cuts_whatever_the_target():
    sheet = "Game," + THREE + "1,600,0,0\n,0,5,0\n2,0,0,9\nCup,0,8,0\n"
    games = read(sheet).games
    assert [(len(g.rounds), g.title, g.outcome().finished) for g in games] == [
        (2, "", True),
        (1, "", False),
        (1, "Cup", False),
    ]
    assert all(game.outcome().finished for game in read(sheet, ended=True).games)


def test_more_than_sixteen_at_one_table_are_refused():
    sheet = ",".join(f"P{n}" for n in range(17)) + "\n5" + ",0" * 16
    assert "has 17 players" in refusal(sheet)


def test_a_sheet_that_counts_down_is_read_from_the_bottom():
    assert outs("Round," + THREE + "3,9,0,0\n2,0,5,0\n1,0,0,4\n") == ["south", "east", "north"]


def test_two_nights_that_both_have_a_game_1_are_two_games():
    sheet = "Date,Game," + THREE + "7.3.25,1,510,,\n,,,9,\n14.3.25,1,,530,\n,2,,,7\n"
    assert [list(each.values()) for each in totals(sheet, cells="won")] == [
        [510, 9, 0],
        [0, 530, 0],
        [0, 0, 7],
    ]


@pytest.mark.parametrize("wrong_sums", ["500,90,", "320,90,0"])
def test_an_empty_column_does_not_turn_points_won_with_a_slip_into_hands(wrong_sums):
    sheet = THREE + f"200,,\n,90,\n120,,\n190,,\n{wrong_sums}\n"
    assert "Row 6, column B (East): A second player scores" in refusal(sheet)


def test_an_empty_column_does_not_turn_totals_with_a_slip_into_hands():
    rows = "0,40,55\n30,40,120\n95,110,120\n95,160,180\n140,150,230\n"
    message = refusal("North,East,South,West\n" + rows, "B-hand")
    assert "Row 6, column B (East): The total falls by 10" in message


def test_a_blank_for_someone_who_goes_out_every_time_is_still_hands():
    players = {"East": "player", "South": "player"}
    assert totals(THREE + ",5,9\n,12,3\n,4,20\n", columns=players) == [
        {"North": 53, "East": 0, "South": 0}
    ]


def test_a_slip_in_points_won_is_named_instead_of_asking_who_went_out():
    message = refusal(THREE + "200,0,0\n0,90,0\n120,35,0\n0,0,60\n")
    assert message.startswith("Row 4, column B (East): A second player scores")
    assert "closest to: Points won" in message


def test_changed_totals_alone_that_reach_the_target_are_asked_about():
    sheet = THREE + "120,,\n,80,\n260,,\n410,,\n530,,\n"
    assert offered(sheet) == ["won", "totals"]


def test_a_cell_that_is_no_score_is_quoted_whole():
    assert "“n/a” is neither points nor a hand" in refusal(THREE + "0,5,9\n7,0,2\n0,n/a,9\n")


def test_two_players_beside_a_blank_column_get_a_note():
    sheet = THREE + "27,,\n,9,\n4,,\n"
    assert "could also hold: Leftover hands" in notes(sheet)
    assert notes(sheet, cells="won") == ""
