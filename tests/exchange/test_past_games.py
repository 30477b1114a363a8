"""Results, changed dates and large tables in archives and exports."""

import json
from datetime import UTC, datetime

import pytest

from scorekeeper.actions.details import set_date
from scorekeeper.actions.results import set_result
from scorekeeper.actions.starting import Plan, start_game
from scorekeeper.exchange.importing.rows import mark_of
from scorekeeper.rules.messages import Refusal
from tests.support.exchanging import (
    WON,
    bring,
    bring_copy,
    everything,
    exported,
    fates,
    new_group,
    roster,
    stored_games,
)
from tests.support.playing import SIXTEEN, Playing

THREE = ["North", "East", "=South"]
TOTALS = {"North": 51200, "East": 0, "=South": -5}
MARCH = datetime(2024, 3, 1, 12, tzinfo=UTC)


def version_of(group):
    return json.loads(exported(group, "json"))["version"]


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_results_and_a_table_of_sixteen_come_back_whole(group, ending):
    start_game(group, Plan(THREE, result={"winners": ["=South", "East"]}))
    game = start_game(group, Plan(THREE, result={"totals": TOTALS}))
    set_date(group, game.id, MARCH, "day")
    Playing(group, players=SIXTEEN).play("Seat 16", dict.fromkeys(SIXTEEN[:15], 3))
    file, other = exported(group, ending), new_group()
    bring_copy(other, file)
    assert (everything(other), roster(other)) == (everything(group), roster(group))
    assert fates(bring_copy(other, file)) == ["known"] * 3


def test_only_a_result_or_a_large_table_needs_version_3(group):
    start_game(group, Plan(SIXTEEN[:10]))
    game = start_game(group, Plan(SIXTEEN[10:]))
    set_date(group, game.id, MARCH)
    assert version_of(group) == 1
    set_result(group, game.id, {"winners": ["Seat 16"]})
    assert version_of(group) == 3
    set_result(group, game.id, None)
    start_game(group, Plan(SIXTEEN[:11]))
    assert version_of(group) == 3


def test_a_later_copy_brings_its_result_and_date_and_two_corrections_are_asked_about(group):
    game, other = start_game(group, Plan(THREE, result={"winners": ["East"]})), new_group()
    bring_copy(other, exported(group, "json"))
    set_result(group, game.id, {"totals": TOTALS})
    set_date(group, game.id, MARCH)
    assert fates(bring_copy(other, exported(group, "json"))) == ["updated"]
    assert everything(other) == everything(group)
    set_result(group, game.id, {"winners": ["North"]})
    set_result(other, stored_games(other)[0].id, {"winners": ["East"]})
    with pytest.raises(Refusal, match=r"Here, .*: East\. In the file, .*: North\."):
        bring_copy(other, exported(group, "json"))


@pytest.mark.parametrize(("cell", "edit"), [(",51200,", ",512,"), (",North,,", ",East,,")])
def test_an_edited_result_does_not_go_unnoticed(group, cell, edit):
    start_game(group, Plan(THREE, result={"totals": TOTALS}))
    file = exported(group, "csv").replace(cell.encode(), edit.encode())
    with pytest.raises(Refusal, match="This was exported as"):
        bring_copy(new_group(), file)


@pytest.mark.parametrize(
    "result", [{"winners": [3]}, {"totals": [1, 2]}, {}, {"totals": [None] * 3}]
)
def test_a_damaged_result_is_refused(group, result):
    start_game(group, Plan(THREE))
    archive = json.loads(exported(group, "json"))
    archive["games"][0]["result"] = result
    with pytest.raises(Refusal, match=r"The archive is damaged\. Game 1"):
        bring_copy(new_group(), json.dumps(archive).encode())


@pytest.mark.parametrize("day", ["2025-11-14", "2024-03-01"])
def test_a_sheet_knows_its_game_after_the_date_was_changed(group, day):
    bring(group, WON)
    game = stored_games(group)[0]
    as_imported = mark_of(game)
    set_date(group, game.id, MARCH, "day")
    assert mark_of(stored_games(group)[0]) != as_imported
    assert fates(bring(group, WON.replace("2025-11-14", day))) == ["known", "known"]


def test_a_sheet_of_sixteen_can_be_imported_and_exported(group):
    bring(group, ",".join(SIXTEEN) + "\n5" + ",0" * 15)
    assert fates(bring_copy(new_group(), exported(group, "json"))) == ["new"]
