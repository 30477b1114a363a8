"""The app's own export, once its last column is deleted."""

import csv
from io import StringIO
from random import Random

import pytest

from scorekeeper.actions.ending import end_game
from scorekeeper.actions.starting import Plan, start_game
from scorekeeper.exchange.sheets.answers import Unanswered
from scorekeeper.rules.ends import End
from scorekeeper.rules.game import Adjustment, Method
from scorekeeper.store.snapshot import Snapshot
from tests.support.evening import TABLES, Evening, typed
from tests.support.exchanging import (
    bring,
    everything,
    exported,
    fates,
    new_group,
    notes,
    questions,
    read,
    refusal,
    stored_games,
    winners,
)
from tests.support.playing import Playing

HEAD = "Game,Date,Round,Method,Went out,North,East,South,Winner,Title\n"
UNDATED = [
    ("South,North,East\n1,2,3\n2,1,3\n1,3,2", "places", "places"),
    ("South,North,East\n1,0,0\n0,1,0\n1,0,0", "wins", "won"),
    ("South,North,East\n0,12,30\n8,0,41", "B-hand", "hands"),
]


def without_last_column(group, language="en"):
    separator = "," if language == "en" else ";"
    text = exported(group, "csv", language).decode("utf-8-sig")
    rows = csv.reader(StringIO(text), delimiter=separator)
    csv.writer(file := StringIO(), delimiter=separator).writerows(row[:-1] for row in rows)
    return file.getvalue()


def results(group):
    """Each game's day and winners. One without any points cannot come back."""
    games = [(game, Snapshot(game)) for game in stored_games(group)]
    return sorted(
        (
            "" if game.dating == "unknown" else str(game.started_at.date()),
            sorted(each.setup.names[player] for player in each.outcome.winners),
        )
        for game, each in games
        if game.round_count or "totals" in (game.result or {})
    )


@pytest.mark.parametrize("seed", [2, 4])
@pytest.mark.parametrize(("method", "option", "teams"), TABLES)
def test_it_adds_nothing_at_home_and_keeps_its_winners_elsewhere(
    group, method, option, teams, seed
):
    random = Random(f"{seed} {method} {option} {teams}")
    for _ in range(2):
        evening = Evening(group, random, method, option, teams)
        for step in ["play", *evening.steps(random.randint(1, 14))]:
            getattr(evening, step)()
        if evening.paper.counted and random.random() < 0.6:
            line = random.choice(evening.paper.counted)
            bonus = [Adjustment(random.choice(line.seats), random.choice([-7, 2, 30]))]
            hands = typed(line.hands)
            evening.game.correct(line.id, line.out, hands, side=line.side, adjustments=bonus)
        game = evening.game.stored
        if game.round_count and not game.finished and random.random() < 0.7:
            evening.game.do(end_game)
    totals = {"totals": {"North": random.randint(0, 3), "East": random.randint(0, 3)}}
    for result in (totals, {"winners": ["East"]}):
        awards = evening.options["awards"]
        start_game(group, Plan(["North", "East"], Method(method), awards=awards, result=result))
    bring(group, *random.choice(UNDATED), ended=random.random() < 0.5)
    Playing(group)
    sheet, before = without_last_column(group, random.choice(["en", "de"])), everything(group)
    assert set(fates(bring(group, sheet, None, new_game=None))) == {"known"}
    assert everything(group) == before
    bring(copy := new_group(), sheet, None, new_game="at-target")
    assert results(copy) == results(group)
    assert set(fates(bring(copy, sheet, None, new_game=None))) == {"known"}
    bring(restored := new_group(), exported(copy, "json"))
    assert results(restored) == results(group)


def test_awards_that_rise_are_known_by_who_went_out():
    rows = "1,,1,places,North,1,2,3,,\n1,,2,places,North,1,3,2,North,"
    game = read(HEAD + rows, None, new_game=None).games[0]
    assert (game.setup.awards, game.outcome().winners) == ((1, 2, 3), ["north"])
    assert not any(each.leftovers.adjustments for each in game.rounds)


def test_a_guest_does_not_win_in_place_of_the_named_winner():
    sheet = HEAD + "1,,1,B-hand,North,0,40,,,\n1,,2,B-hand,East,12,0,9,North,"
    assert winners(sheet, None, ended=True) == winners(sheet, None, new_game=None) == [["North"]]
    assert "Row 3 names another winner than the points" in notes(sheet, None)


def test_a_winner_who_is_no_player_is_refused():
    assert "(Winner): The file has no player “Nord”" in refusal(HEAD + "1,,1,A,North,9,0,0,Nord,")


def test_a_game_never_takes_the_date_of_another():
    rows = "1,2025-03-01,1,A,North,9,0,0,North,\n2,2025-03-08,,A\n3,,1,A,East,0,7,0,East,"
    assert [game.dating for game in read(HEAD + rows, None).games] == ["day", "unknown"]


def test_a_past_game_is_no_sum_of_the_game_above_it():
    rows = "1,,1,wins,North,1,0,0,,\n1,,2,wins,East,0,1,0,,\n1,,3,wins,North,1,0,0,North,\n"
    assert winners(HEAD + rows + "2,,,wins,,2,1,0,North,", None) == [["North"], ["North"]]


def test_a_game_that_runs_past_the_usual_target_gets_no_winner(group):
    Playing(group, players=["North", "East"], end=End(1000)).play("North", {"East": 600})
    sheet = without_last_column(group)
    assert "names no winner" in questions(sheet, None, new_game=None)
    assert winners(sheet, None, new_game="at-target") == [[]]


@pytest.mark.parametrize("night", ["2,2025-03-22,1,B-hand,East,0,33", ",2025-03-22,,,,0,33"])
def test_a_night_added_by_hand_is_asked_about_and_a_game_that_runs_here_is_not(group, night):
    running = Playing(group, "B-hand", ["North", "East"])
    running.play("North", {"East": 20})
    sheet = without_last_column(group) + night
    with pytest.raises(Unanswered, match="from row 4 names no winner"):
        bring(group, sheet, None, new_game=None)
    assert sorted(fates(bring(group, sheet, None, new_game="at-breaks"))) == ["known", "new"]
    assert [game.finished for game in stored_games(group)] == [True, False]
    assert fates(bring(group, sheet, None, new_game=None)) == ["known", "known"]
