"""Sheets that fit two readings are asked about, and a refusal names the real cause."""

import pytest

from scorekeeper.exchange.sheets.answers import Unanswered
from tests.support.commands import failure
from tests.support.exchanging import questions, read, refusal, totals, winners
from tests.support.forms import soup

THREE = "North,East,South\n"
OPEN = {"method": None, "new_game": None}


def weekly(*rows):
    return f"Date,{THREE}" + "".join(f"2026-03-{7 * n + 1:02},{r}\n" for n, r in enumerate(rows))


def options(sheet, **answers):
    with pytest.raises(Unanswered) as raised:
        read(sheet, **OPEN | answers)
    return raised.value.questions[0].options


def results(games):
    return [(game.outcome().winners, game.outcome().totals) for game in games]


CHANGED_TOTALS = THREE + "45,,\n,120,\n110,,\n,,80\n160,,\n,300,\n200,,\n"
PLUS_AND_MINUS = weekly("120,-80,-40", "-60,150,-90", "-10,-30,40")
PLACES = weekly("1,2,3", "2,1,3", "1,3,2", "3,2,1", "2,3,1")
SHUTOUTS = weekly("212,0,95", "0,230,180", "140,0,220")
PAST_500 = f"Round,{THREE}1,0,240,31\n2,66,0,118\n3,25,275,0\n4,190,0,12\n5,80,20,0\n"
TOTAL = "Total,361,535,161\n"
TABLES = f"7.3.26\n{THREE}0,32,15\n48,0,7\n5,61,0\n\n14.3.26\n{THREE}0,12,55\n8,0,27\n"
UNDATED_FINALS = THREE + "320,510,120\n505,210,330\n99,430,460\n"
DUEL = "North,East\n0,87\n45,0\n0,130\n160,0\n0,190\n0,105\n"


@pytest.mark.parametrize(
    "sheet",
    [CHANGED_TOTALS, PLUS_AND_MINUS, PLACES, PAST_500 + TOTAL, TABLES, UNDATED_FINALS, DUEL],
)
def test_each_answer_shows_what_choosing_it_gives(sheet):
    for option in options(sheet):
        try:
            games = read(sheet, **OPEN | option.says).games
        except Unanswered as unanswered:
            first = unanswered.questions[0].options[0]
            assert first.says.keys() == {"new_game"}
            games = first.games
        assert results(games) == results(option.games)


def test_totals_in_the_winners_cell_are_asked_about_unless_a_total_row_adds_them_up():
    assert [each.says["cells"] for each in options(CHANGED_TOTALS)] == ["won", "totals"]
    sheet = f"Round,{THREE}1,120,,\n2,,95,\n3,,,210\n4,160,,\n5,,,305\nTotal,280,95,515\n"
    assert winners(sheet, **OPEN) == [["South"]]


@pytest.mark.parametrize(
    ("sheet", "method", "cells", "right"),
    [
        (PLUS_AND_MINUS, "zero-sum", "scored", "North East South"),
        (PLACES, "places", "places", "North East North South South"),
        (SHUTOUTS, "B-hand", "hands", "East North East"),
    ],
)
def test_one_row_a_night_may_be_one_game_a_night(sheet, method, cells, right):
    assert questions(sheet, method, cells, None) == "What starts a new game?"
    assert winners(sheet, method, cells, "at-breaks") == [[name] for name in right.split()]


def test_dated_rows_with_a_zero_may_be_final_totals():
    assert {"method": "A", "cells": "results"} in [each.says for each in options(SHUTOUTS)]
    assert winners(SHUTOUTS, "A", "results") == [["North"], ["East"], ["South"]]


def test_a_total_row_shows_that_play_went_on_past_the_target(importing):
    asked = failure(importing(PAST_500 + TOTAL, "--method", "B-hand"))
    assert "--new-game only-breaks (South won: South 161, North 361, East 535)" in asked
    assert winners(PAST_500 + TOTAL, "B-hand", new_game="only-breaks") == [["South"]]
    assert winners(PAST_500, "B-hand", new_game=None) == [["North"], []]


def test_nights_that_all_stop_short_are_over_and_the_last_can_grow(importing):
    assert winners(TABLES, "B-hand", new_game=None) == [["South"], ["North"]]
    importing(TABLES, "--method", "B-hand")
    assert "grown, East won" in importing(TABLES + "30,1,0\n").stdout


