"""What could change a winner is asked about, and each answer gives the right games."""

import pytest

from scorekeeper.store.snapshot import Snapshot
from tests.support.commands import failure
from tests.support.exchanging import (
    bring,
    listed_totals,
    questions,
    stored_games,
    totals,
    winners,
)

THREE = "North,East,South\n"
ROUNDS = "0,90,41\n64,0,18\n30,240,0\n0,180,55\n"
B_HAND = {"North": 94, "East": 510, "South": 114}
MINUTES = "North,East,South,Took\n0,90,41,12\n64,0,18,7\n30,240,0,9\n0,180,55,15\n"
GUEST = "North,East,South,West\n0,150,90,40\n120,0,80,50\n70,250,0,30\n0,60,70,\n50,50,0,\n"
SHORT = {"North": 94, "East": 330, "South": 59}
BEHIND = "0,90,41\n64,0,18\n30,240,0\n35,271,0\n"
TWO_NIGHTS = "Date,North,East,South\n6.3.26,300,0,0\n,0,20,0\n13.3.26,210,0,0\n,0,520,0\n"
B = ("--method", "B-hand")

ASKED = {
    "a column of minutes": (MINUTES, B, "Column D (Took)", "--skip-column Took", [B_HAND]),
    "a player who never goes out": (
        *(MINUTES, B, "Column D (Took)", "--column Took=player"),
        [B_HAND | {"Took": 43}],
    ),
    "minutes beside points won": (
        "North,East,South,Took\n200,0,0,12\n0,75,0,7\n305,0,0,9\n",
        *((), "Column D (Took)", "--skip-column Took"),
        [{"North": 505, "East": 75, "South": 0}],
    ),
    "a labelled summary": (
        f",{THREE}Round 1,0,90,41\nRound 2,64,0,18\nRound 3,30,240,0\nGap,35,271,0\n",
        *(B, "Row 5", "--skip-row 5", [SHORT]),
    ),
    "a summary without a label": (THREE + BEHIND, B, "Row 5", "--skip-row 5", [SHORT]),
    "a guest who went home": (
        *(GUEST, (*B, "--ended"), "Column D (West)", "--column West=guest"),
        [{"North": 240, "East": 510, "South": 240, "West": 120}],
    ),
    "a new night in the middle of a game": (
        *(TWO_NIGHTS, (), "What starts a new game?", "--new-game at-breaks"),
        [{"North": 300, "East": 20, "South": 0}, {"North": 210, "East": 520, "South": 0}],
    ),
    "a total that another method gives": (
        *(f"Rd,{THREE}1,0,90,41\n2,64,0,18\n3,30,240,0\nTotal,94,330,59\n", ()),
        *("How did you score?", "--method B-hand", [SHORT]),
    ),
    "a total that crowns someone else": (
        *(f"Rd,{THREE}1,0,90,41\n2,64,0,18\n3,30,240,0\nTotal,49,330,59\n", B),
        *("Row 5 gives North a sum of 49", "--skip-row 5", [SHORT]),
    ),
    "seat numbers": (
        *(THREE + "0,2,3\n1,0,3\n1,2,0\n", (), "How did you score?", "--method B-seat"),
        [{"North": 2, "East": 4, "South": 6}],
    ),
    "dates without a year": (
        ",6 Mar,13 Mar,20 Mar\nNorth,0,64,30\nEast,90,0,240\nSouth,41,18,0\n",
        *(
            (*B, "--cells", "hands", "--new-game", "at-target"),
            "“6 Mar” has no year",
            "--year 2026",
            [SHORT],
        ),
    ),
    "nights that go back": (
        f"Date,{THREE}13.3.26,0,40,0\n6.3.26,300,0,0\n6.3.26,0,480,0\n6.3.26,210,0,0\n",
        *(("--new-game", "at-target"), "Row 3 was played before", "--order newest-first"),
        [{"North": 510, "East": 480, "South": 0}, {"North": 0, "East": 40, "South": 0}],
    ),
}


