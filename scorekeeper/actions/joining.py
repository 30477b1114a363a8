"""Joining a game that has begun, and taking that back."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from sqlalchemy import exists, select

from ..rules.changes import (
    check_room,
    check_seat,
    check_start,
    check_table_without,
    lowest_start,
    teams_in_play,
)
from ..rules.game import Limits, PlayerId, Presence
from ..rules.messages import Refusal, excerpt
from ..rules.names import clean_name, name_key
from ..rules.seating import FEWEST_PLAYERS, offered_start, seat_after, still_in
from ..store.database import db
from ..store.games import Game, OfferJson, Participant
from ..store.groups import Group, Player, players_of, writing
from ..store.snapshot import Snapshot
from ..store.tournaments import is_an_entrant
from .editing import editing
from .made_up_ids import unknown_ids
from .starting import find_or_add_players, names_by_id
from .table import between_rounds, can_wait_for_players, participant_in, seat_in_order


@dataclass(frozen=True)
class Joiner:
    player: str  # a name or an id
    team: int | None = None  # default: alone
    start: int | None = None  # default: the offered total
    seat: int | None = None  # from 1; default: the last
    new_players: Mapping[str, str] = field(default_factory=dict)  # names, by ids made up offline


def join_game(group: Group, game_id: str, joiner: Joiner) -> tuple[Game, Player]:
    """The same request again, before the joiner's first round, changes nothing."""
    with editing(group, game_id) as game:
        snapshot, known = between_rounds(game), players_of(group)
        made_up = unknown_ids([joiner.player], joiner.new_players, known)
        names = {**joiner.new_players, **names_by_id(known)}
        name = clean_name(names.get(joiner.player, joiner.player), "player")
        for participant in game.participants:
            if participant.player.name_key == name_key(name):
                # Two phones may each have seated this player while they were offline.
                if not (made_up and participant.presence == Presence.PLAYING):
                    _check_is_repeat(game, participant, joiner)
                find_or_add_players(group, [name], known, made_up)
                return game, participant.player
        check_room(snapshot.setup)
        team, start = _team_and_start(snapshot, joiner)
        order, index = list(snapshot.setup.names), _index_in_order(snapshot, joiner.seat)
        at_table = [*snapshot.setup.names.values(), name]
        *_, player = find_or_add_players(group, at_table, known, made_up)
        joined = Participant(player=player, team=team, start=start, presence=Presence.PLAYING)
        if joiner.team is None and snapshot.setup.method.offers_worst_total:
            joined.offer, joined.start_follows = offer_at(snapshot), joiner.start is None
        game.participants.append(joined)
        seat_in_order(snapshot, [*order[:index], player.id, *order[index:]])
    return game, player


def withdraw(group: Group, game_id: str, player_id: PlayerId) -> Game:
    """Remove someone who is in no round. A mistyped name leaves no player behind."""
    with writing(group):
        with editing(group, game_id) as game:
            known_as = {p: (p.player_id, *p.player.former_ids) for p in game.participants}
            participant = next((p for p, ids in known_as.items() if player_id in ids), None)
            if participant is None:
                return game
            player = participant.player
            _remove(between_rounds(game), participant)
        forget_if_unused(player)
    return game


def forget_if_unused(player: Player) -> None:
    is_in_a_game = db.session.scalar(select(exists().where(Participant.player_id == player.id)))
    if not is_in_a_game and not is_an_entrant(player):
        db.session.delete(player)


def _remove(snapshot: Snapshot, participant: Participant) -> None:
    game, player = snapshot.game, participant.player
    if is_in_a_round(game, player.id):
        raise Refusal(
            "%(name)s is in a round already, and so can only leave.",
            field="player",
            name=player.name,
        )
    if not (can_wait_for_players(snapshot) and len(game.participants) > FEWEST_PLAYERS):
        check_table_without(snapshot.setup, snapshot.outcome, player.id)
    if game.dealer_id == player.id:
        game.dealer_id = seat_after(snapshot.setup, player.id)
    _pass_start_to_partner(game, participant)
    _drop_from_offers(game, player.id)
    game.participants.remove(participant)


