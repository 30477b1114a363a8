"""One round's points. static/js/points.js previews them, and is tested on the same cases."""

from collections import Counter
from collections.abc import Collection

from .game import Leftovers, Method, PlayerId, Setup, Table


def round_points(
    setup: Setup, table: Table, leftovers: Leftovers, knocked_out: Collection[PlayerId] = ()
) -> dict[PlayerId, int]:
    """Points for everyone whose team took part. Partners all get their team's figure."""
    team_of = setup.team_of
    out_team = None if leftovers.out is None else team_of[leftovers.out]
    owed = _owed(setup, table, leftovers)
    scores: Counter[object] = Counter()
    if setup.method is Method.A:
        pile = leftovers.pile.points(setup.deck.side(leftovers.side)) if leftovers.pile else 0
        scores[out_team] = pile + sum(owed.values())
    else:
        worst = max(owed.values(), default=0)
        owed |= {player: worst for player in table.resting if player not in knocked_out}
        for player, points in owed.items():
            scores[team_of[player]] += points
        scores[out_team] = 0
    present = {team_of[player] for player in (*table.seats, *table.resting)}
    return {player: scores[team] for player, team in team_of.items() if team in present}


def opponents(setup: Setup, table: Table, out: PlayerId | None) -> list[PlayerId]:
    """The seated players whose leftovers count, in seat order."""
    out_team = None if out is None else setup.team_of[out]
    return [player for player in table.seats if setup.team_of[player] != out_team]


def seat_numbers(setup: Setup, table: Table) -> dict[PlayerId, int]:
    seats = table.seats
    first = seats.index(table.dealer) + 1 if setup.rotating and table.dealer in seats else 0
    return {player: (index - first) % len(seats) + 1 for index, player in enumerate(seats)}


def _owed(setup: Setup, table: Table, leftovers: Leftovers) -> dict[PlayerId, int]:
    players = opponents(setup, table, leftovers.out)
    if setup.method is Method.B_SEAT:
        numbers = seat_numbers(setup, table)
        return {player: numbers[player] for player in players}
    side, hands = setup.deck.side(leftovers.side), leftovers.hands
    return {player: hands[player].points(side) for player in players if player in hands}
