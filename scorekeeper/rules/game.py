"""What happened in a game, as the rules see it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import Literal, TypedDict

from .data import METHOD_ENTRIES
from .decks import Deck
from .hands import Hand
from .messages import Refusal, Text, excerpt

PlayerId = str
Awards = tuple[int, ...]  # what each place of a round scores, first place first


class Method(StrEnum):
    """A way of scoring."""

    A = "A"
    B_HAND = "B-hand"
    B_SEAT = "B-seat"
    WINS = "wins"
    PLACES = "places"
    ZERO_SUM = "zero-sum"

    def __init__(self, code: str) -> None:
        row = METHOD_ENTRIES[code]  # from data/methods.json
        self.label = Text(row["label"])
        self.short_name = Text(row["name"])
        self.sentence = Text(row["sentence"])
        self.lowest_wins: bool = row["wins"] == "lowest"  # for a game, ask its Setup
        self.needs_hands: bool = row["needs"] == "hands"
        self.needs_order: bool = row["needs"] == "order"
        self.scorers: Literal["winner", "others", "all"] = row["scorers"]
        self.numbers_seats: bool = row["numbers_seats"]
        self.end: Mapping[str, int | None] | None = row["end"]  # None means the deck's target
        self.allows: Sequence[Literal["pile", "knockout", "rotating", "awards"]] = row["allows"]
        self.offers_worst_total: bool = row["late_start"] == "worst"
        self.signed: bool = row["signed"]
        self.play_on: Literal["hundred", "two", "lap"] = row["play_on"]
        self.counts_wins: bool = row["counts"] == "wins"
        self.ready_awards: Sequence[Sequence[int]] = row.get("ready_awards", ())

    def lowest_wins_with(self, awards: Sequence[int] | None) -> bool:
        return awards[0] < awards[-1] if awards else self.lowest_wins


DEFAULT_METHOD = Method.A
# Those that archives up to version 2 can hold.
FIRST_METHODS = (Method.A, Method.B_HAND, Method.B_SEAT)


def method_named(code: str) -> Method:
    try:
        return Method(code)
    except ValueError:
        raise Refusal(
            "There is no method “%(method)s”. Choose one of these: %(methods)s.",
            field="method",
            methods=", ".join(Method),
            method=excerpt(code),
        ) from None


class Presence(StrEnum):
    PLAYING = "playing"
    RESTING = "resting"
    LEFT = "left"


@dataclass(frozen=True)
class Offer:
    """What a late joiner's start is taken from, so that it follows corrections."""

    after: int  # how many rounds came before the joining
    among: tuple[PlayerId, ...]  # everyone who had not left by then
    target: int | None = None  # the total that knocked a player out at that time


@dataclass(frozen=True)
class Entrant:
    id: PlayerId
    name: str
    team: int | None = None
    start: int = 0
    presence: Presence = Presence.PLAYING
    offer: Offer | None = None  # stands in for `start`


@dataclass(frozen=True)
class Limits:
    """The ends in force. The first to hold ends the game."""

    target: int | None = None
    rounds: int | None = None
    deadline: datetime | None = None


class KnownResult(TypedDict, total=False):
    """All that is known of a game without rounds. It has one of the two keys."""

    winners: list[PlayerId]
    totals: dict[PlayerId, int]


@dataclass(frozen=True)
class Setup:
    method: Method
    deck: Deck
    entrants: tuple[Entrant, ...]  # in today's seat order, with those who have left
    limits: Limits = field(default_factory=Limits)
    rotating: bool = False  # seats are numbered from the dealer's left
    knockout: bool = False
    ended_by_hand: bool = False
    breaks_tie: bool = False  # the last round of `limits` is "One more round"
    awards: Awards | None = None
    result: KnownResult | None = None  # stands in for the rounds

    @property
    def lowest_wins(self) -> bool:
        return self.method.lowest_wins_with(self.awards)

    @property
    def has_totals(self) -> bool:
        """False where only the winners are known."""
        return "winners" not in (self.result or {})

    @cached_property
    def names(self) -> Mapping[PlayerId, str]:
        return {entrant.id: entrant.name for entrant in self.entrants}

    @cached_property
    def team_of(self) -> Mapping[PlayerId, int | PlayerId]:
        """Equal for partners. A player without a team is a team of one."""
        return {e.id: e.id if e.team is None else e.team for e in self.entrants}


@dataclass(frozen=True)
class Table:
    """Who sits where for one round."""

    seats: tuple[PlayerId, ...]
    dealer: PlayerId | None = None
    resting: tuple[PlayerId, ...] = ()

    @property
    def everyone(self) -> tuple[PlayerId, ...]:
        return self.seats + self.resting


@dataclass(frozen=True, order=True)
class Adjustment:
    """A bonus or a penalty. The points are added as they stand, under every method."""

    player: PlayerId
    points: int
    reason: str = ""


@dataclass(frozen=True)
class Leftovers:
    """How a round ended."""

    out: PlayerId | None  # None if nobody went out, and unknown in some imported rounds
    hands: Mapping[PlayerId, Hand] = field(default_factory=dict)
    pile: Hand | None = None
    side: str | None = None
    adjustments: tuple[Adjustment, ...] = ()
    order: tuple[PlayerId, ...] = ()  # as they went out, where the method scores that
    nobody_out: bool = False

    def in_any_order(self) -> "Leftovers":
        hands = {player: hand.in_any_order() for player, hand in self.hands.items()}
        pile = self.pile and self.pile.in_any_order()
        return replace(self, hands=hands, pile=pile, adjustments=tuple(sorted(self.adjustments)))


@dataclass(frozen=True)
class PlayedRound:
    table: Table
    leftovers: Leftovers
    entered_at: datetime | None = None
