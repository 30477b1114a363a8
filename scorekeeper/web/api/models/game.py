"""What several routes share: a game's rules as they are sent, and the game as it is answered.

An answer gives a player by name, or with `?by=id` by id.
"""

from typing import Annotated, Literal

from ....actions.errors import Clash
from ....rules.awards import LARGEST_AWARD
from ....rules.cards import Tone
from ....rules.decks import DECKS
from ....rules.ends import HIGHEST_TARGET, MOST_MINUTES, MOST_ROUNDS, End
from ....rules.game import DEFAULT_METHOD, Awards, Method, Presence
from ....rules.messages import Text
from ....store.games import Dating
from .base import Answer, Body, Query, Time, Whole, one_of, refused_with, within

AwardsBody = Annotated[
    list[Annotated[Whole, within(-LARGEST_AWARD, LARGEST_AWARD)]],
    refused_with(Text("“%(key)s” must be %(shape)s.", shape=Text("a list of whole numbers"))),
]


class LimitsBody(Body):
    target: Annotated[Whole, within(1, HIGHEST_TARGET)] | None = None
    rounds: Annotated[Whole, within(1, MOST_ROUNDS)] | None = None
    minutes: Annotated[Whole, within(1, MOST_MINUTES)] | None = None

    def end(self) -> End | None:
        """None if no limit is mentioned. `"target": null` mentions one, and means no end."""
        if self.model_fields_set.isdisjoint(LimitsBody.model_fields):
            return None
        return End(self.target, self.rounds, self.minutes)


class GameRulesBody(LimitsBody):
    method: Annotated[str, one_of(Method)] = DEFAULT_METHOD.value
    deck: Annotated[str, one_of(DECKS)] = "classic"
    rotating: bool = False
    """For B-seat: seats count from the dealer's left."""
    knockout: bool = False
    """For B-hand: whoever reaches the target is out."""
    awards: AwardsBody | None = None
    """For places: what each place scores, first place first. If they rise, the lowest total wins.
    Without them, a point for every opponent beaten."""

    def chosen_awards(self) -> Awards | None:
        return None if self.awards is None else tuple(self.awards)


class KeysQuery(Query):
    by: Annotated[str, one_of(["name", "id"])] = "name"
    """How a game's answer refers to its players."""


class CardJson(Answer):
    code: str
    name: str
    """In English, unless it is an own card."""
    points: int
    copies: int | None
    tone: Tone
    label: str
    symbol: str
    own: bool
    """The group has added it."""


class CardsJson(Answer):
    code: str
    """The deck's."""
    sides: dict[str, list[CardJson]]
    """In keypad order, without hidden cards. Every deck has `light`, and Flip has `dark` too."""


Side = Literal["light", "dark"]


class HandJson(Answer):
    cards: list[str]
    loose: int
    """Points that were counted without naming their cards."""
    points: int


class AdjustmentJson(Answer):
    player: str
    points: int
    reason: str


class LeftoversJson(Answer):
    id: str
    out: str | None
    """Null if nobody went out, and unknown in some imported rounds."""
    nobody_out: bool
    order: list[str]
    """For places: the players as they went out. Those who are not named came last."""
    side: Side | None
    hands: dict[str, HandJson]
    pile: HandJson | None
    adjustments: list[AdjustmentJson]


class OpenRoundJson(LeftoversJson):
    """The round that several phones are still entering."""

    opened_at: Time | None
    before: str | None
    """The id of a round that was played after this one, and is saved already."""


class DeletedRoundJson(LeftoversJson):
    position: int
    """Orders all rounds of the game, deleted or not."""
    version: int
    entered_at: Time
    seats: list[str]
    resting: list[str]
    dealer: str | None
    dealer_chosen: bool
    """The dealer was chosen by hand, and stays when an earlier round is deleted."""
    circle: list[str] | None
    """The order in which the deal went round, where it differs from `seats`."""


class RoundJson(DeletedRoundJson):
    number: int
    points: dict[str, int]
    """With the adjustments. Every member of a team has the team's points."""


