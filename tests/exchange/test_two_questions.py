"""How the table scored, and what starts a game: asked where it matters, and asked once."""

import json
from pathlib import Path

import pytest

from scorekeeper.actions.groups import home_group
from scorekeeper.store.database import db, transaction
from scorekeeper.store.imports import Import
from tests.support.commands import failure
from tests.support.exchanging import (
    listed_totals,
    questions,
    read,
    refusal,
    totals,
    winners,
    workbook,
)

THREE = "North,East,South\n"
HANDS = [(0, 210, 44), (37, 0, 12), (58, 150, 0), (0, 160, 71)]
ROUNDS = "".join(",".join(map(str, row)) + "\n" for row in HANDS)
OWN_HAND = [{"North": 95, "East": 520, "South": 127}]
NIGHTS = [
    "06.03.2026,1,0,33,21\n,2,48,0,9\n,3,0,70,5\n,Total,48,103,35\n",
    "13.03.2026,1,19,0,64\n,2,27,8,0\n,Total,46,8,64\n",
    "20.03.2026,1,0,12,90\n,2,0,51,3\n,3,14,6,0\n,Total,14,69,93\n",
]
NIGHT_TOTALS = [[48, 103, 35], [46, 8, 64], [14, 69, 93]]
B = ("--method", "B-hand")


def nights(count):
    return f"Date,Round,{THREE}" + "\n".join(NIGHTS[:count])


def figures(games):
    return [[game[name] for name in ("North", "East", "South")] for game in games]


def imported(result):
    games = json.loads(result.stdout)["games"]
    return [(game["import"], game["winners"]) for game in games]


def test_the_method_is_asked_and_each_answer_shows_its_games(importing, api):
    asked = failure(importing(THREE + ROUNDS))
    assert "How did you score? Use --method A (unfinished: North 485, South 208, East 49)" in asked
    assert "--method B-hand (North won: North 95, South 127, East 520)" in asked
    assert listed_totals(api) == []
    importing(THREE + ROUNDS, *B)
    assert listed_totals(api) == OWN_HAND
    assert "Nothing new." in importing(THREE + ROUNDS).stdout


@pytest.mark.parametrize(
    ("rows", "method", "right"),
    [
        ("120,0,0\n0,0,45\n30,0,0\n", "A", [150, 0, 45]),
        ("90,0,0\n90,0,45\n90,30,45\n140,30,45\n", "A", [140, 30, 45]),
        ("60,(20),-4.0E+01\n-5,35,-30\n−11,−9,+20\n", "zero-sum", [44, 6, -50]),
        ("60,-20,-40\n55,15,-70\n44,6,-50\n", "zero-sum", [44, 6, -50]),
    ],
)
def test_the_only_method_that_fits_is_not_asked_for(rows, method, right):
    assert read(THREE + rows, None).way.method == method
    assert figures(totals(THREE + rows, None)) == [right]


def test_what_starts_a_game_is_asked_once_and_holds_for_the_grown_sheet(importing, api):
    asked = failure(importing(nights(2), *B))
    assert asked.count("What starts a new game?") == 1
    assert "--new-game at-breaks (South won: South 35, North 48, East 103; East won" in asked
    assert "--new-game at-target (unfinished: North 94, South 99, East 111)" in asked
    importing(nights(2), *B, "--new-game", "at-breaks")
    assert imported(importing(nights(3), "--json")) == [
        ("known", ["South"]),
        ("known", ["East"]),
        ("new", ["North"]),
    ]
    assert figures(listed_totals(api)) == NIGHT_TOTALS


def test_a_night_that_grows_extends_its_game(importing):
    started = nights(2) + "\n20.03.2026,1,9,0,90\n"
    importing(started, *B, "--new-game", "at-breaks")
    assert imported(importing(started + ",2,0,51,3\n", "--json"))[-1] == ("grown", ["North"])


