"""A group as an archive. Whatever has its usual value is left out, which keeps the file small."""

import json
from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import Any

from ...rules.deck_json import deck_to_json
from ...rules.decks import DECKS, FIRST_DECKS, CardValues, Deck
from ...rules.game import FIRST_METHODS, Entrant, PlayerId, Presence, Setup
from ...rules.hands import Hand
from ...rules.seating import still_in
from ...store.base import now
from ...store.damage import readable, reading
from ...store.games import Game
from ...store.groups import Group, Player, players_of
from ...store.snapshot import check_readable
from ..model import GameRecord, RoundRecord, game_ids, record_of, whole_games
from .group import group_json, group_version
from .models import FORMAT, SEATS_IN_VERSION_2, VERSION

Json = dict[str, Any]


def archive_text(group: Group, left_out: list[str] | None = None) -> Iterator[str]:
    """In pieces, with one game to a line."""
    settings = group_json(group)
    players = list(map(player_json, players_of(group)))
    lines, version = [], max(group_version(settings), players_version(players))
    for record, game in written_games(group, left_out):
        lines.append(compact(game))
        version = max(version, game_version(record))
    head = {
        "format": FORMAT,
        "version": version,
        "exported_at": _moment(now()),
        **settings,
        "players": players,
        "decks": {
            code: DECKS[code].values for code in (DECKS if version > VERSION else FIRST_DECKS)
        },
    }
    yield "{\n" + "".join(f'"{name}":{compact(value)},\n' for name, value in head.items())
    yield '"games":['
    for index, line in enumerate(lines):
        yield ("\n" if index == 0 else ",\n") + line
    yield "\n]}\n"


def written_games(group: Group, left_out: list[str] | None) -> Iterator[tuple[GameRecord, Json]]:
    """A game that cannot be read goes into `left_out`, so that the others are still saved."""
    for game in whole_games(game_ids(group)):
        written = readable([game], _written)
        if left_out is not None and not written:
            left_out.append(game.id)
        yield from written


def _written(game: Game) -> tuple[GameRecord, Json]:
    with reading(game.id):
        check_readable(game)
        record = record_of(game)
        written = game_json(record) | {"rounds": list(rounds_json(record))}
        return record, written


def player_json(player: Player) -> Json:
    return _without_empty(
        name=player.name,
        colour=player.colour,
        retired=player.retired,
        ids=[player.id, *player.former_ids],
        former_names=player.former_names,
    )


def players_version(players: Iterable[Json]) -> int:
    return 3 if any(each["colour"] >= SEATS_IN_VERSION_2 for each in players) else VERSION


def game_version(game: GameRecord) -> int:
    """The oldest version of the format that can hold it."""
    setup = game.setup
    chairs = max([len(still_in(setup)), *(len(each.table.everyone) for each in game.rounds)])
    if setup.result or chairs > SEATS_IN_VERSION_2 or setup.method not in FIRST_METHODS:
        return 3
    endings = [each.leftovers for each in game.rounds]
    if any(each.nobody_out or (setup.deck.two_sided and not each.side) for each in endings):
        return 3
    has_bonuses = any(each.adjustments for each in endings)
    has_first_deck = setup.deck.has_printed_cards and setup.deck.code in FIRST_DECKS
    return 2 if has_bonuses or not has_first_deck else VERSION


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def game_json(game: GameRecord) -> Json:
    """All but the rounds."""
    setup, agreed = game.setup, game.agreed_end
    limits = setup.limits
    return _without_empty(
        origin=game.origin,
        split_from=game.split_from,
        ancestry=game.ancestry,
        started_at=_moment(game.started_at),
        dating=None if game.dating == "time" else game.dating,
        title=game.title,
        note=game.note,
        method=setup.method.value,
        deck=setup.deck.code,
        **_deck(setup.deck),
        rotating=setup.rotating,
        knockout=setup.knockout,
        awards=setup.awards,
        agreed=_without_empty(target=agreed.target, rounds=agreed.rounds, minutes=agreed.minutes),
        end=_without_empty(
            target=limits.target,
            rounds=limits.rounds,
            deadline=limits.deadline and _moment(limits.deadline),
        ),
        ended_by_hand=setup.ended_by_hand,
        tie_break=game.tie_break,
        result=_result(setup),
        players=[_entrant(game, each) for each in setup.entrants],
        dealer=list(setup.names).index(game.dealer),
        dealer_chosen=game.dealer_chosen,
    )


def rounds_json(game: GameRecord) -> Iterator[Json]:
    index = {player: at for at, player in enumerate(game.setup.names)}
    seats = tuple(index)
    for each in game.rounds:
        yield _round(each, index, reseated=each.table.seats != seats)
        seats = each.table.seats


def _round(played: RoundRecord, index: Mapping[PlayerId, int], *, reseated: bool) -> Json:
    table, leftovers = played.table, played.leftovers
    return _without_empty(
        id=played.id,
        at=_moment(played.entered_at),
        version=played.version if played.version > 1 else None,
        seats=reseated and [index[player] for player in table.seats],
        resting=[index[player] for player in table.resting],
        dealer=index.get(table.dealer or ""),
        dealer_chosen=played.dealer_chosen,
        circle=[index[player] for player in played.circle],
        out=index.get(leftovers.out or ""),
        nobody_out=leftovers.nobody_out,
        order=[index[player] for player in leftovers.order],
        side=leftovers.side,
        hands=leftovers.hands and [_hand(leftovers.hands.get(player)) for player in table.seats],
        pile=_hand(leftovers.pile),
        adjustments=[
            _without_empty(player=index[each.player], points=each.points, reason=each.reason)
            for each in leftovers.adjustments
        ],
    )


def _result(setup: Setup) -> Json | None:
    players, result = list(setup.names), setup.result or {}
    if "totals" in result:
        return {"totals": list(map(result["totals"].get, players))}
    return {"winners": list(map(players.index, result["winners"]))} if result else None


def _deck(deck: Deck) -> Json:
    if deck.has_printed_cards:
        return {"card_values": _changed(deck.values, DECKS[deck.code].values)}
    return {"cards": deck_to_json(deck)}


def _entrant(game: GameRecord, entrant: Entrant) -> Json:
    presence = None if entrant.presence is Presence.PLAYING else entrant.presence.value
    written = _without_empty(
        name=entrant.name, team=entrant.team, start=entrant.start or None, presence=presence
    )
    if offer := game.offers.get(entrant.id):
        after = game.rounds[offer.after - 1].id if offer.after else None
        among = list(map(list(game.setup.names).index, offer.among))
        written["offer"] = {"among": among} | _without_empty(after=after, target=offer.target)
    return written | _without_empty(start_follows=entrant.offer is not None)


def _hand(hand: Hand | None) -> str | int | None:
    if hand is None:
        return None
    if not hand.cards:
        return hand.loose
    return " ".join([*hand.cards, f"+{hand.loose}"] if hand.loose else hand.cards)


def _changed(values: CardValues, usual: CardValues) -> Json:
    return _without_empty(
        **{
            side: {code: points for code, points in cards.items() if points != usual[side][code]}
            for side, cards in values.items()
        }
    )


def _moment(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")


def _without_empty(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value or type(value) is int}