@pytest.mark.parametrize(
    ("sheet", "options", "names", "answer", "right"), ASKED.values(), ids=ASKED
)
def test_a_doubt_names_its_place_and_the_option_that_settles_it(
    importing, api, sheet, options, names, answer, right
):
    question = failure(importing(sheet, *options))
    assert names in question
    assert answer.replace("2026", "Y") in question
    assert listed_totals(api) == []
    assert importing(sheet, *options, *answer.split()).exit_code == 0
    assert listed_totals(api) == right
    assert importing(sheet).stdout.count("Nothing new.") == 1


def test_a_guest_cannot_win_and_a_player_with_blanks_can(importing):
    said = importing(GUEST, *B, "--dry-run", "--column", "West=guest").stdout
    assert "North and South won" in said
    assert "West won" in importing(GUEST, *B, "--dry-run", "--column", "D=player").stdout


def test_a_player_of_the_group_is_not_taken_for_minutes(importing, api):
    api.start(["North", "Took"])
    assert "Took won" in importing(MINUTES, *B).stdout


UNASKED = {
    "someone who never goes out and loses": (THREE + "0,90,200\n64,0,180\n0,24,130\n", "B-hand"),
    "a game that ends on its second night": (TWO_NIGHTS.removesuffix(",0,520,0\n"), "A"),
    "a total of the points scored": (f"Rd,{THREE}1,0,9,1\n2,6,0,1\n3,1,1,0\nTotal,10,7,2\n", "A"),
    "a wrong total with the same winner": (THREE + ROUNDS + "95,510,114,Total\n", "B-hand"),
    "a guest who would not have won": (GUEST.replace(",40", ",400"), "B-hand"),
}


@pytest.mark.parametrize(("sheet", "method"), UNASKED.values(), ids=UNASKED)
def test_what_cannot_change_a_winner_is_not_asked(sheet, method):
    assert questions(sheet, method) == ""


def test_times_that_go_back_are_read_from_the_bottom():
    rows = ["21:05,0,0,30", "20:50,300,0,0", "20:30,0,480,0", "20:10,210,0,0"]
    sheet = f"Date,Time,{THREE}" + "".join(f"6.3.26,{row}\n" for row in rows)
    assert (winners(sheet), questions(sheet)) == ([["North"], []], "")


def test_a_game_label_that_comes_a_row_late_still_covers_round_1():
    sheet = f"Game,Round,{THREE},1,300,0,0\n1,2,210,0,0\n,1,0,200,0\n2,2,0,310,0\n"
    assert winners(sheet) == [["North"], ["East"]]


def test_a_second_table_below_a_gap_is_another_game():
    sheet = f"{THREE}0,30,20\n25,0,9\n7,44,0\n\n{THREE}50,0,8\n0,12,30\n35,4,0\n"
    assert (winners(sheet, "B-hand", ended=True), questions(sheet, "B-hand", ended=True)) == (
        [["South"], ["East"]],
        "",
    )


def test_seat_numbers_give_the_seats_and_are_no_hands(group):
    sheet = f"Game,{THREE}1,0,2,3\n1,1,0,3\n2,3,0,1\n2,0,2,1\n2,3,2,0\n"
    bring(group, sheet, "B-seat", ended=True)
    assert totals(sheet, "B-seat")[1] == {"South": 2, "East": 4, "North": 6}
    for game in stored_games(group):
        assert [each.leftovers.hands for each in Snapshot(game).played] == [{}] * game.round_count
        assert "hand" not in game.digest.content["feats"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--skip-column", "Nobody"], "The sheet has no column “Nobody”"),
        (["--column", "North=boss"], "'boss' is not one of"),
        (["--row", "two=round"], "is not of the form N=ROLE"),
        (["--year", "26"], "26 is not in the range"),
    ],
)
def test_a_wrong_answer_is_one_line(importing, options, message):
    assert message in failure(importing(THREE + ROUNDS, *options))