@pytest.mark.parametrize(
    "sheet",
    [
        f"Date,{THREE}6.3.26,0,5,9\n,7,0,2\n13.3.26,4,1,0\n",
        f"Round,{THREE}1,0,5,9\n2,7,0,2\n1,4,1,0\n",
        f",{THREE},0,5,9\n,7,0,2\nTotal,7,5,11\n,4,1,0\n",
        f"{THREE}0,5,9\n7,0,2\n\n4,1,0\n",
    ],
    ids=["a new date", "round 1 again", "a Total row", "a gap"],
)
def test_each_kind_of_break(sheet):
    assert questions(sheet, "B-hand", new_game=None) == "What starts a new game?"
    assert winners(sheet, "B-hand", new_game="at-breaks") == [["East"], ["South"]]
    assert winners(sheet, "B-hand", new_game="at-target") == [[]]


def test_breaks_that_fall_at_the_target_need_no_answer():
    assert totals(f"{THREE}{ROUNDS}\n{ROUNDS}", "B-hand", new_game=None) == OWN_HAND * 2


def test_the_target_also_ends_a_game_between_two_breaks():
    sheet = THREE + ROUNDS + "9,0,4\n"
    assert winners(sheet, "B-hand", new_game="at-breaks") == [["North"], ["East"]]


def test_a_row_set_by_hand_counts_before_the_answer(importing, api):
    importing(nights(3), *B, "--new-game", "at-breaks", "--row", "7=same-game")
    assert figures(listed_totals(api)) == [[94, 111, 99], NIGHT_TOTALS[2]]


def test_a_year_of_nights_is_one_question(importing):
    sheet = f"Date,{THREE}" + "".join(f"{day}.3.26,0,5,9\n,{day},0,2\n" for day in range(1, 31))
    asked = failure(importing(sheet, *B))
    assert ("30 games:" in asked, "more to follow" in asked) == (True, False)


def test_a_corrected_answer_replaces_all_that_the_sheet_brought(importing, api):
    importing(nights(3), *B, "--new-game", "at-breaks")
    assert "Removed 3 games" in importing(nights(3), "--new-game", "at-target").stdout
    assert figures(listed_totals(api)) == [[108, 180, 192]]


def test_a_tally_that_only_looks_like_another_removes_none_of_its_games(importing, api):
    tally = f"Date,{THREE}" + "6.3.{0},1,0,0\n,0,1,0\n13.3.{0},0,0,1\n,0,0,1\n"
    importing(tally.format(25), "--method", "wins", "--new-game", "at-breaks")
    before = listed_totals(api)
    importing(tally.format(26), "--method", "wins", "--new-game", "at-target")
    assert listed_totals(api)[:2] == before != []


SAME_GAME = {
    "words for going out": THREE + "out,210,44\n37,Won,12\n58,150,UNO!\nW,160,71\n",
    "a table beside it": "North,East,South,,Name,Games\n0,210,44,,South,4\n37,0,12,,East,9\n"
    "58,150,0,,Total,13\n0,160,71\n,,,,Best,44\n",
    "a table on its left": "Name,Won,,North,East,South\nEast,3,,0,210,44\nNorth,1,,37,0,12\n"
    ",,,58,150,0\n,,,0,160,71\n",
    "the names once more beside it": "North,East,South,,North,East,South\n0,210,44,,95,520,127\n"
    "37,0,12\n58,150,0\n0,160,71\n",
    "a score and a total for each": "Rd,North,,East,,South,\n,Points,Sum,Points,Sum,Points,Sum\n"
    "1,0,0,210,210,44,44\n2,37,37,0,210,12,56\n3,58,95,150,360,0,56\n4,0,95,160,520,71,127\n",
    "a line for each player": "UNO\nNorth: 0, 37, 58, 0\nEast: 210, 0, 150, 160\nSouth 44 12 0 71",
    "running totals": THREE + "0,210,44\n37,210,56\n95,360,56\n95,520,127\n",
}


