from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from scorekeeper.actions.ending import delete_game
from scorekeeper.actions.merging import merge_players
from scorekeeper.actions.players import edit_player
from scorekeeper.actions.rounds import delete_round
from scorekeeper.exchange.importing import EVERY_GAME, Change, carry_out, plan_import
from scorekeeper.exchange.sheets.answers import Answers
from scorekeeper.exchange.source import Sheet, open_file
from scorekeeper.rules.messages import Refusal
from scorekeeper.store.groups import group_with_key, players_of, writing
from tests.support.exchanging import (
    WON,
    WON_TOTALS,
    at_the_table,
    bring,
    exported,
    fates,
    new_group,
    read,
    stored_games,
    stored_totals,
)
from tests.support.playing import Playing

ADD = {EVERY_GAME: Change.ADD}
THREE = "North,East,South\n"
GROWN = WON + "2025-11-21,0,490,0,\n2025-11-21,0,20,0,\n2025-11-28,7,0,0,\n"
GROWN_TOTALS = [
    WON_TOTALS[0],
    {"North": 0, "East": 510, "South": 18},
    {"North": 7, "East": 0, "South": 0},
]


def player(group, name):
    return next(each for each in players_of(group) if each.name == name)


def test_the_same_sheet_saved_another_way_adds_nothing(group):
    bring(group, WON)
    resaved = WON.replace(",", ";").replace("North", "NORTH").encode("utf-16")
    assert fates(bring(group, resaved)) == ["known", "known"]
    assert stored_totals(group) == WON_TOTALS


def test_a_grown_sheet_adds_only_what_is_new_and_its_older_copy_nothing(group):
    bring(group, WON)
    assert fates(bring(group, GROWN)) == ["known", "grown", "new"]
    assert fates(bring(group, WON)) == ["known", "known"]
    assert stored_totals(group) == GROWN_TOTALS
    assert [game.finished for game in stored_games(group)] == [True, True, False]


def test_an_older_copy_does_not_continue_a_later_game_that_starts_alike(group):
    older = "Date,North,East,South\n2026-03-01,70,0,0\n2026-03-01,0,0,30\n"
    bring(group, older + "2026-03-01,440,0,0\n2026-03-01,70,0,0\n")
    before = stored_totals(group)
    assert fates(bring(group, older)) == ["known"]
    assert stored_totals(group) == before


def test_a_new_column_does_not_make_old_games_new(group):
    bring(group, THREE + "500,0,0\n")
    assert fates(bring(group, "West," + THREE + ",500,0,0\n9,0,0,0\n")) == ["known", "new"]


def test_two_identical_games_in_one_sheet_are_two(group):
    game = "250,0,0\n0,5,0\n250,0,0\n"
    bring(group, THREE + game * 2)
    assert fates(bring(group, THREE + game * 3)) == ["known", "known", "new"]
    assert len(stored_games(group)) == 3


def test_sheets_that_merely_start_alike_are_different_games(group):
    bring(group, THREE + "40,0,0\n0,9,0\n0,7,0\n0,0,2\n")
    assert fates(bring(group, THREE + "40,0,0\n0,0,8\n3,0,0\n5,0,0\n")) == ["new"]


def test_an_unfinished_game_is_not_continued_from_the_middle_of_another_sheet(group):
    bring(group, THREE + "0,1,0\n0,2,0\n0,0,510\n40,0,0\n")
    assert fates(bring(group, THREE + "0,500,0\n40,0,0\n0,0,9\n0,0,7\n")) == ["new", "new"]


def test_the_same_scores_on_another_day_are_asked_about(group):
    bring(group, WON)
    with pytest.raises(Refusal, match="2025-11-14: Its date is now 2024-11-14"):
        bring(group, WON.replace("2025", "2024"))
    assert fates(bring(group, WON.replace("2025", "2024"), changed=ADD)) == ["new", "new"]


