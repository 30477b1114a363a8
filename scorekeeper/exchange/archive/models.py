"""The shape of an archive, as docs/import-export.md describes it.

Whether a game could have been played that way is for `games.py` to say.
"""

import json
from datetime import UTC, datetime
from typing import Annotated, Any, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainValidator,
    ValidationError,
    model_validator,
)

from ...rules.ends import MOST_MINUTES, End
from ...rules.game import DEFAULT_METHOD, Method, Presence
from ...rules.hands import MOST_POINTS
from ...rules.messages import Refusal, excerpt
from ...rules.ranking import Ranking
from ...rules.seating import FEWEST_PLAYERS, MOST_PLAYERS
from ...rules.tournaments import formats
from ...store.games import Dating
from ...store.groups import COLOURS
from ...store.rounds import ROUND_ID
from .. import origins
from ..limits import YEARS

FORMAT = "scorekeeper-archive"
NEWEST_VERSION = 3
MOST_ENTRANTS = 100


def _moment(value: object) -> datetime:
    moment = datetime.fromisoformat(value) if isinstance(value, str) else None
    if not (moment and moment.tzinfo and YEARS.start - 1 <= moment.year <= YEARS.stop):
        raise ValueError
    return moment.astimezone(UTC)


def _distinct(places: list[int]) -> list[int]:
    if len(set(places)) < len(places):
        raise ValueError
    return places


Moment = Annotated[datetime, PlainValidator(_moment)]
Id = Annotated[str, Field(pattern="^[0-9a-fA-F]{32}$")]
Place = Annotated[int, Field(ge=0)]  # a player, by their index in the list of players
Places = Annotated[list[Place], AfterValidator(_distinct)]
Count = Annotated[int, Field(ge=0, lt=100_000)]
# Wider than what the forms accept: playing on moves an end, and late joiners add up.
Limit = Annotated[int, Field(ge=1, lt=10_000_000)]
CardValues = dict[str, dict[str, Annotated[int, Field(ge=0, le=MOST_POINTS)]]]


class Part(BaseModel):
    """A JSON object that anyone may have written. Unknown fields are ignored, and "5" is not 5."""

    model_config = ConfigDict(strict=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _null_counts_as_left_out(cls, value: object) -> object:
        if isinstance(value, dict) and None in value.values():
            return {name: each for name, each in value.items() if each is not None}
        return value


class ArchivedAdjustment(Part):
    player: Place
    points: int
    reason: str = ""


class ArchivedRound(Part):
    id: str = Field(pattern=f"^{ROUND_ID.pattern}$")
    at: Moment
    version: int = Field(default=1, ge=1, lt=1_000_000_000)
    seats: list[Place] = Field(default_factory=list)
    resting: list[Place] = Field(default_factory=list)
    circle: Places = Field(default_factory=list)
    dealer: Place | None = None
    dealer_chosen: bool = False
    out: Place | None = None
    nobody_out: bool = False
    order: Places = Field(default_factory=list)
    side: str | None = None
    hands: list[int | str | None] | None = None
    pile: int | str | None = None
    adjustments: list[ArchivedAdjustment] = Field(default_factory=list)


class ArchivedOffer(Part):
    after: str | None = None
    among: list[Place] = []
    target: Limit | None = None


class ArchivedEntrant(Part):
    name: str
    team: int | None = Field(default=None, ge=0, le=MOST_ENTRANTS)
    start: int = Field(default=0, ge=-10_000_000, lt=10_000_000)
    presence: Presence = Field(default=Presence.PLAYING, strict=False)
    offer: ArchivedOffer | None = None
    start_follows: bool = False


class ArchivedEnd(Part):
    target: Limit | None = None
    rounds: Limit | None = None
    minutes: int | None = Field(default=None, ge=1, le=MOST_MINUTES)

    def end(self) -> End:
        return End(self.target, self.rounds, self.minutes)


class ArchivedLimits(Part):
    target: Limit | None = None
    rounds: Limit | None = None
    deadline: Moment | None = None


class ArchivedTieBreak(ArchivedLimits):
    after: str | None = None
    ended_by_hand: bool = False
    earlier: "ArchivedTieBreak | None" = None


class ArchivedResult(Part):
    winners: list[Place] | None = None
    totals: list[int | None] | None = None


class ArchivedGame(Part):
    origin: str = Field(pattern=f"^{origins.PATTERN.pattern}$")
    split_from: Id | None = None
    ancestry: str = Field(default="", pattern="^([0-9a-f]{8}( [0-9a-f]{8})*)?$")
    started_at: Moment
    dating: Dating = "time"
    title: str = ""
    note: str = ""
    method: str
    deck: str
    cards: Any = None
    card_values: CardValues | None = None
    rotating: bool = False
    knockout: bool = False
    awards: list[int] | None = None
    agreed: ArchivedEnd = Field(default_factory=ArchivedEnd)
    end: ArchivedLimits = Field(default_factory=ArchivedLimits)
    ended_by_hand: bool = False
    tie_break: ArchivedTieBreak | None = None
    result: ArchivedResult | None = None
    players: list[ArchivedEntrant] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_ENTRANTS)
    dealer: Place
    dealer_chosen: bool = False
    rounds: list[ArchivedRound]