@pytest.mark.parametrize(
    "sheet",
    [f"Game,{THREE}1,0,5,9\n1,7,0,2\n2,4,1,0\n", TABLES + "0,490,3\n"],
    ids=["on one night", "beside a game that reaches the target"],
)
def test_an_earlier_game_is_not_left_running_unasked(sheet):
    assert questions(sheet, "B-hand", new_game=None) == "What starts a new game?"


NIGHT = f"Date,{THREE}2026-03-06,0,30,9\n,7,0,12\n"
TWO_NIGHTS = NIGHT + "2026-03-13,40,0,5\n,0,8,21\n"


def test_that_the_games_are_over_is_remembered(importing):
    importing(NIGHT, "--method", "B-hand", "--ended")
    assert "new, unfinished" in importing(TWO_NIGHTS, "--not-ended", "--dry-run").stdout
    assert "new, East won" in importing(TWO_NIGHTS).stdout


def test_the_page_shows_the_remembered_tick_and_lets_it_be_taken_away(client, upload):
    def is_ticked(page):
        return soup(page).select_one("[name=ended]").has_attr("checked")

    chosen = {"method": "B-hand", "ended": "y"}
    page = client.press(upload(NIGHT), "Next", chosen)
    client.press(page, "Import")
    page = upload(TWO_NIGHTS)
    assert is_ticked(page)
    page = client.press(page, "Update preview", {"ended": ""})
    assert not is_ticked(page)
    assert not is_ticked(client.press(page, "Update preview"))


@pytest.mark.parametrize("label", ["", "Game "])
def test_a_game_column_may_count_rounds(label):
    sheet = f"Game,{THREE}{label}1,0,34,12\n{label}2,55,0,8\n{label}3,21,47,0\n"
    assert "Is each row a round, or a whole game?" in questions(sheet, **OPEN)
    assert totals(sheet, "B-hand", columns={"Game": "round"}) == [
        {"North": 76, "East": 81, "South": 20}
    ]
    whole = winners(sheet, "B-hand", new_game="at-breaks", columns={"Game": "game"})
    assert whole == [["North"], ["East"], ["South"]]


def test_numbered_final_totals_are_games():
    assert winners(f"Game,{THREE}1,512,230,88\n2,140,305,547\n") == [["North"], ["South"]]


def test_undated_final_totals_are_offered_and_never_assumed():
    assert [each.says for each in options(UNDATED_FINALS, method="A")] == [{"cells": "results"}]
    assert winners(UNDATED_FINALS, "A", "results") == [["East"], ["North"], ["South"]]


def test_two_players_own_hands_are_not_offered_swapped():
    assert totals(DUEL, "B-hand") == [{"North": 205, "East": 512}]


@pytest.mark.parametrize(
    "sheet",
    [
        f"Name,{THREE}Total,76,81,20\nR1,0,34,12\nR2,55,0,8\nR3,21,47,0\n",
        THREE + "0,34,12\n55,0,8\n55,34,20\n21,47,0\n76,81,20\n",
        THREE + "0,34,12\n55,0,8\n21,47,0\nTotal,76,81,20\n",
    ],
    ids=["on top", "after each round", "pushed aside by their label"],
)
def test_sums_in_odd_places_are_no_rounds(sheet):
    assert totals(sheet, "B-hand") == [{"North": 76, "East": 81, "South": 20}]


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        (THREE + "0,-25,-35\n-10,0,-42\n-5,-70,0\n", "plus and minus that add up to 0"),
        (THREE + "500,500,500\n500,460,420\n430,460,300\n380,460,-10\n", "totals that count up"),
        (f"Round,{THREE}1,1st,2nd,3rd\n2,2nd,1st,3rd\n", "Row 2, column B (North): “1st” is"),
        (weekly("III,I,II", ",IIII,I"), "is neither points nor a hand"),
        (weekly("W,L,L", "L,W,L", "W,L,L"), "Row 2, column C (East): This deck has no card “L”"),
        (f"{THREE}0,3,9\n\n{THREE[:-1]},West\n0,2,3,5\n", "Row 4, column D: The names in this row"),
        ("Date,Winner\n2026-03-06,North\n2026-03-06,East\n", "needs a column “Points”"),
    ],
)
def test_a_refusal_names_the_cause(sheet, cause):
    assert cause in refusal(sheet, None)


def test_a_word_that_is_no_score_is_not_taken_apart():
    assert refusal(THREE + "n/a,5,0\n7,0,2\n").endswith("“n/a” is neither points nor a hand.")
