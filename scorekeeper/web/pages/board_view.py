"""A game, arranged for the pages that show it: the plain board, the watch link and its story."""

from dataclasses import dataclass

from ...rules.ends import End, minutes_left
from ...rules.game import Presence
from ...rules.replay import Ending, is_tie, late_starts
from ...rules.scoring import seat_numbers
from ...store.base import now
from ...store.groups import Player
from ...store.snapshot import Snapshot
from ...store.tournaments import Seated


@dataclass(frozen=True)
class Row:
    player: Player | Seated
    total: int
    place: int
    team: int | None
    presence: Presence
    knocked_out: bool
    seated: bool
    leads: bool
    deals: bool
    seat_number: int | None


class BoardView:
    def __init__(self, snapshot: Snapshot) -> None:
        setup, outcome, table = snapshot.setup, snapshot.outcome, snapshot.table
        self.snapshot = snapshot
        self.starts = late_starts(outcome)
        self.finished = outcome.finished
        self.tie = is_tie(setup, outcome)
        self.reopens_at_once = outcome.endings == {Ending.BY_HAND}
        self.can_play = len({setup.team_of[player] for player in table.seats}) > 1
        self.end = End(setup.limits.target, setup.limits.rounds)
        self.minutes_left = minutes_left(setup.limits, now())
        standings = {standing.player: standing for standing in outcome.standings}
        numbers = seat_numbers(setup, table) if setup.method.numbers_seats else {}
        leaders = outcome.leaders if len(outcome.leaders) < len(standings) else []
        rows = {
            entrant.id: Row(
                snapshot.seated[entrant.id],
                standings[entrant.id].total,
                standings[entrant.id].place,
                entrant.team,
                entrant.presence,
                knocked_out=entrant.id in outcome.knocked_out.keys() - outcome.winners,
                seated=entrant.id in table.seats,
                leads=entrant.id in leaders,
                deals=entrant.id == table.dealer,
                seat_number=numbers.get(entrant.id),
            )
            for entrant in setup.entrants
        }
        self.by_seat = list(rows.values())
        self.by_place = [rows[player] for player in standings]
        self.winners = [rows[player] for player in outcome.winners]
