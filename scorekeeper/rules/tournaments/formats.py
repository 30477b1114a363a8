"""What a host chooses for a tournament, and which choices can be played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from math import ceil

from ..decks import deck_named
from ..ends import End, check_end
from ..game import DEFAULT_METHOD, Awards, Method
from ..messages import Refusal, excerpt
from ..seating import FEWEST_PLAYERS, MOST_PLAYERS, check_options

FEWEST_ENTRANTS = 6
MOST_ENTRANTS = 200
MOST_HEATS = 20
USUAL_TABLE_SIZE = 4
USUAL_HEATS = 3


class Kind(StrEnum):
    LEAGUE = "league"
    KNOCKOUT = "knockout"


@dataclass(frozen=True)
class Format:
    """A league has `heats` and `finalists`, and a knockout has `advancing`. The others are 0."""

    kind: Kind
    table_size: int  # the most at a table
    heats: int = 0
    finalists: int = 0
    advancing: int = 0  # from each table

    def is_final(self, heat: int, player_count: int) -> bool:
        if self.kind is Kind.LEAGUE:
            return heat > self.heats
        return len(table_sizes(player_count, self.table_size)) == 1

    def heats_for(self, player_count: int) -> int:
        """How many heats a knockout of so many players takes before its final."""
        sizes = table_sizes(player_count, self.table_size)
        return 1 + self.heats_for(sum(places_to_win(sizes, self.advancing))) if sizes[1:] else 0


@dataclass(frozen=True)
class TableGame:
    """The game at each table. Its minutes count from when the host starts the clock."""

    method: Method = DEFAULT_METHOD
    deck: str = "classic"
    end: End | None = None  # None is the method's default
    rotating: bool = False
    knockout: bool = False
    awards: Awards | None = None

    def check(self) -> None:
        deck_named(self.deck)
        check_options(
            self.method, knockout=self.knockout, rotating=self.rotating, awards=self.awards
        )
        if self.end:
            check_end(self.end, self.knockout)

    @property
    def for_one_round(self) -> "TableGame":
        return replace(self, end=End(rounds=1), knockout=False)


def table_sizes(player_count: int, table_size: int) -> list[int]:
    """As few tables as will do, largest first.

    Nobody sits alone, so an odd number at tables of two makes one table of three.
    """
    tables = max(1, min(ceil(player_count / table_size), player_count // FEWEST_PLAYERS))
    size, larger = divmod(player_count, tables)
    return [size + (index < larger) for index in range(tables)]


def places_to_win(sizes: Sequence[int], advancing: int) -> list[int]:
    """How many go on from each table. Withdrawals can leave tables too small to lose anyone."""
    if max(sizes) > advancing:
        return [min(advancing, size) for size in sizes]
    return [max(1, size - 1) for size in sizes]


def chosen_format(
    kind: str,
    player_count: int,
    table_size: int | None = None,
    heats: int | None = None,
    finalists: int | None = None,
    advancing: int | None = None,
) -> Format:
    """What is None gets its usual value. What belongs to the other format is ignored."""
    size = USUAL_TABLE_SIZE if table_size is None else table_size
    if kind == Kind.LEAGUE:
        heats = USUAL_HEATS if heats is None else heats
        finalists = min(size, player_count) if finalists is None else finalists
        chosen = Format(Kind.LEAGUE, size, heats, finalists)
    elif kind == Kind.KNOCKOUT:
        usual = min(2, size // 2)
        chosen = Format(Kind.KNOCKOUT, size, advancing=usual if advancing is None else advancing)
    else:
        raise Refusal(
            "There is no format “%(format)s”. Choose league or knockout.",
            field="format",
            format=excerpt(kind),
        )
    _check_numbers(chosen)
    return chosen


def check_playable(chosen: Format, player_count: int) -> None:
    """Follows the tournament to its final, as it goes if nobody withdraws or enters."""
    if not FEWEST_ENTRANTS <= player_count <= MOST_ENTRANTS:
        raise Refusal(
            "A tournament needs %(fewest)s to %(most)s players, and that is %(count)s.",
            field="players",
            fewest=FEWEST_ENTRANTS,
            most=MOST_ENTRANTS,
            count=player_count,
        )
    if chosen.finalists > player_count:
        raise Refusal("There are more finalists than players.", field="finalists")
    while True:
        sizes = table_sizes(player_count, chosen.table_size)
        if sizes[0] > chosen.table_size:
            raise Refusal(
                "At tables of two, one of the %(count)s players in a heat would sit alone. "
                "Choose larger tables.",
                field="table_size",
                count=player_count,
            )
        if chosen.kind is Kind.LEAGUE or len(sizes) == 1:
            return
        if sizes[0] <= chosen.advancing:
            raise Refusal(
                "This knockout would never end: with %(count)s players left, everyone would "
                "go on. Let fewer go on from each table.",
                field="advancing",
                count=player_count,
            )
        player_count = sum(places_to_win(sizes, chosen.advancing))


def _check_numbers(chosen: Format) -> None:
    if not FEWEST_PLAYERS <= chosen.table_size <= MOST_PLAYERS:
        raise Refusal("A table seats 2 to 16 players.", field="table_size")
    if chosen.kind is Kind.KNOCKOUT:
        if chosen.advancing < 1:
            raise Refusal("At least one player must go on from each table.", field="advancing")
        if chosen.advancing >= chosen.table_size:
            raise Refusal(
                "A knockout must shrink: at tables of %(size)s, at most %(limit)s can go on.",
                field="advancing",
                size=chosen.table_size,
                limit=chosen.table_size - 1,
            )
    elif not 1 <= chosen.heats <= MOST_HEATS:
        raise Refusal("A league has 1 to %(limit)s heats.", field="heats", limit=MOST_HEATS)
    elif chosen.finalists < FEWEST_PLAYERS:
        raise Refusal("The final needs at least two players.", field="finalists")
    elif chosen.finalists > chosen.table_size:
        raise Refusal(
            "There are more finalists than chairs: the final is one table of at most %(size)s.",
            field="finalists",
            size=chosen.table_size,
        )