def test_corrections_and_deletions_survive_the_next_import(group):
    bring(group, WON)
    first, second = at_the_table(group, 0), at_the_table(group, 1)
    first.correct(first.stored.rounds[1].id, "East", {"North": 60, "South": 6})
    second.do(delete_round, second.stored.rounds[0].id)
    plan = bring(group, GROWN)
    assert [each["East"] for each in stored_totals(group)] == [66, 510, 0]
    assert stored_totals(group)[1]["South"] == 0
    assert "keeps them: game 1." in str(plan.notes[0])


def test_a_round_entered_both_here_and_in_the_sheet_counts_once(group):
    bring(group, WON)
    at_the_table(group, 1).play("East", {"North": 400, "South": 90})
    bring(group, GROWN)
    assert fates(bring(group, GROWN)) == ["known"] * 3
    assert stored_totals(group) == GROWN_TOTALS


def test_rounds_played_on_here_stay_before_the_sheets_new_ones(group):
    bring(group, WON)
    at_the_table(group, 1).play("North", {"East": 1, "South": 2})
    assert "Was played on here" in str(bring(group, GROWN).notes[0])
    assert stored_totals(group)[1] == {"North": 3, "East": 510, "South": 18}


def test_a_game_played_to_its_end_here_takes_no_more_rounds(group):
    bring(group, WON)
    at_the_table(group, 1).play("North", {"East": 500, "South": 2})
    assert "further rounds are left out: game 2." in str(bring(group, GROWN).notes[0])
    assert stored_games(group)[1].round_count == 2


def test_a_deleted_game_comes_back_only_when_asked(group):
    bring(group, WON)
    at_the_table(group, 0).do(delete_game)
    assert fates(bring(group, WON)) == ["deleted", "known"]
    assert fates(bring(group, WON, restore=True)) == ["restored", "known"]
    assert stored_totals(group) == WON_TOTALS


def test_names_corrected_once_hold_for_the_grown_sheet(group):
    bring(group, WON, renames={"North": "East", "East": "Nord"})
    bring(group, GROWN)
    assert stored_totals(group)[2] == {"East": 7, "Nord": 0, "South": 0}


def test_players_since_renamed_or_merged_get_the_new_games(group):
    bring(group, WON)
    Playing(group, players=["Ost", "West"]).do(delete_game)
    edit_player(group, player(group, "North").id, "Nord", 0)
    merge_players(group, player(group, "East").id, player(group, "Ost").id)
    assert fates(bring(group, GROWN)) == ["known", "grown", "new"]
    assert stored_totals(group)[2] == {"Nord": 7, "Ost": 0, "South": 0}
    assert [each.name for each in players_of(group)] == ["Nord", "Ost", "South", "West"]


@pytest.mark.parametrize("also_in_the_app", [True, False])
def test_a_column_renamed_in_the_sheet_doubles_no_game(group, also_in_the_app):
    bring(group, WON)
    if also_in_the_app:
        edit_player(group, player(group, "East").id, "Ost", 0)
    renames = {} if also_in_the_app else {"Ost": "East"}
    sheet = GROWN.replace("East", "Ost")
    assert fates(bring(group, sheet, renames=renames)) == ["known", "grown", "new"]
    assert fates(bring(group, sheet, renames=renames)) == ["known"] * 3
    assert [list(each.values()) for each in stored_totals(group)] == [
        list(each.values()) for each in GROWN_TOTALS
    ]


def test_a_sheet_with_a_renamed_column_is_still_known_after_the_next_rename(group):
    bring(group, WON)
    sheet = GROWN.replace("East", "Ost")
    for old, new in (("East", "Ost"), ("Ost", "Osten")):
        edit_player(group, player(group, old).id, new, 0)
        plan = bring(group, sheet)
    assert fates(plan) == ["known"] * 3