@pytest.mark.parametrize("sheet", SAME_GAME.values(), ids=SAME_GAME)
def test_family_habits_give_the_same_game(sheet):
    assert totals(sheet, "B-hand", new_game=None) == OWN_HAND


def test_a_player_may_be_called_w():
    assert totals("N,E,W\nW,5,9\n7,3,W\n", "B-hand") == [{"N": 7, "E": 8, "W": 9}]


def days(file, **answers):
    return [str(game.started_at.date()) for game in read(file, "B-hand", **answers).games]


@pytest.mark.parametrize(
    "title", ["Cards on {}.03.2026", "UNO, Friday {} March 2026", "2026-03-{:02} at the lake"]
)
def test_a_date_in_a_title_counts_above_every_table(title):
    table = f"Round,{THREE}1,0,5,9\n2,7,0,2\n"
    sheet = f'"{title.format(6)}"\n{table}\n"{title.format(13)}"\n{table}'
    assert days(sheet, new_game=None) == ["2026-03-06", "2026-03-13"]


def test_the_day_of_printing_dates_no_game():
    assert read(f"# Exported: 2026-03-06\n{THREE}{ROUNDS}").games[0].dating == "unknown"


def test_a_title_may_have_a_remark_beside_it():
    sheet = f"Rd,{THREE[:-1]},Place\nCards 6.3.26,,,,home\n1,0,5,9\nCards 13.3.26,,,,away\n1,7,0,2"
    assert days(sheet, new_game="at-breaks") == ["2026-03-06", "2026-03-13"]


def test_a_date_in_a_worksheets_name_counts_unless_the_rows_have_their_own():
    names = ["North", "East", "South"]
    assert days(workbook([names, *HANDS], first="UNO 6.3.2026")) == ["2026-03-06"]
    dated = [["Date", *names], ["1.2.2026", 0, 5, 9]]
    assert days(workbook(dated, first="UNO 6.3.2026")) == ["2026-02-01"]


def test_a_tally_counts_wins_and_leaves_out_who_was_away():
    sheet = "Date,North,East,South\n6.3.26,1,0,\n,0,1,\n,0,1,\n13.3.26,0,0,1\n"
    assert totals(sheet, "wins", new_game="at-breaks") == [
        {"North": 1, "East": 2},
        {"North": 0, "East": 0, "South": 1},
    ]


@pytest.mark.parametrize(
    ("rows", "cells", "awards", "right"),
    [
        ("2,1,0\n0,2,1\n2,0,1\n", None, None, "North"),
        ("5,3,2\n2,5,3\n3,5,2\n", None, (5, 3, 2), "East"),
        ("3,-1,-1\n-1,-1,3\n-1,-1,3\n", None, (3, -1, -1), "South"),
        ("1,2,3\n1,3,2\n2,3,1\n", "places", (1, 2, 3), "North"),
        ("1,2,3\n1,3,2\n2,3,1\n", "scored", (3, 2, 1), "East"),
    ],
)
def test_a_finishing_order_takes_its_awards_from_the_cells(rows, cells, awards, right):
    (game,) = read(THREE + rows, "places", cells, ended=True).games
    assert (game.setup.awards, game.outcome().winners) == (awards, [right.lower()])
    assert [list(each.values()) for each in game.outcome().points] == [
        list(map(int, row.split(","))) for row in rows.split()
    ]


def test_one_two_three_may_be_places_or_points():
    assert questions(THREE + "1,2,3\n1,3,2\n", "places") == "What do the cells hold?"


def test_a_night_of_plus_and_minus_is_not_cut_after_five_rounds_unasked():
    sheet = THREE + "60,-20,-40\n-5,35,-30\n" * 4
    assert questions(sheet, None, new_game=None) == "What starts a new game?"
    assert figures(totals(sheet, None, new_game="at-breaks")) == [[220, 60, -280]]


