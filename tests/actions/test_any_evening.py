from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.actions.rounds import delete_round, restore_round
from scorekeeper.store.snapshot import Snapshot
from tests.support.evening import TABLES, Evening, typed
from tests.support.playing import Playing

# Choices spread evenly from a seed. Drawn one by one they lean to dull evenings.
SEEDED = st.randoms(use_true_random=True)


def results(game):
    return {p.player.name: (p.total, p.place, p.won) for p in game.stored.participants}


@pytest.mark.parametrize(("method", "option", "teams"), TABLES)
@settings(max_examples=6)
@given(random=SEEDED)
def test_stored_results_equal_a_score_kept_on_paper(group, method, option, teams, random):
    evening = Evening(group, random, method, option, teams)
    for step in evening.steps(30):
        getattr(evening, step)()
        assert results(evening.game) == evening.paper.results()
        assert evening.game.stored.finished == evening.paper.is_over()
        assert evening.game.seats == evening.seats


class Twins:
    """Sends each step to two games. In the second, every round is first entered otherwise."""

    def __init__(self, right, slipped, slip):
        self.right, self.slipped, self.slip = right, slipped, slip
        self.ids, self.mistakes = {}, []

    def __getattr__(self, name):
        return getattr(self.right, name)

    def mend(self):
        while self.mistakes:
            round_id, out, hands, side = self.mistakes.pop()
            self.slipped.correct(round_id, out, hands, side=side)

    def mend_if_it_shows(self):
        """A slip may lie unnoticed until it changes who plays, or ends the game."""
        if next_round(self.slipped) != next_round(self.right):
            self.mend()

    def play(self, out, hands, side):
        seats, round_id = self.right.seats, self.right.play(out, hands, side=side)
        wrong_out, wrong_hands, wrong_side = self.slip(seats)
        self.ids[round_id] = self.slipped.play(wrong_out, typed(wrong_hands), side=wrong_side)
        self.mistakes.append((self.ids[round_id], out, hands, side))
        return round_id

    def do(self, action, argument):
        self.right.do(action, argument)
        if action in (delete_round, restore_round):
            self.mend()
            argument = self.ids[argument]
        self.slipped.do(action, argument)

    def becomes(self, name, presence):
        self.right.becomes(name, presence)
        self.slipped.becomes(name, presence)

    def join(self, name, **options):
        self.right.join(name, **options)
        self.slipped.join(name, **options)


def next_round(game):
    snapshot = Snapshot(game.stored)
    return snapshot.table, snapshot.outcome.finished, snapshot.outcome.knocked_out.keys()


def record(game):
    snapshot = Snapshot(game.stored)
    rounds = [replace(each, entered_at=None) for each in snapshot.played]
    counts = [(each.rounds_played, each.rounds_won) for each in game.stored.participants]
    return rounds, snapshot.outcome, snapshot.table, results(game), counts


@pytest.mark.parametrize(("method", "option", "teams"), TABLES)
@settings(max_examples=3)
@given(random=SEEDED)
def test_a_correction_equals_having_entered_it_right(group, method, option, teams, random):
    evening = Evening(group, random, method, option, teams)
    twins = Twins(evening.game, Playing(group, method, **evening.options), evening.leftovers)
    evening.game = twins
    for step in evening.steps(20):
        if step != "correct":
            getattr(evening, step)()
        twins.mend_if_it_shows()
    twins.mend()
    assert record(twins.slipped) == record(twins.right)
