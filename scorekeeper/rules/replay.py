"""Totals, places and the end, derived from the rounds. Nothing else decides a result."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from .game import PlayedRound, PlayerId, Presence, Setup
from .scoring import round_points

Scores = Mapping[PlayerId, int]


class Ending(StrEnum):
    TARGET = "target"
    ROUNDS = "rounds"
    TIME = "time"
    BY_HAND = "hand"


@dataclass(frozen=True)
class Standing:
    player: PlayerId
    total: int
    place: int


@dataclass(frozen=True)
class Outcome:
    points: Sequence[Scores]  # for each round
    history: Sequence[Scores]  # the totals at the start, then after each round
    knocked_out: Mapping[PlayerId, int]  # the number of the round that did it
    standings: Sequence[Standing]  # best first
    endings: frozenset[Ending]  # each end that holds

    @property
    def totals(self) -> Scores:
        return self.history[-1]

    @property
    def finished(self) -> bool:
        return bool(self.endings)

    @property
    def leaders(self) -> list[PlayerId]:
        return [each.player for each in self.standings if each.place == 1 and self.points]

    @property
    def winners(self) -> list[PlayerId]:
        return self.leaders if self.finished else []


def replay(setup: Setup, rounds: Sequence[PlayedRound]) -> Outcome:
    totals = _starting_totals(setup)
    history = [totals]
    points = []
    knocked_out: dict[PlayerId, int] = {}
    for number, played in enumerate(rounds, 1):
        scored = round_points(setup, played.table, played.leftovers, knocked_out)
        totals = {player: total + scored.get(player, 0) for player, total in totals.items()}
        points.append(scored)
        history.append(totals)
        for player in _at_knockout(setup, totals) & scored.keys():
            knocked_out.setdefault(player, number)
    # A lowered target can catch a joiner who has not played yet.
    for player in _at_knockout(setup, totals):
        knocked_out.setdefault(player, 0)
    standings = _standings(setup, totals, knocked_out)
    endings = _endings(setup, rounds, totals, knocked_out)
    return Outcome(points, history, knocked_out, standings, endings)


def is_tie(setup: Setup, outcome: Outcome) -> bool:
    return len({setup.team_of[player] for player in outcome.winners}) > 1


def _at_knockout(setup: Setup, totals: Scores) -> set[PlayerId]:
    target = setup.limits.target
    if not setup.knockout or target is None:
        return set()
    return {player for player, total in totals.items() if total >= target}


def _starting_totals(setup: Setup) -> dict[PlayerId, int]:
    starts: Counter[object] = Counter()
    for entrant in setup.entrants:
        starts[setup.team_of[entrant.id]] += entrant.start
    return {player: starts[team] for player, team in setup.team_of.items()}


def _standings(setup: Setup, totals: Scores, knocked_out: Scores) -> list[Standing]:
    direction = 1 if setup.method.lowest_wins else -1
    ranks = {
        entrant.id: (
            entrant.presence is Presence.LEFT,
            entrant.id in knocked_out,
            -knocked_out.get(entrant.id, 0),
            direction * totals[entrant.id],
        )
        for entrant in setup.entrants
    }
    # A team takes up one place, however many play in it.
    contenders = {(setup.team_of[player], rank) for player, rank in ranks.items()}
    return [
        Standing(player, totals[player], 1 + sum(other < ranks[player] for _, other in contenders))
        for player in sorted(ranks, key=ranks.__getitem__)
    ]


def _endings(
    setup: Setup, rounds: Sequence[PlayedRound], totals: Scores, knocked_out: Scores
) -> frozenset[Ending]:
    limits = setup.limits
    if setup.knockout:
        teams_still_in = {
            setup.team_of[entrant.id]
            for entrant in setup.entrants
            if entrant.presence is not Presence.LEFT and entrant.id not in knocked_out
        }
        target_reached = len(teams_still_in) < 2
    else:
        target_reached = limits.target is not None and max(totals.values()) >= limits.target
    holds = {
        Ending.TARGET: target_reached,
        Ending.ROUNDS: limits.rounds is not None and len(rounds) >= limits.rounds,
        Ending.TIME: limits.deadline is not None
        and any(each.entered_at and each.entered_at >= limits.deadline for each in rounds),
        Ending.BY_HAND: setup.ended_by_hand,
    }
    return frozenset(ending for ending, held in holds.items() if held)
