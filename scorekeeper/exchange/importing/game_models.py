"""Turns the games of a file into the store's models. Nothing here touches the database."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...rules.game import Entrant, PlayerId, Table
from ...rules.messages import Refusal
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
        method=setup.method.value,
        rotating=setup.rotating,
        knockout=setup.knockout,
        awards=setup.awards,
        agreed_end=record.agreed_end,
        started_at=record.started_at,
        dating=record.dating,
        origin=record.origin,
        split_from=record.split_from,
        ancestry=record.ancestry or new_change(),
        participants=[
            Participant(player=players[each.id], has_phone=False) for each in setup.entrants
        ],
        cancelled_round_ids=[],
        all_rounds=[],
    )
    keep_deck(game, setup.deck)
    _add_rounds(game, record.rounds, players)
    _take_state(game, record, players)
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
    record = step.record
    _check_same_rules(game, record)
    if step.new_rounds:
        game.result = None  # its rounds were deleted here, and now the sheet brings more
    here = {each.player.id: each for each in game.participants}
    for entrant in record.setup.entrants:
        if (participant := here.get(players[entrant.id].id)) is None:
            seat = max(each.seat for each in game.participants) + 1
            game.participants.append(
                Participant(player=players[entrant.id], seat=seat, has_phone=False)
            )
            _take_entrant(game.participants[-1], entrant, record, players)
        elif step.new_rounds and not step.played_on:
            participant.presence = entrant.presence.value
    _add_rounds(game, step.new_rounds or (), players)
    game.ended_by_hand |= record.setup.ended_by_hand


def _take_state(game: Game, record: GameRecord, players: Players) -> None:
    """All that can change during a game, other than its rounds."""
    setup = record.setup
    game.title, game.note = record.title, record.note
    game.limits, game.ended_by_hand = setup.limits, setup.ended_by_hand
    game.tie_break = record.tie_break
    game.result = setup.result and renamed(setup.result, {p: players[p].id for p in setup.names})
    game.dealer_id, game.dealer_chosen = players[record.dealer].id, record.dealer_chosen
    for seat, entrant in enumerate(setup.entrants):
        game.participants[seat].seat = seat
        _take_entrant(game.participants[seat], entrant, record, players)


def _take_entrant(
    participant: Participant, entrant: Entrant, record: GameRecord, players: Players
) -> None:
    participant.team, participant.start = entrant.team, entrant.start
    participant.presence = entrant.presence.value
    participant.offer, participant.start_follows = None, entrant.offer is not None
    if offer := record.offers.get(entrant.id):
        participant.offer = {
            "after": record.rounds[offer.after - 1].id if offer.after else None,
            "among": [players[each].id for each in offer.among],
            "target": offer.target,
        }


def _check_same_rules(game: Game, record: GameRecord) -> None:
    """Rounds of another deck or method would break the stored game's replay."""
    setup = record.setup
    has_teams = any(each.team is not None for each in game.participants)
    theirs = (setup.method.value, setup.deck.code, setup.entrants[0].team is not None)
    has_its_cards = all(
        cards.keys() <= game.card_values.get(side, {}).keys()
        for side, cards in setup.deck.values.items()
    )
    if (game.method, game.deck, has_teams) != theirs or not has_its_cards:
        raise Refusal("The file continues a game that is here, but under other rules.")


def _add_rounds(game: Game, rounds: Sequence[RoundRecord], players: Players) -> None:
    """Not by `add_round`: dealers and starts stay as the file has them."""
    first = game.all_rounds[-1].position + 1 if game.all_rounds else 1
    for position, played in enumerate(rounds, first):
        game.all_rounds.append(Round(id=played.id, position=position, entered_at=played.entered_at))
        _take_round(game.all_rounds[-1], played, players)
        game.open_round = None


def _take_round(stored: Round, played: RoundRecord, players: Players) -> None:
    def ids(several: Sequence[PlayerId]) -> tuple[str, ...]:
        return tuple(players[each].id for each in several)

    table, left = played.table, played.leftovers
    dealer, out = (each and players[each].id for each in (table.dealer, left.out))
    hands = {players[player].id: hand for player, hand in left.hands.items()}
    adjustments = tuple(replace(each, player=players[each.player].id) for each in left.adjustments)
    stored.table = Table(ids(table.seats), dealer, ids(table.resting))
    stored.leftovers = replace(
        left, out=out, order=ids(left.order), hands=hands, adjustments=adjustments
    )
    stored.circle, stored.dealer_chosen = list(ids(played.circle)) or None, played.dealer_chosen
    stored.version, stored.deleted_at = played.version, None
