"""One game of an archive."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast, get_args

from ....actions.details import clean_note
from ....actions.starting import LONGEST_TITLE
from ....rules.deck_json import checked_deck
from ....rules.decks import CardValues, Deck
from ....rules.ends import MOST_MINUTES, End
from ....rules.game import Entrant, Limits, Offer, PlayerId, Presence, Setup, method_named
from ....rules.hands import MOST_POINTS
from ....rules.names import clean_line, clean_names, name_key
from ....rules.seating import FEWEST_PLAYERS, check_options
from ....store.games import Dating, TieBreak
from ....store.rounds import bare_id
from ... import origins
from ...model import GameRecord, RoundRecord
from .fields import Fields, invalid, whole
from .rounds import VERSIONS, read_rounds

# Wider than what the forms accept: playing on moves an end, and late joiners add up.
_LIMITS = range(1, 10_000_000)
_STARTS = range(-10_000_000, 10_000_000)
_MOST_ENTRANTS = 100
_MOST_TIE_BREAKS = 20  # how many of them in a row can be taken back
_HIGHEST_TOTAL = 2**31 - 1  # what an INTEGER column holds


def read_game(game: Fields, rounds: Sequence[object], decks: Mapping[str, Deck]) -> GameRecord:
    setup, agreed = _setup(game, decks), game.part("agreed")
    played = read_rounds(setup, rounds)
    setup, offers = _with_offers(setup, game.get("players", list), played)
    record = GameRecord(
        origin=game.matching("origin", origins.PATTERN),
        setup=setup,
        rounds=played,
        started_at=game.moment("started_at"),
        dating=cast(Dating, game.one_of("dating", get_args(Dating), "time")),
        agreed_end=End(
            agreed.number("target", _LIMITS),
            agreed.number("rounds", _LIMITS),
            agreed.number("minutes", range(1, MOST_MINUTES + 1)),
        ),
        dealer=setup.entrants[
            whole(game.values.get("dealer"), "dealer", range(len(setup.names)))
        ].id,
        title=clean_line(game.get("title", str, ""), LONGEST_TITLE, "title"),
        note=clean_note(game.get("note", str, "")),
        dealer_chosen=game.get("dealer_chosen", bool, False),
        tie_break=_tie_break(game, "tie_break", played, _MOST_TIE_BREAKS),
        offers=offers,
        deleted={
            bare_id(round_id): whole(version, "deleted", VERSIONS)
            for round_id, version in game.part("deleted").values.items()
        },
    )
    could_overflow = len(rounds) * MOST_POINTS * _MOST_ENTRANTS > _HIGHEST_TOTAL // 2
    if could_overflow and max(map(abs, record.outcome().totals.values())) > _HIGHEST_TOTAL:
        raise invalid("rounds")
    return record


def read_card_values(sides: Fields, deck: Deck) -> CardValues:
    values: dict[str, dict[str, int]] = {}
    for side in sides.values:
        cards = sides.part(side).values
        if side not in deck.sides or not cards.keys() <= deck.sides[side].keys():
            raise invalid("card_values")
        allowed = range(MOST_POINTS + 1)
        values[side] = {code: whole(points, code, allowed) for code, points in cards.items()}
    return values


def check_distinct(games: Sequence[GameRecord]) -> None:
    if len({origins.Origin.read(game.origin).first_id for game in games}) < len(games):
        raise invalid("origin")


def _setup(game: Fields, decks: Mapping[str, Deck]) -> Setup:
    method, deck = method_named(game.get("method", str)), decks[game.one_of("deck", decks)]
    if game.has("cards"):
        if (deck := checked_deck(game.values["cards"])).code != game.values["deck"]:
            raise invalid("cards")
    elif game.has("card_values"):
        deck = deck.with_values(read_card_values(game.part("card_values"), deck))
    rotating, knockout = game.get("rotating", bool, False), game.get("knockout", bool, False)
    check_options(method, knockout=knockout, rotating=rotating)
    end = game.part("end")
    deadline = end.moment("deadline") if end.has("deadline") else None
    limits = Limits(end.number("target", _LIMITS), end.number("rounds", _LIMITS), deadline)
    entrants = _entrants(game.get("players", list))
    by_hand = game.get("ended_by_hand", bool, False)
    return Setup(method, deck, entrants, limits, rotating, knockout, by_hand, game.has("tie_break"))


def _entrants(listed: list[object]) -> tuple[Entrant, ...]:
    if not FEWEST_PLAYERS <= len(listed) <= _MOST_ENTRANTS:
        raise invalid("players")
    players = [Fields(each, "players") for each in listed]
    names = clean_names(player.get("name", str) for player in players)
    entrants = tuple(
        Entrant(
            name_key(name),
            name,
            player.number("team", range(_MOST_ENTRANTS + 1)),
            player.number("start", _STARTS) or 0,
            Presence(player.one_of("presence", list(Presence), "playing")),
        )
        for name, player in zip(names, players, strict=True)
    )
    teams = {entrant.team for entrant in entrants}
    if teams != {None} and (None in teams or len(teams) < 2):
        raise invalid("team")
    if all(entrant.presence is Presence.LEFT for entrant in entrants):
        raise invalid("presence")
    return entrants


def _with_offers(
    setup: Setup, listed: list[object], rounds: Sequence[RoundRecord]
) -> tuple[Setup, dict[PlayerId, Offer]]:
    players, entrants, offers = list(setup.names), [], {}
    for entrant, player in zip(setup.entrants, (Fields(p, "players") for p in listed), strict=True):
        if player.has("offer"):
            offer, places = player.part("offer"), range(len(players))
            among = (players[whole(each, "among", places)] for each in offer.get("among", list, []))
            after, target = _rounds_up_to(offer, rounds), offer.number("target", _LIMITS)
            offers[entrant.id] = Offer(after, tuple(among), target)
        follows = player.get("start_follows", bool, False)
        entrants.append(replace(entrant, offer=offers.get(entrant.id)) if follows else entrant)
    return replace(setup, entrants=tuple(entrants)), offers


def _tie_break(
    parent: Fields, name: str, rounds: Sequence[RoundRecord], depth: int
) -> TieBreak | None:
    if not (depth and parent.has(name)):
        return None
    fields = parent.part(name)
    count = _rounds_up_to(fields, rounds)
    return {
        "after": rounds[count - 1].id if count else None,
        "target": fields.number("target", _LIMITS),
        "rounds": fields.number("rounds", _LIMITS),
        "deadline": fields.moment("deadline").isoformat() if fields.has("deadline") else None,
        "ended_by_hand": fields.get("ended_by_hand", bool, False),
        "earlier": _tie_break(fields, "earlier", rounds, depth - 1),
    }


def _rounds_up_to(fields: Fields, rounds: Sequence[RoundRecord]) -> int:
    if not fields.has("after"):
        return 0
    after = bare_id(fields.get("after", str))
    for number, each in enumerate(rounds, 1):
        if bare_id(each.id) == after:
            return number
    raise invalid("after")
