"""Undo takes back what an import did, and never what was done since."""

from dataclasses import replace
from datetime import date

import pytest

from scorekeeper.actions.groups import rename_group
from scorekeeper.actions.house_rules import save_bonus
from scorekeeper.actions.players import edit_player, set_retired
from scorekeeper.actions.seasons import SeasonPlan, add_season, change_season
from scorekeeper.actions.starting import rematch
from scorekeeper.actions.table import choose_dealer
from scorekeeper.exchange.importing import EVERY_GAME, Change, last_import, undo_import
from scorekeeper.rules.bonuses import SavedBonus
from scorekeeper.store.groups import players_of
from scorekeeper.store.seasons import seasons_of
from tests.support.commands import failure, run_on
from tests.support.exchanging import (
    WON,
    at_the_table,
    bring,
    everything,
    exported,
    fates,
    new_group,
    roster,
    stored_games,
    stored_totals,
)
from tests.support.playing import Playing

GROWN = WON + "2025-11-21,0,490,0,\n"


def undo(group):
    return undo_import(group, last_import(group).id)


def test_one_import_after_the_other_is_taken_back(group):
    Playing(group, players=["North", "West"]).play("North", {"West": 5})
    states = []
    for sheet in (WON, GROWN, WON.replace("64", "46")):
        states.append((everything(group), roster(group)))
        bring(group, sheet, changed={EVERY_GAME: Change.REPLACE})
    for state in reversed(states):
        undo(group)
        assert (everything(group), roster(group)) == state
    assert fates(bring(group, WON)) == ["new", "new"]


def test_the_command_says_what_it_undid_and_what_it_kept(app, importing):
    assert "no import to undo" in failure(run_on(app, "import", "--undo"))
    importing(WON, "--method", "A")
    assert "Undid the import of 2 games." in run_on(app, "import", "--undo").stdout


def test_a_game_that_was_played_on_stays_but_not_one_with_a_renamed_player(group):
    bring(group, WON)
    edit_player(group, at_the_table(group, 0).id_of("East"), "Ost", 0)
    at_the_table(group, 1).play("North", {"Ost": 1, "South": 2})
    assert undo(group).kept == 1
    assert stored_totals(group) == [{"North": 3, "Ost": 0, "South": 18}]


def test_a_game_whose_dealer_was_chosen_stays(group):
    bring(group, WON)
    at_the_table(group, 1).do(choose_dealer, "North")
    assert undo(group).kept == 1


def test_a_game_that_is_set_back_keeps_its_rematch(group):
    bring(group, WON)
    bring(group, GROWN)
    following = at_the_table(group, 1).do(rematch).id
    undo(group)
    assert [game.rematch_id for game in stored_games(group)] == [None, following, None]


@pytest.mark.parametrize(
    "edit",
    [
        lambda group, player: edit_player(group, player.id, "Ost", player.colour),
        lambda group, player: edit_player(group, player.id, player.name, 9),
        lambda group, player: set_retired(group, player.id, True),
    ],
)
def test_a_player_who_was_edited_stays(group, edit):
    bring(group, WON)
    edit(group, east := players_of(group)[0])
    undo(group)
    assert (stored_games(group), players_of(group)) == ([], [east])


def test_seasons_and_settings_go_unless_they_were_changed(group):
    source, spring = new_group(), SeasonPlan("Spring", date(2025, 3, 1), date(2025, 5, 31))
    add_season(source, spring)
    add_season(source, replace(spring, name="Other"))
    rename_group(source, "Theirs")
    save_bonus(source, SavedBonus("Snacks", 5, helps=True))
    bring(group, exported(source, "json"))
    longer = replace(spring, last_day=date(2025, 6, 30))
    change_season(group, next(s.id for s in seasons_of(group) if s.name == "Spring"), longer)
    rename_group(group, "Ours")
    undo(group)
    assert [season.name for season in seasons_of(group)] == ["Spring"]
    assert (group.name, group.adjustments) == ("Ours", [])
