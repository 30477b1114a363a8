"""The rule for two copies of a game, as a group applies it to archives and exports."""

import json
from datetime import UTC, datetime
from io import BytesIO

import pytest

from scorekeeper.actions.details import describe_game, set_date
from scorekeeper.actions.ending import delete_game, end_game, reopen_game
from scorekeeper.actions.joining import change_start
from scorekeeper.actions.merging import merge_players
from scorekeeper.actions.players import edit_player
from scorekeeper.actions.rounds import delete_round, restore_round
from scorekeeper.actions.starting import rematch
from scorekeeper.exchange.importing.undo import undo_import
from scorekeeper.rules.ancestry import Standing, standing, with_change
from scorekeeper.rules.messages import Refusal
from scorekeeper.store.groups import players_of
from tests.support.exchanging import (
    at_the_table,
    bring_copy,
    everything,
    exported,
    fates,
    new_group,
    stored_totals,
)
from tests.support.forms import text
from tests.support.playing import Playing

HANDS = {"East": 1, "South": 2, "West": 3}


@pytest.fixture
def pocket(group):
    return new_group()


def handed_over(game, group, answer=None, ending="json"):
    return fates(bring_copy(group, exported(game.group, ending), answer))


def names(group):
    return [player.name for player in players_of(group)]


def without_ancestry(group):
    archive = json.loads(exported(group, "json"))
    for each in archive["games"] + archive["players"]:
        for name in ("ancestry", "ids", "former_names"):
            each.pop(name, None)
    return json.dumps(archive).encode()


def test_a_corrected_round_is_corrected_here_too_and_an_older_copy_changes_nothing(group, pocket):
    game = Playing(pocket)
    first, older = game.play(), exported(pocket, "json")
    handed_over(game, group)
    game.correct(first, "North", HANDS)
    assert handed_over(game, group) == ["updated"]
    assert handed_over(game, group) == fates(bring_copy(group, older)) == ["known"]
    assert everything(group) == everything(pocket)


@pytest.mark.parametrize(
    ("answer", "fate", "totals"),
    [("skip", "skipped", [15]), ("replace", "replaced", [6]), ("add", "new", [6, 15])],
)
def test_a_game_that_changed_in_both_places_is_asked_about_once(
    group, pocket, answer, fate, totals
):
    game = Playing(pocket)
    first = game.play()
    handed_over(game, group)
    game.correct(first, "North", HANDS)
    at_the_table(group, 0).correct(first, "North", HANDS | {"East": 10})
    with pytest.raises(Refusal, match=r"Here, .*: North 15, .* In the file, .*: North 6, "):
        handed_over(game, group)
    assert handed_over(game, group, answer) == [fate]
    assert handed_over(game, group) in (["known"], ["skipped"])
    assert sorted(each["North"] for each in stored_totals(group)) == totals


def test_two_copies_that_each_changed_only_the_date_are_not_the_same(group, pocket):
    game = Playing(pocket)
    handed_over(game, group)
    game.do(set_date, datetime(2024, 3, 1, 12, tzinfo=UTC), "day")
    at_the_table(group, 0).do(set_date, datetime(2024, 3, 8, 12, tzinfo=UTC), "day")
    with pytest.raises(Refusal, match=r"Here, 2024-03-08: .* In the file, 2024-03-01: "):
        handed_over(game, group)
    at_the_table(group, 0).do(set_date, datetime(2024, 3, 1, 12, tzinfo=UTC), "day")
    assert handed_over(game, group) == ["known"]


def test_each_of_two_kept_versions_follows_its_own_source(group, pocket):
    game = Playing(pocket)
    handed_over(game, group)
    at_the_table(group, 0).play("North", HANDS)
    game.play("East", {"North": 9, "South": 0, "West": 0})
    handed_over(game, group, "add")
    game.play("East", {"North": 1, "South": 0, "West": 0})
    assert handed_over(game, group) == ["grown"]
    assert sorted(fates(bring_copy(pocket, exported(group, "csv")))) == ["known", "new"]
    assert handed_over(game, group) == ["known", "known"]
    for each in (group, pocket):
        assert sorted((t["North"], t["East"]) for t in stored_totals(each)) == [(0, 10), (6, 0)]


def test_a_deleted_round_goes_once_and_gives_back_its_deal(group, pocket):
    game = Playing(pocket, "B-seat", rotating=True)
    rounds = [game.play(out, {}) for out in ("South", "South", "West", "East")]
    handed_over(game, group)
    game.do(delete_round, rounds[1])
    game.play("North", {})
    assert handed_over(game, group) == ["grown"]
    here = at_the_table(group, 0)
    assert here.totals == {"East": 6, "South": 7, "West": 7, "North": 8} == game.totals
    here.do(restore_round, rounds[1])
    assert handed_over(game, group) == ["known"]


