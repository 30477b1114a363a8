"""A group as an archive. Whatever has its usual value is left out, which keeps the file small."""

import json
from collections.abc import Iterator, Mapping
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
from ...store.seasons import Season, seasons_of
from ...store.snapshot import check_readable
from ...store.tournaments import tournaments_of
from ..model import GameRecord, RoundRecord, game_ids, record_of, whole_games
from .models import FORMAT
from .tournaments import tournament_json

Json = dict[str, Any]

_SEATS_IN_VERSION_2 = 10  # it has as many colours


def archive_text(group: Group, left_out: list[str]) -> Iterator[str]:
    """In pieces, with one game to a line."""
    lines, version = [], 1
    for record, game in written_games(group, left_out):
        lines.append(compact(game))
        version = max(version, game_version(record))
    head = head_json(group, version)
    yield "{\n" + "".join(f'"{name}":{compact(value)},\n' for name, value in head.items())
    yield '"games":['
    for index, line in enumerate(lines):
        yield ("\n" if index == 0 else ",\n") + line
    yield "\n]}\n"


def head_json(group: Group, games_version: int) -> Json:
    """All of an archive but its games."""
    players = players_of(group)
    settings = {"name": group.name, "card_values": group.card_values}
    house_rules = _without_empty(cards=group.cards, adjustments=group.adjustments)
    tournaments = [each for each in reversed(tournaments_of(group)) if not each.deleted_at]
    names = {player.id: player.name for player in players}
    sections = _without_empty(
        seasons=list(map(_season, seasons_of(group))),
        tournaments=[tournament_json(each, names) for each in tournaments],
    )
    # The oldest version that can hold the group is written, so that earlier releases read it.
    needs_3 = any(each.colour >= _SEATS_IN_VERSION_2 for each in players) or any(
        each.table_size > _SEATS_IN_VERSION_2 or each.game.method not in FIRST_METHODS
        for each in tournaments
    )
    needs_2 = house_rules or sections or group.card_values.keys() - set(FIRST_DECKS)
    version = max(games_version, 3 if needs_3 else 2 if needs_2 else 1)
    return _without_empty(
        format=FORMAT,
        version=version,
        exported_at=_moment(now()),
        group=settings | house_rules,
        sections=sections,
    ) | {
        "players": list(map(_player, players)),
        "decks": {code: DECKS[code].values for code in (DECKS if version > 1 else FIRST_DECKS)},
    }


def written_games(group: Group, left_out: list[str]) -> Iterator[tuple[GameRecord, Json]]:
    """A game that cannot be read goes into `left_out`, so that the others are still saved."""
    for game in whole_games(game_ids(group)):
        if not (written := readable([game], _written)):
            left_out.append(game.id)
        yield from written


def _written(game: Game) -> tuple[GameRecord, Json]:
    with reading(game.id):
        check_readable(game)
        record = record_of(game)
        return record, game_json(record)


def _season(season: Season) -> Json:
    days = {"from": season.first_day.isoformat(), "to": season.last_day.isoformat()}
    return {"name": season.name, **days, "by": season.ranking, "zone": season.zone}


def _player(player: Player) -> Json:
    return _without_empty(
        name=player.name,
        colour=player.colour,
        retired=player.retired,
        ids=[player.id, *player.former_ids],
        former_names=player.former_names,
    )


def game_version(game: GameRecord) -> int:
    """The oldest version of the format that can hold it."""
    setup = game.setup
    chairs = max([len(still_in(setup)), *(len(each.table.everyone) for each in game.rounds)])
    if setup.result or chairs > _SEATS_IN_VERSION_2 or setup.method not in FIRST_METHODS:
        return 3
    if not still_in(setup):
        return 3
    endings = [each.leftovers for each in game.rounds]
    if any(each.nobody_out or (setup.deck.two_sided and not each.side) for each in endings):
        return 3
    has_bonuses = any(each.adjustments for each in endings)
    has_first_deck = setup.deck.has_printed_cards and setup.deck.code in FIRST_DECKS
    return 2 if has_bonuses or not has_first_deck else 1


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def game_json(game: GameRecord) -> Json:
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
    ) | {"rounds": list(_rounds(game))}


def _rounds(game: GameRecord) -> Iterator[Json]:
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
