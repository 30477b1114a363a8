from datetime import date

import pytest

from tests.support.exchanging import notes, read, refusal, totals

NAMES = "North,East,South\n"
NORTH_WINS = "10,0,0\n20,0,0\n5,0,0\n"
NORTH_35 = [{"North": 35, "East": 0, "South": 0}]
HANDS_TOTALS = {"North": 40, "East": 30, "South": 19}


def test_sums_below_their_label_are_no_round():
    assert totals(NAMES + NORTH_WINS + "Total\n35,0,0\n") == NORTH_35


def test_a_round_below_a_label_without_sums_is_a_round():
    assert totals(NAMES + NORTH_WINS + "Total\n0,8,0\n") == [{"North": 35, "East": 8, "South": 0}]


@pytest.mark.parametrize("header", [NAMES, "North,East,South,Notes\n"])
def test_a_closing_row_labelled_on_the_right_is_no_round_even_if_it_adds_up_wrong(header):
    sheet = header + NORTH_WINS + "36,0,0,Total:\n"
    assert totals(sheet) == NORTH_35
    assert "gives North a sum of 36" in notes(sheet)


@pytest.mark.parametrize("comment", ["total disaster", "Endstand"])
def test_a_last_round_with_a_comment_is_a_round(comment):
    sheet = "North,East,South,Notes\n" + NORTH_WINS + f"0,9,0,{comment}\n"
    assert totals(sheet) == [{"North": 35, "East": 9, "South": 0}]


def test_a_year_between_the_rounds_is_not_the_first_players_points():
    sheet = NAMES + "2024\n10,0,0\n20,0,0\n2025\n0,5,0\n0,0,3\n"
    assert totals(sheet) == [{"North": 30, "East": 5, "South": 3}]
    assert "Row 5 holds no scores" in notes(sheet)


def test_a_running_total_may_reach_a_year():
    sheet = NAMES + "900\n,40\n1700\n2025\n"
    assert totals(sheet, cells="totals", target=5000) == [{"North": 2025, "East": 40, "South": 0}]


@pytest.mark.parametrize(
    ("first", "second"),
    [("06.03.2026", "25.03.2026"), ("2026-03-06", "2026-03-25"), ("06/03/2026", "25/03/2026")],
)
def test_a_date_alone_in_its_row_holds_for_the_rounds_below(first, second):
    games = read(f"{NAMES}{first}\n510,0,0\n{second}\n0,20,0\n").games
    assert [game.started_at.date() for game in games] == [date(2026, 3, 6), date(2026, 3, 25)]


def test_a_date_alone_in_its_row_is_asked_about_like_any_other():
    assert "has two readings" in refusal(f"{NAMES}06/03/2026\n{NORTH_WINS}")


def test_a_repeated_header_may_number_its_game():
    rounds = "1,10,0,20\n2,0,35,5\n3,7,12,0\n"
    assert totals(f"Game 1,{NAMES}{rounds}Game 2,{NAMES}{rounds}") == [HANDS_TOTALS] * 2


@pytest.mark.parametrize("names", ["East,South,North", "West,Centre,North"])
def test_a_second_header_with_other_names_gives_nobody_the_wrong_points(names):
    sheet = f"Round,{NAMES}1,510,,\nSecond night at the lake,{names}\n1,250,,\n"
    assert refusal(sheet).startswith("Row 3, column B (North): The names in this row are not")


def test_a_heading_may_give_both_the_game_and_its_date():
    games = read(f"Runde,{NAMES}Spiel 1 (7.3.25)\n1,90,,\nSpiel 2 – 14.03.2025\n1,,40,\n").games
    assert [game.started_at.date() for game in games] == [date(2025, 3, 7), date(2025, 3, 14)]


def test_a_repeated_header_may_carry_its_date():
    games = read(f"7 March 2025,{NAMES}1,400,,\n2,110,,\n14 March 2025,{NAMES}1,,40,\n").games
    assert [game.started_at.date() for game in games] == [date(2025, 3, 7), date(2025, 3, 14)]


def test_sums_right_below_the_names_are_no_round():
    sheet = f"Round,{NAMES},110,90,0\n1,50,40,0\n2,60,50,0\n"
    assert totals(sheet, "B-hand") == [{"North": 110, "East": 90, "South": 0}]
    assert "Row 2 holds the sums" in notes(sheet, "B-hand")


@pytest.mark.parametrize("closing", [",2,0,0,Siege\n", "Gewonnene Spiele,2,0,0\n"])
def test_a_count_of_wins_is_no_round(closing):
    sheet = f"Spiel,{NAMES}1,0,20,30\n1,15,0,40\n{closing}"
    assert totals(sheet, "B-hand") == [{"North": 15, "East": 20, "South": 70}]


@pytest.mark.parametrize("sums", ["520,0,0", "520,0,0,Final score"])
def test_the_sum_of_a_clean_sweep_is_no_round(sums):
    assert totals(f"{NAMES}200,,\n150,,\n170,,\n{sums}\n,9,\n") == [
        {"North": 520, "East": 0, "South": 0},
        {"North": 0, "East": 9, "South": 0},
    ]


def test_prepared_rows_in_which_nobody_scores_are_no_rounds():
    sheet = NAMES + "0,8,0\n" + "0,0,0\n" * 3
    assert len(read(sheet).games[0].rounds) == 1
    assert "Nobody scores from row 3" in notes(sheet)


@pytest.mark.parametrize("headings", ["{0},{0} gesamt", "{0} Punkte,Summe {0}"])
def test_a_total_beside_each_players_column_is_no_player(headings):
    header = ",".join(map(headings.format, ("North", "East", "South")))
    (game,) = totals(f"{header}\n0,0,40,40,55,55\n30,30,0,40,65,120\n", "B-hand")
    assert list(game.values()) == [30, 40, 120]


@pytest.mark.parametrize("heading", ["Notes", "Dealer"])
def test_a_word_like_a_statistic_among_comments_or_names_drops_no_round(heading):
    sheet = f"North,East,South,{heading}\n120,0,0,\n0,64,0,mean\n0,0,30,Rang\n"
    assert totals(sheet) == [{"North": 120, "East": 64, "South": 30}]


def test_a_closing_remark_on_each_player_is_no_second_table():
    sheet = f"Round,{NAMES}1,35,0,0\nWho brought snacks,Yes,No,No\n"
    assert totals(sheet) == NORTH_35


def test_a_date_among_the_comments_heads_nothing():
    assert totals("North,East,South,Notes\n35,0,0,\n,,,04/10/2026\n") == NORTH_35


def test_a_running_total_that_happens_to_be_the_sum_of_those_above_is_a_round():
    sheet = NAMES + "100,0,0\n200,0,0\n250,0,0\n550,0,0\n"
    assert totals(sheet, cells="totals") == [{"North": 550, "East": 0, "South": 0}]
