"""Who sits down for the next round, and which tables make sense."""

from collections.abc import Collection, Sequence

from .awards import check_awards
from .game import Awards, Entrant, Method, PlayerId, Presence, Setup, Table
from .messages import Refusal, excerpt
from .names import name_key
from .replay import Outcome, late_start

FEWEST_PLAYERS = 2
MOST_PLAYERS = 16


def still_in(setup: Setup, knocked_out: Collection[PlayerId] = ()) -> list[Entrant]:
    """Those who play or sit out, in seat order."""
    staying = (each for each in setup.entrants if each.presence is not Presence.LEFT)
    return [each for each in staying if each.id not in knocked_out]


def next_table(setup: Setup, knocked_out: Collection[PlayerId], dealer: PlayerId) -> Table:
    """The deal skips to the next seat if `dealer` is not playing."""
    in_play = still_in(setup, knocked_out)
    seats = tuple(each.id for each in in_play if each.presence is Presence.PLAYING)
    resting = tuple(each.id for each in in_play if each.presence is Presence.RESTING)
    order = list(setup.names)
    start = order.index(dealer)
    clockwise = order[start:] + order[:start]
    return Table(seats, next((each for each in clockwise if each in seats), None), resting)


def seat_after(setup: Setup, player: PlayerId) -> PlayerId:
    order = list(setup.names)
    return order[(order.index(player) + 1) % len(order)]


def check_player_count(count: int) -> None:
    if count < FEWEST_PLAYERS:
        raise Refusal("A game needs at least two players.", field="players")
    if count > MOST_PLAYERS:
        raise Refusal(
            "At most 16 players can sit at the table, and that is %(count)s.",
            field="players",
            count=count,
        )


def check_table(setup: Setup, table: Table) -> None:
    check_player_count(len(table.seats))
    if len({setup.team_of[player] for player in table.seats}) < 2:
        raise Refusal("A game needs at least two teams at the table.", field="teams")


def check_earlier_table(setup: Setup, table: Table) -> None:
    """For a round that arrives after someone has joined, left or moved."""
    everyone = [*table.seats, *table.resting]
    known = len(everyone) == len(setup.names.keys() & everyone) <= MOST_PLAYERS
    if not known or table.dealer not in table.seats:
        raise Refusal(
            "The table must hold players of this game, each once, and one of them must deal.",
            field="seats",
        )
    check_table(setup, table)


def check_options(
    method: Method, *, knockout: bool, rotating: bool, awards: Awards | None = None
) -> None:
    if knockout and "knockout" not in method.allows:
        raise Refusal("Knockout only works with the method Own hand (B).", field="knockout")
    if rotating and "rotating" not in method.allows:
        raise Refusal("Numbers only rotate with the method Seat number (B).", field="rotating")
    if awards is not None:
        if "awards" not in method.allows:
            raise Refusal("Awards only work with the method Finishing order.", field="awards")
        check_awards(awards)


def team_numbers(names: Sequence[str], teams: Sequence[Sequence[str]]) -> list[int | None]:
    """Each player's team, counted from 1, in seat order."""
    if not teams:
        return [None] * len(names)
    if len(teams) < 2 or not all(teams):
        raise Refusal("Make at least two teams, each with a player in it.", field="teams")
    numbers: dict[str, int | None] = dict.fromkeys(map(name_key, names))
    for number, team in enumerate(teams, 1):
        for name in team:
            if name_key(name) not in numbers:
                raise Refusal("%(name)s is not in this game.", field="teams", name=excerpt(name))
            if numbers[name_key(name)]:
                raise Refusal("%(name)s can only be in one team.", field="teams", name=name)
            numbers[name_key(name)] = number
    for name in names:
        if not numbers[name_key(name)]:
            raise Refusal("%(name)s is in no team yet.", field="teams", name=name)
    return list(numbers.values())


def offered_start(setup: Setup, outcome: Outcome) -> int:
    if not setup.method.offers_worst_total:
        return 0
    in_play = still_in(setup, outcome.knocked_out)
    return late_start(setup, [outcome.totals[each.id] for each in in_play])
