from dataclasses import replace

import pytest

from scorekeeper.rules.ends import End, check_end, proposed_end, tie_break
from scorekeeper.rules.game import Limits, Method, Presence
from scorekeeper.rules.messages import Refusal
from scorekeeper.rules.replay import replay
from scorekeeper.rules.seating import check_options, next_table, offered_start
from tests.support.tables import NOON, PAIRS, changed, places, played, resting, setup_for

SETUP = setup_for("B-hand", target=100, knockout=True)
EAST_GOES = played(SETUP, "North", East=100, South=10, West=20)


def test_reaching_the_target_puts_a_player_out_and_the_game_goes_on():
    outcome = replay(SETUP, [EAST_GOES])
    assert not outcome.finished
    assert next_table(SETUP, outcome.knocked_out, "East").seats == ("North", "South", "West")


def test_the_last_one_in_wins_and_later_then_lower_is_placed_better():
    both_go = played(SETUP, "North", gone=["East"], South=300, West=200)
    outcome = replay(SETUP, [EAST_GOES, both_go])
    assert outcome.winners == ["North"]
    assert places(outcome) == [("North", 1), ("West", 2), ("South", 3), ("East", 4)]


def test_a_correction_below_the_target_brings_a_player_back_for_the_next_round():
    corrected = played(SETUP, "North", East=99, South=10, West=20)
    without_east = played(SETUP, "North", gone=["East"], South=5, West=5)
    outcome = replay(SETUP, [corrected, without_east])
    assert outcome.totals["East"] == 99
    assert "East" in next_table(SETUP, outcome.knocked_out, "West").seats


def test_sitting_out_can_knock_a_player_out_who_then_takes_nothing_more():
    away = played(resting(SETUP, "East"), "North", South=100, West=1)
    outcome = replay(SETUP, [away, away])
    assert (outcome.knocked_out["East"], outcome.totals["East"]) == (1, 100)


def test_a_team_goes_out_together():
    setup = setup_for("B-hand", teams=PAIRS, target=100, knockout=True)
    outcome = replay(setup, [played(setup, "North", East=60, West=40)])
    assert (outcome.knocked_out, outcome.winners) == ({"East": 1, "West": 1}, ["North", "South"])


def test_a_joiner_whose_start_is_above_a_lowered_target_is_out_without_playing():
    assert replay(changed(SETUP, "West", start=120), []).knocked_out == {"West": 0}


def test_a_joiner_is_not_offered_the_total_of_someone_who_is_out():
    assert offered_start(SETUP, replay(SETUP, [EAST_GOES])) == 20


def test_one_more_round_after_a_tie_keeps_out_whoever_is_out():
    setup = replace(SETUP, limits=Limits(100, 1))
    outcome = replay(setup, [played(setup, "North", East=100, South=0, West=20)])
    assert tie_break(setup, outcome) == Limits(100, 2)


def two_are_left(south):
    """West has gone home. The last round puts North and East on 120."""
    setup = changed(changed(SETUP, "West", presence=Presence.LEFT), "North", start=90)
    first = played(SETUP, "North", East=10, South=south, West=0)
    last = played(SETUP, "West", gone=["South"], North=30, East=110)
    return setup, [first, last]


def test_those_who_went_out_level_play_one_more_round_though_a_leaver_has_less():
    setup, rounds = two_are_left(south=100)
    tied = replay(setup, rounds)
    assert tied.winners == ["North", "East"]
    breaking = replace(setup, breaks_tie=True)
    outcome = replay(replace(breaking, limits=tie_break(breaking, tied)), rounds)
    assert (outcome.finished, outcome.knocked_out) == (False, {"South": 1})
    assert not replay(replace(setup, limits=tie_break(setup, tied)), rounds).finished


@pytest.mark.parametrize("kept", [slice(None), slice(1, None)])
def test_one_more_round_keeps_nobody_in_once_a_correction_or_deletion_has_ended_the_tie(kept):
    setup, rounds = two_are_left(south=10)
    breaking = replace(setup, breaks_tie=True, limits=Limits(100, 3))
    assert replay(breaking, rounds[kept]).winners == ["South"]


def test_playing_on_adds_no_round_for_someone_who_stays_out():
    setup = replace(SETUP, limits=Limits(100, 1))
    assert proposed_end(setup, replay(setup, [EAST_GOES]), NOON) == End(100, 4)


@pytest.mark.parametrize("method", [Method.A, Method.B_SEAT])
def test_knockout_needs_own_hands(method):
    with pytest.raises(Refusal, match="Knockout only works"):
        check_options(method, knockout=True, rotating=False)


def test_knockout_needs_a_target():
    with pytest.raises(Refusal, match="Knockout needs a target"):
        check_end(End(rounds=5), knockout=True)