class OfferJson(Answer):
    """What a joiner's offered start is taken from."""

    after: str | None
    """The id of the last round before the joining."""
    among: list[str]
    target: int | None
    """The total that knocked a player out at that time."""


class ParticipantJson(Answer):
    id: str
    name: str
    colour: int
    team: int | None
    presence: Presence
    knocked_out: bool
    has_phone: bool
    former_ids: list[str]
    """Other ids that stand for this player: merged ones, and those that phones made up."""
    start: int
    start_follows: bool
    """The start is the offered one, and follows corrections."""
    offer: OfferJson | None


class StandingJson(Answer):
    id: str
    name: str
    total: int
    place: int


class LimitsJson(Answer):
    target: int | None
    rounds: int | None
    deadline: Time | None


class AgreedEndJson(Answer):
    target: int | None
    rounds: int | None
    minutes: int | None


class TieBreakJson(LimitsJson):
    """Where one more round was asked for, and the end that held before."""

    after: str | None
    """The id of the last round before it."""
    ended_by_hand: bool
    earlier: "TieBreakJson | None"


class WinnersJson(Answer):
    winners: list[str]


class TotalsJson(Answer):
    totals: dict[str, int]


class TableOfJson(Answer):
    id: str
    table_closed: bool
    """Its players were seated at other tables, so the game does not count in the tournament."""
    takes_players: bool
    """Not the final or a tie-break, which are only for those who were drawn for them."""
    out: list[str]
    """The ids of those who can neither join nor come back, as they have not earned a seat."""


class GameJson(Answer):
    id: str
    url: str
    revision: int
    """Grows whenever the game changes."""
    origin: str
    """What the game is known by in every copy, as in an archive."""
    split_from: str | None
    """If both versions of a game were kept, the origin of the first."""
    ancestry: str
    """The ids of the changes that made it, oldest first, with spaces between them."""
    title: str
    note: str
    started_at: Time
    dating: Dating
    """How much of `started_at` is known. A game may have only its day, or no date."""
    method: Method
    deck: str
    cards: CardsJson
    """The game's own copy of its deck."""
    rotating: bool
    knockout: bool
    awards: list[int] | None
    end: LimitsJson
    """The limits in force. The first to be reached ends the game."""
    agreed_end: AgreedEndJson
    """What a rematch copies."""
    tie_break: TieBreakJson | None
    ended_by_hand: bool
    result: WinnersJson | TotalsJson | None
    """For a game that is known only by its result. With `winners`, every total is given as 0."""
    finished: bool
    deleted: bool
    winners: list[str]
    """Empty until the game is finished."""
    last_place: list[str]
    """Who came last of those who played to the end, in a finished game of three or more sides."""
    players: list[ParticipantJson]
    """In seat order."""
    dealer: str | None
    """Who deals the next round."""
    dealer_in_turn: str
    """Whose turn it is. If they are away, `dealer` stands in."""
    dealer_chosen: bool
    standings: list[StandingJson]
    """Best first."""
    rounds: list[RoundJson]
    """Oldest first."""
    deleted_rounds: list[DeletedRoundJson]
    open_round: OpenRoundJson | None
    """While the game is finished, it is only given with `?by=id`."""
    cancelled_round_ids: list[str]
    rematch: str | None
    """The id of the next game at this table."""
    tournament: TableOfJson | None
    """The tournament of which the game is a table."""


class GamesJson(Answer):
    games: list[GameJson]
    next: str | None
    """The URL of the next page."""


class CommandJson(Answer):
    applied: bool
    game: GameJson


class ErrorJson(Answer):
    error: str
    """A sentence in the language of Accept-Language."""
    field: str | None
    """The key at fault."""


class CodeJson(ErrorJson):
    """A conflict that is not about one game."""

    code: Clash


class ConflictJson(CodeJson):
    """The game is not as the sender last saw it."""

    game: GameJson
    round: str | None
    """The id of the saved round that is in the way."""