def test_a_later_archive_brings_a_corrected_start_an_end_and_a_reopening(group, pocket):
    game = Playing(pocket, "B-hand")
    game.play()
    game.join("Centre", start=30)
    handed_over(game, group)
    for action, *arguments in [(change_start, "Centre", 3), (end_game,), (reopen_game,)]:
        game.do(action, *arguments)
        assert handed_over(game, group) == ["updated"]
        assert everything(group) == everything(pocket)


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_every_export_carries_the_ancestry_of_games_and_players(group, pocket, ending):
    game = Playing(pocket)
    game.play()
    game.do(end_game)
    handed_over(game, group, ending=ending)
    older = exported(pocket, ending)
    game.do(reopen_game)
    game.play()
    edit_player(pocket, game.id_of("West"), "Centre", 3)
    plan = bring_copy(group, exported(pocket, ending))
    assert (fates(plan), list(map(str, plan.notes))) == (["grown"], ["West is now Centre"])
    assert fates(bring_copy(group, older)) == ["known"]
    assert (everything(group), names(group)) == (everything(pocket), names(pocket))
    undo_import(group, plan.import_id)
    assert ("West" in names(group), at_the_table(group, 0).stored.round_count) == (True, 1)
    assert handed_over(game, group, ending=ending) == ["grown"]


def test_a_rematch_is_no_change_and_a_deleted_game_stays_so_until_asked_back(group, pocket):
    game = Playing(pocket)
    handed_over(game, group)
    at_the_table(group, 0).do(rematch)
    at_the_table(group, 0).do(delete_game)
    game.play()
    assert handed_over(game, group) == ["deleted"]
    assert fates(bring_copy(group, exported(pocket, "json"), restore=True)) == ["restored"]
    game.play()
    assert handed_over(game, group) == ["grown"]


def test_a_name_that_has_gone_to_someone_else_tells_the_two_apart(group, pocket):
    game = Playing(pocket, players=["North", "East"])
    handed_over(game, group)
    edit_player(pocket, game.id_of("North"), "Northwest", 0)
    Playing(pocket, players=["North", "Northwest"])
    assert handed_over(game, group) == ["known", "new"]
    assert stored_totals(group) == stored_totals(pocket)


def test_players_who_were_merged_on_one_side_are_not_doubled_on_the_other(group, pocket):
    one, other = (Playing(pocket, players=["North", name]) for name in ("East", "Eest"))
    handed_over(one, group)
    merge_players(pocket, other.id_of("Eest"), one.id_of("East"))
    assert fates(bring_copy(pocket, exported(group, "json"))) == ["known", "known"]
    assert names(pocket) == ["East", "North"]
    plan = bring_copy(group, exported(pocket, "json"))
    assert fates(plan) == ["known", "known"]
    assert "Eest and East are one player" in str(plan.notes[0])


def test_a_copy_without_ancestry_is_asked_about_only_if_it_differs(group, pocket):
    game = Playing(pocket)
    game.play()
    bring_copy(group, first := without_ancestry(pocket))
    edit_player(pocket, game.id_of("West"), "Centre", 3)
    assert fates(bring_copy(group, without_ancestry(pocket))) == ["known"]
    game.do(end_game)
    with pytest.raises(Refusal):
        bring_copy(group, without_ancestry(pocket))
    at_the_table(group, 0).play()
    assert fates(bring_copy(group, first)) == ["known"]
    assert names(group) == ["East", "North", "South", "West"]


def test_a_very_long_game_forgets_its_oldest_changes_and_is_still_told_apart():
    ancestries = [""]
    for number in range(1400):
        ancestries.append(with_change(ancestries[-1], f"{number:08x}"))
    ours, theirs, other = ancestries[1100], ancestries[-1], with_change(ancestries[1100], "f" * 8)
    verdicts = [
        standing(*pair, same_play=False, same_setting=True)
        for pair in [(theirs, ours), (ours, theirs), (theirs, other)]
    ]
    assert verdicts == [Standing.LATER, Standing.EARLIER, Standing.BOTH_CHANGED]
    assert len(theirs) < 10_000


def test_the_page_shows_both_versions_and_takes_one_answer_for_many(api, group, pocket):
    games = [Playing(pocket) for _ in range(4)]
    handed_over(games[0], group)
    for index, game in enumerate(games):
        game.play("North", HANDS)
        at_the_table(group, index).do(describe_game, "Friday", None)
    file = (BytesIO(exported(pocket, "json")), "copy.json")
    page = api.client.press(api.games.replace("api/games", "import-export"), "Preview", file=file)
    assert "4 games are not the same here and in the file." in text(page)
    assert all(each in text(page) for each in ("Unfinished · Friday", "0 rounds", "1 round"))
    page = api.client.press(page, "Next", **{"changed-0": "replace", "changed-2": "skip"})
    api.client.press(page, "Import")
    assert [each["North"] for each in stored_totals(group)] == [6, 0, 6, 6]


def test_the_page_says_that_a_later_copy_changes_a_game_and_adds_nobody(
    upload, client, group, pocket
):
    game = Playing(pocket)
    first = game.play()
    handed_over(game, group)
    game.play("North", HANDS)
    game.do(delete_round, first)
    edit_player(pocket, game.id_of("West"), "Centre", 3)
    page = upload(exported(pocket, "json"))
    for said in ("West is now Centre", "All are in the group", "Changes the game that is here"):
        assert said in text(page)
    assert "new round" not in text(page)
    done = text(client.press(page, "Import"))
    assert "Games added: 0, updated: 1, left as they were: 0." in done
