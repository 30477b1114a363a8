"""A game as JSON: by name for people's scripts, by id for the phone app."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import asdict

from flask import request, url_for

from ...rules.deck_json import deck_to_json
from ...rules.decks import Deck
from ...rules.game import Leftovers, PlayerId
from ...rules.hands import Hand
from ...rules.results import last_placed, renamed
from ...store.database import db
from ...store.games import Game, Participant
from ...store.rounds import Round
from ...store.snapshot import Snapshot
from ...store.tournaments import HeatTable, Tournament
from ..http.scope import at_table
from .models.base import Json
from .models.game import GameJson

Key = Callable[[PlayerId | None], str | None]


def game_answer(game: Game) -> GameJson:
    """The game as this request asks for it."""
    return game_model(Snapshot(game), board_url(game), by_id=request.args.get("by") == "id")


def game_json(snapshot: Snapshot, url: str, *, by_id: bool = False) -> Json:
    return game_model(snapshot, url, by_id=by_id).model_dump(mode="json")


def board_url(game: Game) -> str:
    return url_for("board.show", game_id=game.id, _external=True)


def game_model(snapshot: Snapshot, url: str, *, by_id: bool) -> GameJson:
    game, setup, outcome = snapshot.game, snapshot.setup, snapshot.outcome
    keys: Mapping[PlayerId | None, str] = {
        player: player if by_id else name for player, name in setup.names.items()
    }
    key, deck = keys.get, setup.deck
    table = snapshot.heat_table
    # A phone needs the open round of a finished game too, as reopening brings it back.
    open_round = None if outcome.finished and not by_id else game.open_round
    described = {
        "id": game.id,
        "url": url,
        "revision": game.revision,
        "origin": game.origin or game.id,
        "split_from": game.split_from,
        "ancestry": game.ancestry,
        "title": game.title,
        "note": game.note,
        "started_at": game.started_at,
        "dating": game.dating,
        "method": game.method,
        "deck": game.deck,
        "cards": deck_to_json(deck),
        "rotating": game.rotating,
        "knockout": game.knockout,
        "awards": game.awards,
        "end": asdict(game.limits),
        "agreed_end": asdict(game.agreed_end),
        "tie_break": game.tie_break,
        "ended_by_hand": game.ended_by_hand,
        "result": game.result and renamed(game.result, {} if by_id else setup.names),
        "finished": outcome.finished,
        "deleted": game.deleted_at is not None,
        "winners": _known(key, outcome.winners),
        "last_place": _known(key, last_placed(setup, snapshot.played, outcome)),
        "players": [_participant(snapshot, each, key) for each in game.participants],
        "dealer": key(snapshot.table.dealer),
        "dealer_in_turn": key(game.dealer_id),
        "dealer_chosen": game.dealer_chosen,
        "standings": [
            {"id": s.player, "name": setup.names[s.player], "total": s.total, "place": s.place}
            for s in outcome.standings
        ],
        "rounds": [
            _round(stored, played.leftovers, deck, key)
            | {"number": number, "points": {key(p): points.get(p, 0) for p in setup.names}}
            for number, (stored, played, points) in enumerate(
                zip(snapshot.rounds, snapshot.played, outcome.points, strict=True), 1
            )
        ],
        "deleted_rounds": [
            _round(each, each.leftovers, deck, key) for each in game.all_rounds if each.deleted_at
        ],
        "open_round": open_round
        and {
            "id": open_round.id,
            "opened_at": open_round.opened_at,
            "before": open_round.before,
            **_leftovers(open_round.leftovers, deck, key),
        },
        "cancelled_round_ids": game.cancelled_round_ids,
        "rematch": _rematch_id(game),
        "tournament": table and _table_of(table, setup.names),
    }
    return GameJson.model_validate(described)


def _table_of(table: HeatTable, players: Iterable[PlayerId]) -> dict[str, object]:
    tournament = db.session.get_one(Tournament, table.tournament_id)
    takes_players = tournament.takes_players(table)
    out = tournament.out_before(table.heat) if takes_players else set(players) - set(table.seats)
    return {
        "id": tournament.id,
        "table_closed": table.is_closed,
        "takes_players": takes_players,
        "out": sorted(out),
    }


def _known(key: Key, players: Iterable[PlayerId]) -> list[str]:
    """An offer or a circle may remember someone who was removed before they had played."""
    return [name for player in players if (name := key(player))]


def _participant(snapshot: Snapshot, participant: Participant, key: Key) -> Json:
    player, offer = participant.player, participant.offer
    return {
        "id": player.id,
        "name": player.name,
        "colour": snapshot.seated[player.id].colour,
        "team": participant.team,
        "presence": participant.presence,
        "knocked_out": player.id in snapshot.outcome.knocked_out,
        "has_phone": participant.has_phone,
        "former_ids": player.former_ids,
        "start": snapshot.outcome.starts[player.id],
        "start_follows": participant.start_follows,
        "offer": offer and {**offer, "among": _known(key, offer["among"])},
    }


def _rematch_id(game: Game) -> str | None:
    if not game.rematch_id or at_table():  # a table's link knows of no other game
        return None
    rematch = db.session.get(Game, game.rematch_id)
    return rematch.id if rematch and not rematch.deleted_at else None


def _round(stored: Round, leftovers: Leftovers, deck: Deck, key: Key) -> Json:
    return {
        "id": stored.id,
        "position": stored.position,
        "version": stored.version,
        "entered_at": stored.entered_at,
        "seats": _known(key, stored.seats),
        "resting": _known(key, stored.resting),
        "dealer": key(stored.dealer_id),
        "dealer_chosen": stored.dealer_chosen,
        "circle": stored.circle and _known(key, stored.circle),
        **_leftovers(leftovers, deck, key),
    }


def _leftovers(leftovers: Leftovers, deck: Deck, key: Key) -> Json:
    side = deck.side(leftovers.side)

    def described(hand: Hand) -> Json:
        return {"cards": hand.cards, "loose": hand.loose, "points": hand.points(side)}

    return {
        "out": key(leftovers.out),
        "nobody_out": leftovers.nobody_out,
        "order": _known(key, leftovers.order),
        "side": leftovers.side,
        "hands": {key(player): described(hand) for player, hand in leftovers.hands.items()},
        "pile": leftovers.pile and described(leftovers.pile),
        "adjustments": [
            {"player": key(each.player), "points": each.points, "reason": each.reason}
            for each in leftovers.adjustments
        ],
    }
