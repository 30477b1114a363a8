"""Turns a round as someone entered it into leftovers that the rules accept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from .adjustments import check_adjustment_count, checked_adjustment
from .cards import KNOCKED_OUT
from .decks import Side
from .game import Adjustment, Leftovers, PlayerId, Setup, Table
from .hands import Hand, checked
from .messages import Refusal, excerpt
from .names import name_key
from .scoring import opponents
from .typed_hands import read_hand

# Typed text, whole points, cards from the keypad, or nothing.
EnteredHand = str | int | Hand | None


@dataclass(frozen=True)
class Entry:
    """Players are given by name or by id."""

    out: str  # empty with `nobody_out`, or where `order` says it
    hands: Mapping[str, EnteredHand] = field(default_factory=dict)
    pile: EnteredHand = None
    side: str | None = None
    adjustments: Sequence[Adjustment] | None = None  # None: a correction keeps the round's own
    order: Sequence[str] = ()
    nobody_out: bool = False


def entry_of(leftovers: Leftovers) -> Entry:
    return Entry(
        out=leftovers.out or "",
        hands=leftovers.hands,
        pile=leftovers.pile,
        side=leftovers.side,
        adjustments=leftovers.adjustments,
        order=leftovers.order,
        nobody_out=leftovers.nobody_out,
    )


def read_entry(setup: Setup, table: Table, entry: Entry) -> Leftovers:
    """A whole round.

    A refusal's field is `out`, `order`, `side`, `pile`, `hands.<name>` or `adjustments.<index>`.
    """
    leftovers = read_partial_entry(setup, table, entry)
    if missing := missing_hands(setup, table, leftovers):
        name = setup.names[missing[0]]
        raise Refusal("The hand of %(name)s is missing.", field=f"hands.{name}", name=name)
    return leftovers


def read_partial_entry(setup: Setup, table: Table, entry: Entry) -> Leftovers:
    out, order = _who_went_out(setup, table, entry)
    side_name = _side_name(setup, entry)
    side = setup.deck.side(side_name)
    hands = _hands(setup, table, entry, out, side)
    try:
        pile = _hand(entry.pile, side)
    except Refusal as refusal:
        refusal.field = "pile"
        raise
    if pile and "pile" not in setup.method.allows:
        raise Refusal("One pile only works with the method Winner takes all (A).", field="pile")
    if pile and hands:
        raise Refusal("Enter either each hand or one pile, not both.", field="pile")
    adjustments = read_adjustments(setup, table, entry.adjustments or ())
    return Leftovers(out, hands, pile, side_name, adjustments, order, entry.nobody_out)


def read_adjustments(
    setup: Setup, table: Table, entered: Sequence[Adjustment]
) -> tuple[Adjustment, ...]:
    """Anyone at the table can get one, also someone who sits the round out."""
    check_adjustment_count(len(entered))
    with_resting = Table(table.everyone)
    adjustments = []
    for index, each in enumerate(entered):
        field = f"adjustments.{index}"
        player = seated_player(setup, with_resting, each.player, field)
        adjustments.append(checked_adjustment(replace(each, player=player), field))
    return tuple(adjustments)


def counts_hands(setup: Setup, nobody_out: bool) -> bool:
    """In a round that nobody wins, hands only count where each player scores their own."""
    return setup.method.needs_hands and (not nobody_out or setup.method.scorers == "others")


def missing_hands(setup: Setup, table: Table, leftovers: Leftovers) -> list[PlayerId]:
    if leftovers.pile or not counts_hands(setup, leftovers.nobody_out):
        return []
    return [each for each in opponents(setup, table, leftovers.out) if each not in leftovers.hands]


def find_player(setup: Setup, name_or_id: str, field: str) -> PlayerId:
    for entrant in setup.entrants:
        if name_or_id == entrant.id or name_key(name_or_id) == name_key(entrant.name):
            return entrant.id
    raise Refusal("%(name)s is not in this game.", field=field, name=excerpt(name_or_id))


def seated_player(setup: Setup, table: Table, name_or_id: str, field: str) -> PlayerId:
    if not name_or_id.strip():
        raise Refusal("Say which player is meant.", field=field)
    player = find_player(setup, name_or_id, field)
    if player not in table.seats:
        raise Refusal("%(name)s is not playing this round.", field=field, name=setup.names[player])
    return player


def _who_went_out(
    setup: Setup, table: Table, entry: Entry
) -> tuple[PlayerId | None, tuple[PlayerId, ...]]:
    """The winner, if there is one, and the finishing order."""
    if entry.out and entry.nobody_out:
        raise Refusal("Say either who went out or that nobody won, not both.", field="out")
    if entry.order and not setup.method.needs_order:
        raise Refusal("An order only works with the method Finishing order.", field="order")
    order: tuple[PlayerId, ...] = ()
    for name_or_id in entry.order:
        player = seated_player(setup, table, name_or_id, "order")
        if player in order:
            name = setup.names[player]
            raise Refusal("%(name)s is in the order twice.", field="order", name=name)
        order += (player,)
    if entry.nobody_out:
        return None, order
    out = seated_player(setup, table, entry.out or (order[0] if order else ""), "out")
    if order and order[0] != out:
        raise Refusal(
            "%(name)s went out, and so must be first in the order.",
            field="order",
            name=setup.names[out],
        )
    return out, order or ((out,) if setup.method.needs_order else ())


def _side_name(setup: Setup, entry: Entry) -> str | None:
    deck, name = setup.deck, entry.side
    has_cards = any(hand not in (None, "") for hand in (entry.pile, *entry.hands.values()))
    matters = has_cards or counts_hands(setup, entry.nobody_out)
    if deck.two_sided and name not in deck.sides and (matters or name is not None):
        raise Refusal("Say which side the round ended on: light or dark.", field="side")
    if not deck.two_sided and name is not None:
        raise Refusal("Only the Flip deck has a light and a dark side.", field="side")
    return name


def _hands(
    setup: Setup, table: Table, entry: Entry, out: PlayerId | None, side: Side
) -> dict[PlayerId, Hand]:
    hands: dict[PlayerId, Hand] = {}
    for name_or_id, entered in entry.hands.items():
        player = seated_player(setup, table, name_or_id, "hands")
        name = setup.names[player]
        field = f"hands.{name}"
        try:
            hand = _hand(entered, side)
        except Refusal as refusal:
            raise Refusal(
                "%(name)s: %(problem)s", field=field, name=name, problem=refusal.text
            ) from None
        if hand is None or (player == out and hand.points(side) == 0):
            continue
        if player == out:
            raise Refusal("%(name)s went out, and so holds no cards.", field=field, name=name)
        if player in hands:
            raise Refusal("The hand of %(name)s is there twice.", field=field, name=name)
        hands[player] = Hand((KNOCKED_OUT,)) if KNOCKED_OUT in hand.cards else hand
    return {player: hands[player] for player in table.seats if player in hands}


def _hand(entered: EnteredHand, side: Side) -> Hand | None:
    if entered is None:
        return None
    if isinstance(entered, str):
        return read_hand(entered, side)
    return checked(Hand(loose=entered) if isinstance(entered, int) else entered, side)