def test_a_former_name_in_another_sheet_is_pointed_out_and_not_guessed_at(group):
    bring(group, WON, renames={"East": "Ost"})
    plan = bring(group, THREE + "0,33,0\n")
    assert stored_totals(group)[-1] == {"North": 0, "East": 33, "South": 0}
    assert "East was the player who is now Ost" in str(plan.notes[-1])


def test_a_sheet_with_formulas_filled_down_grows_like_any_other(group):
    bring(group, THREE + "120,0,0\n" + "120,80,0\n" * 5, cells="totals")
    grown = THREE + "120,0,0\n120,80,0\n" + "120,80,45\n" * 4
    assert fates(bring(group, grown, cells="totals")) == ["grown"]


def test_a_game_whose_first_score_was_corrected_is_known_by_the_game_that_follows(group):
    bring(group, sheet := f"{THREE}510,0,0\n0,5,0\n0,0,7\n0,9,0\n")
    with pytest.raises(Refusal, match="North had 510, and now has 520"):
        bring(group, sheet.replace("510", "520"))


def test_another_sheet_with_the_same_night_and_players_is_pointed_out(group):
    bring(group, sheet := f"Date,{THREE}17.3.25,510,0,0\n")
    assert "is added too: game 1." in str(bring(group, sheet.replace("510", "520")).notes[-1])


def test_the_ids_by_which_a_stored_sheet_is_known_never_change():
    assert read(WON).games[0].rounds[-1].id == "734b3df2-9d28-8921-8044-ba61d56b0607"


def test_two_players_of_one_game_cannot_get_one_name(group):
    with pytest.raises(Refusal, match="North and East sit in the same game"):
        bring(group, WON, renames={"East": "north"})
    assert (stored_games(group), players_of(group)) == ([], [])


def test_a_group_that_has_moved_still_knows_its_sheet(group):
    bring(group, WON)
    moved = new_group()
    bring(moved, exported(group, "json"))
    assert fates(bring(moved, GROWN)) == ["known", "grown", "new"]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_an_export_adds_nothing_to_its_own_group_even_by_way_of_another(group, ending):
    Playing(group).play()
    other, file = new_group(), exported(group, ending)
    bring(other, file)
    edit_player(group, player(group, "North").id, "Nord", 0)
    assert fates(bring(group, file)) == fates(bring(group, exported(other, ending))) == ["known"]
    assert len(players_of(group)) == 4


@pytest.mark.parametrize("ending", ["json", "csv"])
def test_a_later_export_continues_a_game_with_its_late_joiner(group, ending):
    game, other = Playing(group), new_group()
    game.play()
    bring(other, exported(group, ending))
    game.join("Centre", start=30)
    game.becomes("West", "left")
    game.play("Centre", {"North": 1, "East": 2, "South": 3})
    assert fates(bring(other, exported(group, ending))) == ["grown"]
    assert stored_totals(other) == [game.totals]
    assert at_the_table(other, 0).seats == game.seats


def test_the_same_file_sent_twice_at_once_is_stored_once(app, group):
    key, together = group.key, Barrier(2)

    def send(_):
        with app.app_context():
            ours, data = group_with_key(key), WON.encode()
            contents = Sheet(ours, data, open_file(data), Answers()).read()
            together.wait()
            return fates(carry_out(ours, lambda: plan_import(ours, contents, {})))

    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(send, range(2))) == [["known", "known"], ["new", "new"]]


def test_a_player_who_arrives_while_the_import_is_prepared_gets_its_games(group, monkeypatch):
    def overtaken(group):
        Playing(group, players=["north", "West"])
        return writing(group)

    monkeypatch.setattr("scorekeeper.exchange.importing.apply.writing", overtaken)
    bring(group, WON)
    assert [each.name for each in players_of(group)] == ["East", "north", "South", "West"]
    assert stored_totals(group)[0] == {"north": 515, "East": 64, "South": 0}
    assert at_the_table(group, 0).totals == {"north": 515, "East": 64, "South": 0}
