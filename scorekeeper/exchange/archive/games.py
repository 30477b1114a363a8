"""One game of an archive, held to the rules for a game that is entered at the table."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...actions.details import clean_note
from ...actions.starting import LONGEST_TITLE
from ...rules import hands
from ...rules.adjustments import check_adjustment_count, checked_adjustment
from ...rules.deck_json import checked_deck
from ...rules.decks import CardValues, Deck, Side
from ...rules.entries import counts_hands, missing_hands
from ...rules.game import (
    Adjustment,
    Entrant,
    KnownResult,
    Leftovers,
    Limits,
    Method,
    Offer,
    PlayerId,
    Setup,
    Table,
    method_named,
)
from ...rules.hands import MOST_POINTS, Hand
from ...rules.messages import Refusal
from ...rules.names import clean_line, clean_names, name_key
from ...rules.results import read_result
from ...rules.seating import check_options, check_table
from ...store.games import TieBreak
from ...store.rounds import bare_id
from ..model import GameRecord, RoundRecord
from .models import (
    MOST_ENTRANTS,
    ArchivedGame,
    ArchivedRound,
    ArchivedTieBreak,
    checked,
    in_round,
    invalid,
)

_CARDS_AND_POINTS = re.compile(r"([^+]+?)(?: \+([0-9]{1,4}))?")
_MOST_TIE_BREAKS = 20  # how many of them in a row can be taken back
_HIGHEST_TOTAL = 2**31 - 1  # what an INTEGER column holds


def read_game(value: object, decks: Mapping[str, Deck]) -> GameRecord:
    game = checked(ArchivedGame, value, "games")
    setup = _setup(game, decks)
    players = list(setup.names)
    rounds = _rounds(setup, game.rounds)
    offers = {
        player: Offer(
            _rounds_up_to(offer.after, rounds), _at(players, offer.among, "among"), offer.target
        )
        for player, each in zip(players, game.players, strict=True)
        if (offer := each.offer)
    }
    entrants = tuple(
        replace(entrant, offer=offers.get(entrant.id)) if each.start_follows else entrant
        for entrant, each in zip(setup.entrants, game.players, strict=True)
    )
    record = GameRecord(
        origin=game.origin,
        setup=replace(setup, entrants=entrants, result=_result(setup, game)),
        rounds=rounds,
        started_at=game.started_at,
        dating=game.dating,
        agreed_end=game.agreed.end(),
        dealer=_at(players, [game.dealer], "dealer")[0],
        title=clean_line(game.title, LONGEST_TITLE, "title"),
        note=clean_note(game.note),
        dealer_chosen=game.dealer_chosen,
        tie_break=_tie_break(game.tie_break, rounds, _MOST_TIE_BREAKS),
        offers=offers,
        ancestry=game.ancestry,
        split_from=game.split_from,
    )
    could_overflow = len(rounds) * MOST_POINTS * MOST_ENTRANTS > _HIGHEST_TOTAL // 2
    if could_overflow and max(map(abs, record.outcome().totals.values())) > _HIGHEST_TOTAL:
        raise invalid("rounds")
    return record


def values_for(deck: Deck, values: CardValues) -> CardValues:
    """Refuses values for cards that the deck does not have."""
    for side, cards in values.items():
        if side not in deck.sides or not cards.keys() <= deck.sides[side].keys():
            raise invalid("card_values")
    return values


def _at(players: Sequence[PlayerId], places: Sequence[int], name: str) -> tuple[PlayerId, ...]:
    try:
        return tuple(players[each] for each in places)
    except IndexError:
        raise invalid(name) from None


def _setup(game: ArchivedGame, decks: Mapping[str, Deck]) -> Setup:
    method = method_named(game.method)
    if (deck := decks.get(game.deck)) is None:
        raise invalid("deck")
    if game.cards is not None:
        if (deck := checked_deck(game.cards)).code != game.deck:
            raise invalid("cards")
    elif game.card_values:
        deck = deck.with_values(values_for(deck, game.card_values))
    awards = None if game.awards is None else tuple(game.awards)
    check_options(method, knockout=game.knockout, rotating=game.rotating, awards=awards)
    names = clean_names(each.name for each in game.players)
    entrants = tuple(
        Entrant(name_key(name), name, each.team, each.start, each.presence)
        for name, each in zip(names, game.players, strict=True)
    )
    teams = {entrant.team for entrant in entrants}
    if teams != {None} and (None in teams or len(teams) < 2):
        raise invalid("team")
    limits = Limits(game.end.target, game.end.rounds, game.end.deadline)
    options = game.rotating, game.knockout, game.ended_by_hand, game.tie_break is not None
    return Setup(method, deck, entrants, limits, *options, awards=awards)


def _result(setup: Setup, game: ArchivedGame) -> KnownResult | None:
    if game.result is None:
        return None
    players, given = list(setup.names), KnownResult()
    winners, totals = game.result.winners, game.result.totals
    if game.rounds or (totals is not None and len(totals) != len(players)):
        raise invalid("result")
    if winners is not None:
        given["winners"] = list(_at(players, winners, "winners"))
    if totals is not None:
        given["totals"] = {p: n for p, n in zip(players, totals, strict=True) if n is not None}
    return read_result(setup, given)


def _tie_break(
    tie: ArchivedTieBreak | None, rounds: Sequence[RoundRecord], depth: int
) -> TieBreak | None:
    if not (depth and tie):
        return None
    count = _rounds_up_to(tie.after, rounds)
    return {
        "after": rounds[count - 1].id if count else None,
        "target": tie.target,
        "rounds": tie.rounds,
        "deadline": tie.deadline.isoformat() if tie.deadline else None,
        "ended_by_hand": tie.ended_by_hand,
        "earlier": _tie_break(tie.earlier, rounds, depth - 1),
    }


def _rounds_up_to(after: str | None, rounds: Sequence[RoundRecord]) -> int:
    if after is None:
        return 0
    for number, each in enumerate(rounds, 1):
        if bare_id(each.id) == bare_id(after):
            return number
    raise invalid("after")


def _rounds(setup: Setup, listed: Sequence[ArchivedRound]) -> list[RoundRecord]:
    players = list(setup.names)
    seats = tuple(players)
    rounds: dict[str, RoundRecord] = {}
    for number, each in enumerate(listed, 1):
        try:
            if bare_id(each.id) in rounds:
                raise invalid("id")
            seats = _at(players, each.seats, "seats") or seats
            rounds[bare_id(each.id)] = _round(setup, players, seats, each)
        except Refusal as refusal:
            raise in_round(number, refusal) from None
    return list(rounds.values())


def _round(
    setup: Setup, players: list[PlayerId], seats: tuple[PlayerId, ...], played: ArchivedRound
) -> RoundRecord:
    def among(allowed: Sequence[PlayerId], place: int, name: str) -> PlayerId:
        if place >= len(players) or players[place] not in allowed:
            raise invalid(name)
        return players[place]

    resting = _at(players, played.resting, "resting")
    if len({*seats, *resting}) < len(seats) + len(resting):
        raise invalid("seats")
    dealer = None if played.dealer is None else among(seats, played.dealer, "dealer")
    table = Table(seats, dealer, resting)
    check_table(setup, table)
    out = None if played.out is None else among(seats, played.out, "out")
    order = tuple(among(seats, place, "order") for place in played.order)
    _check_finish(setup, out, order, played.nobody_out)
    leftovers = _leftovers(
        setup, table, Leftovers(out, order=order, nobody_out=played.nobody_out), played
    )
    if played.adjustments:
        check_adjustment_count(len(played.adjustments))
        adjustments = (
            Adjustment(among(table.everyone, each.player, "player"), each.points, each.reason)
            for each in played.adjustments
        )
        leftovers = replace(leftovers, adjustments=tuple(map(checked_adjustment, adjustments)))
    circle = _at(players, played.circle, "circle")
    if circle and not set(seats) <= set(circle):
        raise invalid("circle")
    return RoundRecord(
        played.id, table, leftovers, played.at, played.version, circle, played.dealer_chosen
    )


def _check_finish(
    setup: Setup, out: PlayerId | None, order: Sequence[PlayerId], nobody_out: bool
) -> None:
    if out and nobody_out:
        raise invalid("out")
    needs_order = setup.method.needs_order
    if (order and not needs_order) or (out and needs_order and out not in order[:1]):
        raise invalid("order")


def _leftovers(setup: Setup, table: Table, finish: Leftovers, played: ArchivedRound) -> Leftovers:
    out, has_cards = finish.out, bool(played.hands) or played.pile is not None
    sides: list[str | None] = [*setup.deck.sides] if setup.deck.two_sided else [None]
    if not (has_cards or counts_hands(setup, finish.nobody_out)):
        sides.append(None)
    if played.side not in sides:
        raise invalid("side")
    side = setup.deck.side(played.side)
    listed = [None] * len(table.seats) if played.hands is None else played.hands
    if len(listed) != len(table.seats):
        raise invalid("hands")
    held = {
        player: _hand(value, side, "hands")
        for player, value in zip(table.seats, listed, strict=True)
        if value is not None
    }
    pile = None if played.pile is None else _hand(played.pile, side, "pile")
    leftovers = replace(finish, hands=held, pile=pile, side=played.side)
    if pile and (held or "pile" not in setup.method.allows):
        raise invalid("pile")
    if out in held or missing_hands(setup, table, leftovers):
        raise invalid("hands")
    if not (out or finish.nobody_out) and _depends_on_who_went_out(setup.method, leftovers, side):
        raise invalid("out")
    return leftovers


def _depends_on_who_went_out(method: Method, leftovers: Leftovers, side: Side) -> bool:
    held = [*leftovers.hands.values(), leftovers.pile or Hand()]
    return not method.needs_hands or (
        method.scorers != "others" and any(h.points(side) for h in held)
    )


def _hand(value: int | str, side: Side, name: str) -> Hand:
    if isinstance(value, int) and 0 <= value <= MOST_POINTS:
        return Hand(loose=value)
    if isinstance(value, str) and (match := _CARDS_AND_POINTS.fullmatch(value)):
        return hands.checked(Hand(tuple(match[1].split(" ")), int(match[2] or 0)), side)
    raise invalid(name)