def change_start(
    group: Group, game_id: str, player: str, start: int | None, *, undoing: bool = False
) -> Game:
    """Correct a starting total, also in a finished game. None goes back to the offered one."""
    with editing(group, game_id) as game:
        snapshot = Snapshot(game) if game.finished else between_rounds(game)
        participant = participant_in(game, player)
        if start is not None:
            # As with any correction, the end is judged afterwards.
            _check_new_start(snapshot, participant, start, may_end=undoing or game.finished)
        participant.start_follows = start is None and participant.offer is not None
        participant.start = start or 0
        if start is None:
            participant.start = Snapshot(game).outcome.starts[participant.player_id]
    return game


def latecomers(snapshot: Snapshot) -> set[PlayerId]:
    """Those who brought a starting total, or could have."""
    setup = snapshot.setup
    first = snapshot.played[0].table if snapshot.played else snapshot.table
    sizes = Counter(setup.team_of.values())
    played = {player for each in snapshot.played for player in each.table.everyone}
    return {
        each.id
        for each in setup.entrants
        if each.id in played or each.presence is not Presence.LEFT
        if each.start
        or each.offer
        or (each.id not in first.everyone and sizes[setup.team_of[each.id]] == 1)
    }


def _check_new_start(
    snapshot: Snapshot, participant: Participant, start: int, *, may_end: bool
) -> None:
    setup, outcome = snapshot.setup, snapshot.outcome
    if may_end or participant.presence == Presence.LEFT:
        check_start(replace(setup, limits=Limits()), start)
    elif start > participant.start and participant.player_id in outcome.knocked_out:
        raise Refusal("%(name)s is knocked out.", field="start", name=participant.player.name)
    elif not lowest_start(setup) <= start <= participant.start:
        scored_since = outcome.totals[participant.player_id] - participant.start
        check_start(setup, start, scored_since)


def _check_is_repeat(game: Game, participant: Participant, joiner: Joiner) -> None:
    name = participant.player.name
    if participant.presence != Presence.PLAYING:
        raise Refusal(
            "%(name)s is in this game already, and can come back instead.",
            field="player",
            name=name,
        )
    if (
        is_in_a_round(game, participant.player_id)
        or joiner.team not in (None, participant.team)
        or joiner.start not in (None, participant.start)
    ):
        raise Refusal("%(name)s is in this game already.", field="player", name=name)


def _team_and_start(snapshot: Snapshot, joiner: Joiner) -> tuple[int | None, int]:
    setup, outcome = snapshot.setup, snapshot.outcome
    if joiner.team is None:
        start = offered_start(setup, outcome) if joiner.start is None else joiner.start
        # Those who break a tie in a knockout may be past the target.
        if joiner.start is not None or (setup.knockout and start > 0):
            check_start(setup, start)
        last_team = max(each.team or 0 for each in setup.entrants)
        return last_team + 1 if last_team else None, start
    if joiner.team not in teams_in_play(setup, outcome):
        raise Refusal(
            "There is no team %(number)s in play.", field="team", number=excerpt(str(joiner.team))
        )
    if joiner.start:
        raise Refusal("Whoever joins a team shares its total, and brings none.", field="start")
    return joiner.team, 0


def offer_at(snapshot: Snapshot) -> OfferJson:
    setup = snapshot.setup
    return {
        "after": snapshot.game.last_round_id,
        "among": [each.id for each in still_in(setup)],
        "target": setup.limits.target if setup.knockout else None,
    }


def _index_in_order(snapshot: Snapshot, seat: int | None) -> int:
    """A seat counts among those who play; the order also holds those who are away."""
    order, seats = list(snapshot.setup.names), snapshot.table.seats
    if seat is None or seat == len(seats) + 1:
        return len(order)
    check_seat(seat, len(seats) + 1)
    return order.index(seats[seat - 1])


def _pass_start_to_partner(game: Game, going: Participant) -> None:
    """A team's start is the sum of its members', and must outlast the one who brought it."""
    for other in game.participants:
        if other is not going and going.team is not None and other.team == going.team:
            if not (other.start or other.offer):
                other.offer, other.start_follows = going.offer, going.start_follows
            other.start += going.start
            return


def _drop_from_offers(game: Game, player: PlayerId) -> None:
    """Should they join again, their new total must not count in a start that was offered before."""
    for each in game.participants:
        if each.offer:
            among = [other for other in each.offer["among"] if other != player]
            each.offer = {**each.offer, "among": among}


def is_in_a_round(game: Game, player: PlayerId) -> bool:
    """Deleted rounds too, as they can be restored."""
    return any(player in (*each.seats, *each.resting) for each in game.all_rounds)
