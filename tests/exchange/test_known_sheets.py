"""A sheet that comes again: its choices of last time, ended games, changed cells, and Undo."""

import json

import pytest

from scorekeeper.actions.ending import end_game
from scorekeeper.actions.groups import home_group
from tests.support.commands import failure
from tests.support.exchanging import (
    WON,
    at_the_table,
    bring,
    everything,
    exported,
    fates,
    new_group,
    stored_games,
    stored_totals,
)

THREE = "North,East,South\n"
HANDS = THREE + "0,90,41\n64,0,18\n30,240,0\n"
FIRST_NIGHT = f"Date,{THREE}2026-11-06,180,0,0\n,0,120,0\n,30,0,0\n"
SECOND_NIGHT = "2026-11-13,0,0,250\n,0,400,0\n,0,0,260\n"


@pytest.fixture
def group(group):
    """The one that the command imports into."""
    return home_group()


def fates_of(result):
    return [game["import"] for game in json.loads(result.stdout)["games"]]


def test_a_grown_sheet_starts_from_the_method_target_and_roles_of_last_time(importing, group):
    sheet = ",North,East,South,Took\n1,0,90,41,12\n2,64,0,18,7\n3,30,240,0,9\n"
    options = "--method", "B-hand", "--target", 400, "--skip-column", "Took", "--skip-row", 5
    importing(sheet + "Gap,35,271,0\n", *options)
    assert fates_of(importing(sheet + "4,0,80,55,8\nGap,0,316,20\n", "--json")) == ["grown"]
    assert stored_totals(group) == [{"North": 94, "East": 410, "South": 114}]
    assert stored_games(group)[0].finished


def test_a_sheet_that_came_by_way_of_an_archive_keeps_its_method(importing, group):
    elsewhere = new_group()
    bring(elsewhere, HANDS, "B-hand", target=400)
    bring(group, exported(elsewhere, "json"))
    assert fates_of(importing(HANDS + "0,80,55\n", "--json")) == ["grown"]


def test_a_sheet_is_still_known_with_its_first_cell_and_its_total_corrected(importing):
    sheet = "Rd,North,East,South\n1,0,{},41\n2,64,0,18\n3,30,240,0\nTotal,94,{},59\n"
    importing(sheet.format(90, 330), "--method", "B-hand")
    assert "B-hand" in importing(sheet.format(80, 320), "--changed", "replace").stdout


def test_another_sheet_of_the_same_players_starts_afresh(importing):
    importing(HANDS, "--method", "B-hand")
    assert "How did you score?" in failure(importing(THREE + "0,5,9\n7,0,2\n1,1,0\n"))


@pytest.mark.parametrize("dated", [True, False])
def test_a_game_that_was_ended_here_keeps_its_winner_and_the_next_night_is_new(
    importing, group, dated
):
    def undated(sheet):
        return "".join(line.partition(",")[2] for line in sheet.splitlines(keepends=True))

    first, grown = FIRST_NIGHT, FIRST_NIGHT + SECOND_NIGHT
    first, grown = (first, grown) if dated else (undated(first), undated(grown))
    importing(first)
    at_the_table(group, 0).do(end_game)
    assert fates_of(importing(grown, "--json")) == ["known", "new"]
    assert fates_of(importing(grown, "--json")) == ["known", "known"]
    assert stored_totals(group) == [
        {"North": 210, "East": 120, "South": 0},
        {"North": 0, "East": 400, "South": 510},
    ]


def test_the_next_night_is_not_lost_to_a_game_that_was_played_to_its_end_here(group):
    bring(group, FIRST_NIGHT)
    at_the_table(group, 0).play("North", {"East": 300, "South": 1})
    assert fates(bring(group, FIRST_NIGHT + SECOND_NIGHT)) == ["known", "new"]


def test_a_later_file_ends_a_game_that_is_still_running_here(importing, group):
    importing(FIRST_NIGHT)
    assert "updated, North won" in importing(FIRST_NIGHT, "--ended").stdout
    assert [game.finished for game in stored_games(group)] == [True]


CHANGES = {
    "East had 64, and now has 46.": WON.replace("64", "46"),
    "North had 515, and now has 506.": WON.replace("310", "301"),
    "Its date is now 2025-11-07.": WON.replace("11-14", "11-07"),
    "South had 0, and now has 9.": WON.replace("-14,205", "-14,0,0,9,\n2025-11-14,205"),
}


@pytest.mark.parametrize(("said", "sheet"), CHANGES.items(), ids=CHANGES)
@pytest.mark.parametrize(
    ("answer", "fate"), [("replace", "replaced"), ("skip", "skipped"), ("1=add", "new")]
)
def test_a_changed_game_is_replaced_skipped_or_added_as_asked(
    importing, group, said, sheet, answer, fate
):
    importing(WON)
    before, ids = everything(group), [game.id for game in stored_games(group)]
    question = failure(importing(sheet))
    assert f"Game 1 has changed since it was imported. 2025-11-14: {said}" in question
    assert "--changed replace" in question
    assert fates_of(importing(sheet, "--changed", answer, "--json")) == [fate, "known"]
    assert (everything(group) == before) == (fate == "skipped")
    assert ([game.id for game in stored_games(group)] == ids) == (fate != "new")
    assert "Nothing new." in importing(sheet).stdout


def test_a_game_that_only_starts_like_one_from_another_sheet_is_not_asked_about(importing):
    importing(THREE + "0,500,0\n40,0,0\n0,9,0\n0,0,8\n470,0,0\n")
    assert importing(THREE + "0,0,510\n40,0,0\n0,0,90\n0,77,0\n0,0,420\n").exit_code == 0


def test_a_dry_run_shows_the_corrections_that_were_made_here(importing, group):
    importing(FIRST_NIGHT)
    game = at_the_table(group, 0)
    game.correct(game.stored.rounds[0].id, "South", {"North": 400, "East": 90})
    said = importing(FIRST_NIGHT + ",0,0,20\n", "--dry-run").stdout
    assert "grown, South won: South 510, East 120, North 30" in said
