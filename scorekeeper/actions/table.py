"""Changes between rounds. Each names the state that is wanted, so asking twice does no harm."""

from collections.abc import Sequence

from ..rules.changes import check_presence, reseated
from ..rules.entries import find_player
from ..rules.game import PlayerId, Presence
from ..rules.messages import Refusal
from ..store.games import Game, Participant
from ..store.groups import Group
from ..store.snapshot import Snapshot, setup_of
from .editing import editing
from .errors import Clash, Conflict
from .starting import names_by_id


def set_presence(group: Group, game_id: str, player: str, presence: Presence) -> Game:
    """Sit out, leave or come back."""
    with editing(group, game_id) as game:
        participant = participant_in(game, player)
        if presence != participant.presence:
            snapshot = between_rounds(game)
            setup = snapshot.setup
            entrant = next(each for each in setup.entrants if each.id == participant.player_id)
            if not (presence is Presence.LEFT and can_wait_for_players(snapshot)):
                check_presence(setup, snapshot.outcome, entrant, presence)
            participant.presence = presence
    return game


def can_wait_for_players(snapshot: Snapshot) -> bool:
    """Withdrawals can leave one player at a tournament's table, so Undo must be able to as well."""
    return bool(snapshot.heat_table) and not snapshot.game.knockout


def choose_dealer(group: Group, game_id: str, player: str) -> Game:
    with editing(group, game_id) as game:
        snapshot = between_rounds(game)
        dealer = _seated(snapshot, player, "dealer")
        if dealer != snapshot.table.dealer:
            game.dealer_chosen = False
        game.dealer_id = dealer
    return game


def move_seat(group: Group, game_id: str, player: str, ahead_of: str | None) -> Game:
    """Sit down before another player, or last. Everyone else keeps their neighbours."""
    with editing(group, game_id) as game:
        snapshot = between_rounds(game)
        moving = _seated(snapshot, player, "player")
        neighbour = participant_in(game, ahead_of).player_id if ahead_of else None
        order = [*snapshot.setup.names, None]
        if neighbour != moving:
            order.remove(moving)
            order.insert(order.index(neighbour), moving)
        seat_in_order(snapshot, [each for each in order if each])
    return game


def change_seats(group: Group, game_id: str, players: Sequence[str]) -> Game:
    with editing(group, game_id) as game:
        snapshot = between_rounds(game)
        seats = [_seated(snapshot, player, "seats") for player in players]
        seat_in_order(snapshot, reseated(snapshot.setup, snapshot.table, seats))
    return game


def obstacle(game: Game) -> Conflict | None:
    """Why the table cannot change right now."""
    if game.finished:
        return Conflict("This game is finished. Play on to change its table.", code=Clash.FINISHED)
    if game.open_round:
        return Conflict(
            "Hands are coming in for this round. Save or cancel it, then change the table.",
            code=Clash.ROUND_OPEN,
        )
    return None


def between_rounds(game: Game) -> Snapshot:
    if conflict := obstacle(game):
        raise conflict
    return Snapshot(game)


def participant_in(game: Game, name_or_id: str, field: str = "player") -> Participant:
    names = names_by_id([each.player for each in game.participants])
    player = find_player(setup_of(game), names.get(name_or_id, name_or_id), field)
    return next(each for each in game.participants if each.player_id == player)


def seat_in_order(before: Snapshot, order: Sequence[PlayerId]) -> None:
    game, dealer = before.game, before.table.dealer
    game.participants.sort(key=lambda each: order.index(each.player.id))
    for seat, participant in enumerate(game.participants):
        participant.seat = seat
    # Whoever was about to deal still is, also as the stand-in for someone who is away.
    if dealer and Snapshot(game).table.dealer != dealer:
        game.dealer_id = dealer


def _seated(snapshot: Snapshot, name_or_id: str, field: str) -> PlayerId:
    player = participant_in(snapshot.game, name_or_id, field).player
    if player.id not in snapshot.table.seats:
        raise Refusal("%(name)s is not playing this round.", field=field, name=player.name)
    return player.id