class ArchivedPlayer(Part):
    name: str
    colour: int | None = Field(default=None, ge=0, lt=COLOURS)
    retired: bool = False
    ids: list[Id] = Field(default=[], max_length=1000)
    former_names: list[str] = Field(default=[], max_length=1000)


class ArchivedGroup(Part):
    name: str = ""
    card_values: dict[str, CardValues] = {}
    cards: dict[str, Any] = {}
    adjustments: list[Any] = []


class ArchivedSeason(Part):
    name: str
    first: str = Field(alias="from")
    last: str = Field(alias="to")
    by: Ranking = Field(default=Ranking.WINS, strict=False)
    zone: str = "UTC"


class ArchivedTable(Part):
    playoff: Count = Field(default=0, alias="tie_break")
    number: Count = 0  # default: the one after the table before it
    seats: Places = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    game: str = ""


class ArchivedHeat(Part):
    final: bool = False
    present: Places = Field(default_factory=list)
    lot: Places = Field(default_factory=list)
    kept_despite: Places = Field(default_factory=list)
    deadline: Moment | None = None
    tables: list[ArchivedTable]


class ArchivedTableGame(Part):
    method: Method = Field(default=DEFAULT_METHOD, strict=False)
    deck: str = "classic"
    end: ArchivedEnd | None = None
    rotating: bool = False
    knockout: bool = False
    awards: list[int] | None = None

    def table_game(self) -> formats.TableGame:
        end = self.end.end() if self.end else None
        awards = None if self.awards is None else tuple(self.awards)
        return formats.TableGame(self.method, self.deck, end, self.rotating, self.knockout, awards)


class ArchivedTournament(Part):
    origin: Id
    revision: int = Field(default=0, ge=0, lt=1_000_000_000)
    title: str = ""
    started_at: Moment
    kind: str = Field(alias="format")
    table_size: Count | None = None
    heat_count: Count | None = Field(default=None, alias="heats")
    finalists: Count | None = None
    advancing: Count | None = None
    game: ArchivedTableGame = Field(default_factory=ArchivedTableGame)
    players: list[str] = Field(max_length=5 * formats.MOST_ENTRANTS)
    withdrawn: Places = Field(default_factory=list)
    heats: list[ArchivedHeat] = Field(alias="heats_drawn", min_length=1)

    def format(self) -> formats.Format:
        numbers = self.table_size, self.heat_count, self.finalists, self.advancing
        return formats.chosen_format(self.kind, len(self.players), *numbers)


class Sections(Part):
    seasons: list[ArchivedSeason] = []
    tournaments: list[ArchivedTournament] = []


class Archive(Part):
    version: int = Field(ge=1)
    group: ArchivedGroup = Field(default_factory=ArchivedGroup)
    sections: Sections = Field(default_factory=Sections)
    unsent_to: str = ""
    decks: dict[str, CardValues] = {}
    players: list[ArchivedPlayer] = Field(max_length=100_000)
    games: list[Any]  # each an ArchivedGame, checked in its turn so that memory holds only one


P = TypeVar("P", bound=Part)


def parse_json(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise Refusal("The data is damaged or incomplete, and cannot be read.") from None


def checked(model: type[P], value: object, name: str) -> P:
    """Refuses with the first field at fault, or with `name` if the value is no object at all."""
    try:
        return model.model_validate(value)
    except ValidationError as error:
        path = error.errors()[0]["loc"]
    # The path to a hand ends in the name of a type that it might have had.
    names = [each for each in path if isinstance(each, str) and each not in ("int", "str")]
    refusal = invalid(names[-1] if names else name)
    is_in_round = len(path) > 1 and path[0] == "rounds"
    raise in_round(int(path[1]) + 1, refusal) if is_in_round else refusal


def invalid(name: str) -> Refusal:
    return Refusal("“%(name)s” is missing or not valid.", name=excerpt(name))


def in_round(number: int, refusal: Refusal) -> Refusal:
    return Refusal("Round %(number)s: %(problem)s", number=number, problem=refusal.text)