FINALS = "Date,North,East,South,West\n6.3.26,520,310,95,\n13.3.26,205,180,,530\n"


def test_final_totals_become_past_games_and_the_sheet_can_grow(importing, api):
    assert "How did you score?" in failure(importing(FINALS))
    importing(FINALS, "--method", "A")
    assert imported(importing(FINALS + "20.3.26,70,501,12,\n", "--json")) == [
        ("known", ["North"]),
        ("known", ["West"]),
        ("new", ["East"]),
    ]
    assert listed_totals(api)[1] == {"West": 530, "North": 205, "East": 180}
    assert [game.rounds for game in read(FINALS).games] == [[], []]


@pytest.mark.parametrize(
    ("rows", "method", "right"),
    [
        ("6.3.26,62,96,56\n13.3.26,90,36,77\n", "B-hand", [["South"], ["East"]]),
        ("6.3.26,3,0,2\n13.3.26,0,1,4\n", "wins", [["North"], ["South"]]),
        ("6.3.26,30,15,-45\n13.3.26,-90,40,50\n", "zero-sum", [["North"], ["South"]]),
    ],
)
def test_totals_of_nights_short_of_the_target_are_past_games(rows, method, right):
    assert winners(f"Date,{THREE}{rows}", method, new_game=None) == right


def test_rows_that_may_be_rounds_or_whole_games_are_asked_about():
    assert questions(f"{THREE}510,200,0\n0,520,64\n") == "What do the cells hold?"


@pytest.mark.parametrize(
    "sheet",
    [
        THREE + "n/a,5,9\n7,0,2\n",
        THREE + "n/a,0,n/a\n7,0,2\n",
        THREE + "n/a,,\n7,,\n,9,\n",
        THREE + "n/a,x,-\n7,0,2\n",
        "North,East\nn/a,5\n7,0\n",
        f"Round,{THREE}1,n/a,n/a,n/a\n2,7,0,2\n",
        f"Date,{THREE}6 March 2026,n/a,skip,0\n,7,0,2\n",
    ],
)
def test_a_first_cell_that_is_no_score_is_named(sheet):
    assert "(North): “n/a” is neither points nor a hand" in refusal(sheet)


def test_cells_that_fit_another_method_say_so():
    assert refusal(SAME_GAME["running totals"], "A").startswith(
        "The cells do not fit the method Winner takes all (A), but they fit Own hand (B)."
    )


def test_the_answers_that_the_first_release_remembered_still_hold(importing, group):
    memory = json.loads(Path(__file__).with_name("sheet-memory-0006.json").read_text("utf-8"))
    with transaction():
        db.session.add(Import(group_id=home_group().id, game_count=2, changes={}, sheet=memory))
    sheet = "Date,North,East,South,Took\n06/03/2026,0,90,41,12\n,64,0,18,7\n,0,0,30,9\n"
    sheet += "09/03/2026,30,240,0,15\n,0,18,55,8\n,99,40,0,11\nGap,1,2,0,\n"
    assert importing(sheet).stdout.splitlines()[1:3] == [
        "  2026-03-06, new, unfinished: North 131, East 112, South 0",
        "  2026-03-09, new, South won: South 409, North 73, East 0",
    ]


def test_an_export_keeps_each_games_method_and_a_blank_added_by_hand_went_out():
    sheet = "Game,Date,Round,Method,Went out,North,East,South,Winner,Title\n"
    sheet += "1,2026-03-06,1,A,North,70,0,,,\n2,2026-03-06,1,zero-sum,East,-5,35,-10,,\n"
    sheet += "3,2026-03-13,1,B-hand,,,5,9\n3,,2,,,7,,2\n"
    assert totals(sheet, None) == [
        {"North": 70, "East": 0},
        {"North": -5, "East": 35, "South": -10},
        {"North": 7, "East": 5, "South": 11},
    ]
