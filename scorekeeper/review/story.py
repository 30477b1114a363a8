"""The moments of one game."""

from dataclasses import dataclass

from ..store import highlights
from ..store.highlights import Feat
from ..store.snapshot import Snapshot
from .nights import LONGEST_SITTING


@dataclass(frozen=True)
class Story:
    moments: dict[str, Feat]
    minutes: int | None


def story_of(snapshot: Snapshot) -> Story:
    setup, rounds = snapshot.setup, snapshot.played
    moments = {
        "comeback": comeback_of(snapshot),
        "round": highlights.biggest_round(setup, rounds),
        "hand": highlights.heaviest_hand(setup, rounds),
        "run": highlights.longest_run(rounds),
        "lead": _lead_for_good(snapshot),
        "margin": highlights.margin(setup, snapshot.outcome),
    }
    return Story({name: feat for name, feat in moments.items() if feat}, _minutes(snapshot))


def comeback_of(snapshot: Snapshot) -> Feat | None:
    """`size` is the winner's largest deficit. None unless the game is won from behind."""
    return highlights.comeback(snapshot.setup, snapshot.outcome)


def _lead_for_good(snapshot: Snapshot) -> Feat | None:
    """The round from which the winner was ahead of everyone at the table. Its size is that too."""
    setup, outcome = snapshot.setup, snapshot.outcome
    if not outcome.winners or len(outcome.points) < 2:
        return None
    winner, best = outcome.winners[0], min if setup.method.lowest_wins else max
    since = None
    for number in range(len(outcome.points), 0, -1):
        totals = {player: outcome.history[number][player] for player in outcome.points[number - 1]}
        top = best(totals.values())
        if {setup.team_of[p] for p in totals if totals[p] == top} != {setup.team_of[winner]}:
            break
        since = number
    return Feat(since, outcome.winners, since) if since else None


def _minutes(snapshot: Snapshot) -> int | None:
    game = snapshot.game
    lasted = game.last_played_at - game.started_at
    known = game.dating == "time" and lasted <= LONGEST_SITTING
    return round(lasted.total_seconds() / 60) or None if known else None
