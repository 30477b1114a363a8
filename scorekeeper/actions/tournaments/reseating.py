"""Seating a drawn heat anew, after a correction, a no-show or a late entry."""

from typing import NamedTuple

from ...rules.ancestry import with_change
from ...rules.game import Presence
from ...rules.seating import FEWEST_PLAYERS
from ...rules.tournaments.drawing import reseated
from ...store.base import new_change, now
from ...store.games import Game, Participant, find_game
from ...store.groups import Group, Player, new_key
from ...store.snapshot import Snapshot, settle
from ...store.tournament_snapshot import TournamentSnapshot, concerned
from ...store.tournaments import HeatTable
from ..errors import Clash, Conflict
from ..joining import offer_at
from .draws import lot_for, too_few
from .editing import editing, heat_in, tell_overviews
from .tables import Say, set_terms, start_games


class Move(NamedTuple):
    player: str
    old: int | None  # the table's number
    new: int | None


class Reseating:
    """A drawn heat by today's results, with as few moves as will do."""

    def __init__(self, snapshot: TournamentSnapshot, number: int) -> None:
        self.snapshot, self.number = snapshot, number
        self.heat, played = snapshot.heats[number - 1], snapshot.played[number - 1]
        self.change, cut = snapshot.changes[number], snapshot.cut_for(number)
        # A lot that was drawn stands, unless someone new is level with its players.
        kept = [each for each in self.heat.stored.lot if each not in cut.tied]
        self.lot = kept + lot_for(snapshot, number, cut)
        self.earned = snapshot.cut_for(number, self.lot).through
        present = snapshot.tournament.present
        self.players = list(dict.fromkeys(self.earned + [p for p in played.added if p in present]))
        old = {
            report.stored.number: table.seats
            for report, table in zip(self.heat.tables, played.tables, strict=True)
        }
        tables = [old.get(n + 1, []) for n in range(max(old))]
        # By the table's number. One that is to be closed has no seats.
        self.seating = dict(
            enumerate(reseated(tables, self.players, snapshot.format.table_size), 1)
        )
        before = {each: n for n, seats in old.items() for each in seats}
        after = {each: n for n, seats in self.seating.items() for each in seats}
        moves = (Move(each, before.get(each), after.get(each)) for each in before | after)
        self.moves = [each for each in moves if each.old != each.new]
        self.changing = {n for each in self.moves for n in (each.old, each.new) if n}
        self.final = snapshot.format.is_final(number, len(self.players))
        if self.final != self.heat.stored.final:
            self.changing |= old.keys()
        self.losing = {each.old for each in self.moves if each.old}

    @property
    def new_cards(self) -> list[int]:
        return [n for n, seats in self.seating.items() if seats and n in self.changing]

    @property
    def closing(self) -> list[int]:
        return [t.stored.number for t in self.heat.tables if not self.seating.get(t.stored.number)]

    @property
    def matters(self) -> bool:
        """Not if it only drops those who have withdrawn, since they have left their seats."""
        present = self.snapshot.tournament.present
        return bool(self.change.ties) or any(each.player in present for each in self.moves)

    @property
    def mark(self) -> str:
        """Tells this change from another. It is short enough for a form, even with 200 players."""
        return "".join(player[:6] for player in concerned(self.change))

    @property
    def obstacle(self) -> Conflict | None:
        if self.number < len(self.snapshot.heats) or self.heat.playoffs:
            return Conflict(
                "The tournament has moved on, so these seats stay.", code=Clash.FINISHED
            )
        if any(each.has_begun for each in self.heat.tables if each.stored.number in self.changing):
            return Conflict(
                "A table that would change has begun to play. To seat it anew, delete its game "
                "first.",
                code=Clash.PLAYING,
            )
        return too_few() if len(self.players) < FEWEST_PLAYERS else None


def keep_seats(group: Group, tournament_id: str, number: int) -> None:
    """The heat stays as it was drawn. The host is asked again only about another change."""
    with editing(group, tournament_id) as snapshot:
        heat = heat_in(snapshot, number)
        if change := snapshot.changes.get(number):
            heat.stored.kept_despite = concerned(change)
            tell_overviews(snapshot.tournament)


def reseat(
    group: Group, tournament_id: str, number: int, seen: str | None = None, say: Say = str
) -> None:
    """Seats those who have earned it today. `seen` is the `mark` of the change that was shown."""
    with editing(group, tournament_id) as snapshot:
        tournament, heat = snapshot.tournament, heat_in(snapshot, number).stored
        if number not in snapshot.changes:
            return
        plan = Reseating(snapshot, number)
        if seen not in (None, plan.mark):
            raise Conflict(
                "The results have changed again. Please look at what would change now.",
                code=Clash.CHANGED,
            )
        if obstacle := plan.obstacle:
            raise obstacle
        heat.final, heat.lot = plan.final, plan.lot
        # Whoever the host added on a board is drawn from now on, and is not questioned for it.
        heat.kept_despite = sorted(set(plan.players) - set(plan.earned))
        if not plan.heat.has_begun:
            heat.present = tournament.present
        _change_tables(group, plan, say)
        tell_overviews(tournament)


def _change_tables(group: Group, plan: Reseating, say: Say) -> None:
    """A table keeps its game, so that a round which still waits on a phone can arrive in it."""
    tournament = plan.snapshot.tournament
    tables = {each.number: each for each in tournament.tables if each.stage == (plan.number, 0)}
    players, without_game = plan.snapshot.players, []
    for number, seats in plan.seating.items():
        if number not in tables:
            tables[number] = HeatTable(heat=plan.number, playoff=0, number=number, seats=seats)
            tournament.tables.append(tables[number])
        table = tables[number]
        table.seats, table.arrivals = seats, {}
        if number not in plan.changing:
            continue
        game = find_game(group, table.game_id or "", even_deleted=True)
        if not seats:
            if game:
                game.deleted_at = game.deleted_at or now()
                settle(game)
        elif not game or game.rounds or game.open_round or game.result or game.ended_by_hand:
            table.token = new_key()
            without_game.append(table)
        else:
            # Whoever loses their seat may hold the table's link.
            table.token = new_key() if number in plan.losing else table.token
            set_terms(game, tournament, table, say)
            _seat_only(game, [players[each] for each in seats])
    start_games(group, tournament, without_game, players, say)


def _seat_only(game: Game, players: list[Player]) -> None:
    """Whoever moves away stays in the game as having left, since a waiting round may name them."""
    before = Snapshot(game)
    for each in game.participants:
        if each.player not in players:
            each.presence = Presence.LEFT
        elif each.presence == Presence.LEFT:
            each.presence = Presence.PLAYING
    offer = offer_at(before) if before.setup.method.offers_worst_total else None
    for player in (each for each in players if each.id not in before.setup.names):
        seat = game.participants[-1].seat + 1
        joined = Participant(player=player, seat=seat, start=0, presence=Presence.PLAYING)
        joined.offer, joined.start_follows = offer, bool(offer)
        game.participants.append(joined)
    game.deleted_at = None
    settle(game)
    game.ancestry = with_change(game.ancestry, new_change())
