"""Turns the games of a file into the store's models. Nothing here touches the database."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...rules.game import Entrant, PlayerId, Table
from ...rules.results import renamed
from ...store.base import new_change, new_id, now
from ...store.decks import keep_deck
from ...store.games import Game, Participant
from ...store.groups import Player
from ...store.rounds import Round, bare_id
from ..model import GameRecord, RoundRecord
from ..origins import first_id
from .rows import row_of
from .steps import Step

Players = Mapping[PlayerId, Player]  # by the file's id


def new_game(group_id: str, record: GameRecord, players: Players) -> Game:
    """Not by `add_game`: this one may have leavers, late joiners and old card values."""
    setup = record.setup
    game = Game(
        id=new_id(),
        group_id=group_id,
        revision=0,
        title=record.title,
        note=record.note,
        method=setup.method.value,
        rotating=setup.rotating,
        knockout=setup.knockout,
        awards=setup.awards,
        agreed_end=record.agreed_end,
        limits=setup.limits,
        ended_by_hand=setup.ended_by_hand,
        tie_break=record.tie_break,
        result=setup.result and renamed(setup.result, {p: players[p].id for p in setup.names}),
        dealer_id=players[record.dealer].id,
        dealer_chosen=record.dealer_chosen,
        started_at=record.started_at,
        dating=record.dating,
        origin=record.origin,
        split_from=record.split_from,
        ancestry=record.ancestry or new_change(),
        participants=[
            _participant(seat, each, record, players) for seat, each in enumerate(setup.entrants)
        ],
        cancelled_round_ids=[],
        all_rounds=[],
    )
    keep_deck(game, setup.deck)
    _add_rounds(game, record.rounds, players)
    return game


def in_place_of(old: Game, new: Game) -> Game:
    """It keeps its address and its identity, and takes the marks of the new one's sheet."""
    new.id, new.revision, new.split_from = old.id, old.revision, old.split_from
    new.moved_from = old.moved_from
    if new.started_at != old.started_at:
        new.moved_from = old.moved_from or old.started_at
    marks = (new.origin or "").split()[1:]
    new.origin = " ".join([first_id(old), *marks]) if marks else old.origin
    new.open_round, new.deleted_at = None, None
    return new


def keep_what_no_copy_holds(old: Game, new: Game) -> None:
    """Phones, cancelled rounds, and as deleted the rounds that the copy lacks."""
    players = {each.player.id: each for each in new.participants}
    for each in old.participants:
        if each.player.id in players:
            players[each.player.id].has_phone = each.has_phone
    new.cancelled_round_ids, new.rematch_id = old.cancelled_round_ids, old.rematch_id
    rounds, at = list(new.all_rounds), 0
    copied = {bare_id(each.id): each for each in rounds}
    for stored in old.all_rounds:
        if same := copied.get(bare_id(stored.id)):
            at = rounds.index(same) + 1
        elif players.keys() >= set(stored.table.everyone) and old.card_values == new.card_values:
            rounds.insert(at, Round(**row_of(stored) | {"deleted_at": stored.deleted_at or now()}))
            at += 1
    for position, played in enumerate(rounds, 1):
        played.position = position
    new.all_rounds = rounds


def extend_game(game: Game, step: Step, players: Players) -> None:
    """Brings a stored game up to date with its score sheet."""
    record, here = step.record, {each.player.id: each for each in game.participants}
    for entrant in record.setup.entrants:
        if (participant := here.get(players[entrant.id].id)) is None:
            seat = max(each.seat for each in game.participants) + 1
            game.participants.append(_participant(seat, entrant, record, players))
        elif step.new_rounds and not step.played_on:
            participant.presence = entrant.presence.value
    if step.new_rounds:
        # If it has a result, its rounds were deleted here, and now the sheet brings more.
        game.result, game.open_round, game.ended_by_hand = None, None, False
        _add_rounds(game, step.new_rounds, players)
    game.ended_by_hand |= record.setup.ended_by_hand


def _participant(seat: int, entrant: Entrant, record: GameRecord, players: Players) -> Participant:
    participant = Participant(player=players[entrant.id], seat=seat, has_phone=False)
    participant.team, participant.start = entrant.team, entrant.start
    participant.presence = entrant.presence.value
    participant.offer, participant.start_follows = None, entrant.offer is not None
    if offer := record.offers.get(entrant.id):
        participant.offer = {
            "after": record.rounds[offer.after - 1].id if offer.after else None,
            "among": [players[each].id for each in offer.among],
            "target": offer.target,
        }
    return participant


def _add_rounds(game: Game, rounds: Sequence[RoundRecord], players: Players) -> None:
    """Not by `add_round`: dealers and starts stay as the file has them."""
    first = game.all_rounds[-1].position + 1 if game.all_rounds else 1
    game.all_rounds += [_round(at, each, players) for at, each in enumerate(rounds, first)]


def _round(position: int, played: RoundRecord, players: Players) -> Round:
    def ids(several: Sequence[PlayerId]) -> tuple[str, ...]:
        return tuple(players[each].id for each in several)

    table, left = played.table, played.leftovers
    dealer, out = (each and players[each].id for each in (table.dealer, left.out))
    hands = {players[player].id: hand for player, hand in left.hands.items()}
    bonuses = tuple(replace(each, player=players[each.player].id) for each in left.adjustments)
    return Round(
        id=played.id,
        position=position,
        version=played.version,
        entered_at=played.entered_at,
        deleted_at=None,
        table=Table(ids(table.seats), dealer, ids(table.resting)),
        leftovers=replace(left, out=out, order=ids(left.order), hands=hands, adjustments=bonuses),
        circle=list(ids(played.circle)) or None,
        dealer_chosen=played.dealer_chosen,
    )
