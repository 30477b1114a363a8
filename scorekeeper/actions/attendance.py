"""Who plays in a tournament. Its entrants decide that, and its tables' games follow.

Adding someone on a table's board enters them, and letting them leave withdraws them. Every change
to a game ends in `keep_attendance`, so that also holds for one that arrives late, and for Undo.
All of this is for use inside a transaction.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from ..rules.ancestry import with_change
from ..rules.game import Presence
from ..rules.messages import Refusal
from ..rules.tournaments.formats import MOST_ENTRANTS
from ..store.base import new_change
from ..store.database import db
from ..store.games import Game, Participant
from ..store.groups import Player
from ..store.snapshot import Snapshot, settle
from ..store.tournaments import Arrival, Entrant, HeatTable, Tournament, table_with_game
from .errors import Clash, Conflict


def sitting(game: Game) -> dict[Player, bool]:
    """For everyone in the game, whether they are still at the table."""
    return {each.player: each.presence != Presence.LEFT for each in game.participants}


def keep_attendance(game: Game, sat: dict[Player, bool]) -> None:
    """Call it between a change to a game and `settle`. `sat` is `sitting` before the change."""
    table = table_with_game(game.id)
    if table is None or table.is_closed:
        return
    if (sits := sitting(game)) != sat:
        db.session.flush()  # a new player is stored before their entry
        tournament = db.session.get_one(Tournament, table.tournament_id)
        tournament.revision += 1
        for player in sat | sits:
            if sits.get(player) and not sat.get(player):
                _arrive(tournament, table, player, comes_back=player in sat)
            elif sat.get(player) and not sits.get(player):
                _go(tournament, table, game, player.id, is_removed=player not in sits)
    take_out_the_withdrawn(table, game)


def add_entrant(tournament: Tournament, player: str) -> None:
    if len(tournament.present) >= MOST_ENTRANTS:
        raise Refusal(
            "The tournament is full: it takes %(most)s players.", field="player", most=MOST_ENTRANTS
        )
    position = max((each.position for each in tournament.entrants), default=0) + 1
    tournament.entrants.append(Entrant(player_id=player, position=position))


def was_ever_drawn(tournament: Tournament, player: str) -> bool:
    """Or was added on a board."""
    drawn = [heat.present for heat in tournament.heats] + [t.seats for t in tournament.tables]
    return any(player in each for each in drawn) or bool(_seats_of(tournament, player))


def withdraw_entrant(tournament: Tournament, entrant: Entrant, besides: Game | None = None) -> None:
    """They leave every table that still plays. `besides` is a game that its caller settles."""
    entrant.withdrawn = True
    for table, game, seat in _seats_of(tournament, entrant.player_id):
        if game is not besides and not game.finished and seat.presence != Presence.LEFT:
            with _changing(game):
                take_out_the_withdrawn(table, game)


def give_seat_back(tournament: Tournament, player: str) -> None:
    """In the latest heat, and only if they have missed no round: that would be an advantage."""
    last_seats = {
        table.playoff: (table, game, seat)
        for table, game, seat in _seats_of(tournament, player)
        if table.heat == len(tournament.heats) and player in (*table.seats, *table.arrivals)
    }
    for table, game, seat in last_seats.values():
        table.excused = [each for each in table.excused if each != player]
        if seat.presence == Presence.LEFT and _has_missed_nothing(game, player):
            with _changing(game):
                seat.presence = Presence.PLAYING


def take_out_the_withdrawn(table: HeatTable, game: Game) -> None:
    """Whoever had finished the game keeps that result, unless the table plays on without them."""
    db.session.flush()
    query = select(Entrant.player_id).filter_by(tournament_id=table.tournament_id, withdrawn=True)
    withdrawn = set(db.session.scalars(query))
    gone = [each for each in game.participants if each.player.id in withdrawn]
    if not gone:
        return
    # `game.finished` still says how the game stood before the change. One that runs although the
    # tournament has moved on had finished too.
    is_past = table.stage < db.session.get_one(Tournament, table.tournament_id).tables[-1].stage
    seated = (each for each in gone if each.presence != Presence.LEFT)
    staying = [each for each in seated if game.finished or (is_past and each.took_part)]
    for each in gone:
        if each.player.id in table.excused and _has_missed_nothing(game, each.player.id):
            each.presence = Presence.PLAYING
            staying.append(each)
    if not Snapshot(game).outcome.finished:
        table.excused = sorted({*table.excused, *(each.player.id for each in staying)})
        # A round that holds their hand or their win is finished with them.
        entered = game.open_round.leftovers if game.open_round else None
        staying = [p for p in gone if entered and p.player.id in (entered.out, *entered.hands)]
    for each in gone:
        if each not in staying:
            each.presence = Presence.LEFT


def _arrive(tournament: Tournament, table: HeatTable, player: Player, *, comes_back: bool) -> None:
    """They are in the tournament from now on, and sit at no other table of this heat."""
    if not tournament.takes_players(table) and player.id not in table.seats:
        raise Conflict("Only those who were drawn for it play in this game.", code=Clash.FINISHED)
    if player.id in tournament.out_before(table.heat):
        raise Refusal("%(name)s is knocked out.", field="player", name=player.name)
    entrant = tournament.entrant(player.id)
    others = [
        (other, game, seat)
        for other, game, seat in _seats_of(tournament, player.id)
        if other is not table and other.stage == table.stage
    ]
    turn = 1 + max((other.turn_of(player.id) for other, _, _ in others), default=0)
    was = "stranger" if entrant is None else "withdrawn" if entrant.withdrawn else "present"
    table.arrivals = {**table.arrivals, player.id: Arrival(turn=turn, was=was)}
    table.excused = [each for each in table.excused if each != player.id]
    if entrant:
        entrant.withdrawn = False
    else:
        add_entrant(tournament, player.id)
    for other, game, seat in others:
        if game.finished or seat.presence == Presence.LEFT:
            continue
        # Undo of coming back is leaving, which would withdraw them and not move them back.
        if comes_back and not game.deleted_at:
            raise Refusal(
                "%(name)s plays at table %(number)s now, and must leave there first.",
                field="presence",
                name=player.name,
                number=other.number,
            )
        with _changing(game):
            seat.presence = Presence.LEFT


def _go(
    tournament: Tournament, table: HeatTable, game: Game, player: str, *, is_removed: bool
) -> None:
    """Removing someone who was added on the board takes that back. Anyone else withdraws."""
    entrant, was = tournament.entrant(player), None
    if is_removed and player in table.arrivals:
        table.arrivals = dict(table.arrivals)
        was = table.arrivals.pop(player)["was"]
    seats = _seats_of(tournament, player)
    # A phone that was offline may report a leaving long after they came back.
    if not entrant or any(other.stage > table.stage and s.took_part for other, _, s in seats):
        return
    if was == "present":
        give_seat_back(tournament, player)
    elif was == "stranger" and not seats:
        tournament.entrants.remove(entrant)
    else:
        withdraw_entrant(tournament, entrant, besides=game)


def _seats_of(tournament: Tournament, player: str) -> list[tuple[HeatTable, Game, Participant]]:
    """In the order in which they sat down, also where they have left since."""
    query = (
        select(HeatTable, Game, Participant)
        .join(Game, Game.id == HeatTable.game_id)
        .join(Participant)
        .where(HeatTable.tournament_id == tournament.id, Participant.player_id == player)
    )
    seats = [(t, game, seat) for t, game, seat in db.session.execute(query) if not t.is_closed]
    return sorted(seats, key=lambda row: (row[0].stage, row[0].turn_of(player)))


def _has_missed_nothing(game: Game, player: str) -> bool:
    return not game.result and all(player in each.table.everyone for each in game.rounds[-1:])


@contextmanager
def _changing(game: Game) -> Iterator[None]:
    """Tells the game's boards, if the block changes who sits there."""
    sat = sitting(game)
    yield
    if sitting(game) != sat:
        settle(game)
        game.ancestry = with_change(game.ancestry, new_change())
