"""Who sits with whom: players meet again as rarely as possible.

A heat starts from a pattern that has no repeats for many common sizes. Swaps then remove the
repeats that are left, as after a withdrawal.
"""

from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from operator import add
from random import Random

from ..game import PlayerId
from .formats import table_sizes

Seating = list[list[PlayerId]]

_SWAPS_WEIGHED = 60_000  # bounds the search where repeats cannot be avoided
_RESTING_STEPS = 3  # a moved player stays put this long, or the search would go in circles
# With 4 or 8 tables, steps that wrap around bring players together again. Those of the finite
# field do not. These are its polynomials.
_POLYNOMIALS = {4: 0b111, 8: 0b1011}


def draw_tables(
    players: Sequence[PlayerId],
    table_size: int,
    earlier: Sequence[Iterable[Sequence[PlayerId]]],
    seed: str,
) -> Seating:
    """The next heat, given the tables of each earlier one. Give all heats the same seed."""
    order = Random(seed).sample(list(players), len(players))
    chance = Random(f"{seed} {len(earlier)}")
    sizes = table_sizes(len(order), table_size)
    table_of = _pattern(len(order), len(sizes), len(earlier))
    table_of = _with_fewer_repeats(table_of, _weights(order, earlier), chance)
    tables: Seating = [[] for _ in sizes]
    for index in chance.sample(range(len(order)), len(order)):
        tables[table_of[index]].append(order[index])
    chance.shuffle(tables)
    return sorted(tables, key=len, reverse=True)


def reseated(
    tables: Sequence[Sequence[PlayerId]], players: Sequence[PlayerId], table_size: int
) -> Seating:
    """Even tables for `players`, with as few moves as will do. A table may be added or emptied.

    A table more than needed stays if that spares a move, unless it leaves only two at a table.
    """
    fewest = len(table_sizes(len(players), table_size))
    most = min(sum(map(bool, tables)), len(players) // 3) if fewest > 1 else 1
    seatings = [_evened(tables, players, count) for count in range(fewest, max(fewest, most) + 1)]

    def staying(seating: Seating) -> int:
        return sum(len({*old} & {*new}) for old, new in zip(tables, seating, strict=False))

    return max(seatings, key=staying)


def _evened(
    tables: Sequence[Sequence[PlayerId]], players: Sequence[PlayerId], count: int
) -> Seating:
    before = [*tables, *[()] * (count - len(tables))]
    seating = [[each for each in table if each in players] for table in before]
    size, larger = divmod(len(players), count)

    def claim(index: int) -> tuple[int, bool]:
        """The fullest tables get the most chairs. Of equal ones, an untouched one is spared."""
        seated = len(seating[index])
        is_untouched = seated == len(before[index])
        return -seated, is_untouched != (seated > size)

    chairs = [0] * len(seating)
    for rank, index in enumerate(sorted(range(len(seating)), key=claim)[:count]):
        chairs[index] = size + (rank < larger)
    seating = [table[:room] for table, room in zip(seating, chairs, strict=True)]
    seated = {each for table in seating for each in table}
    standing = (each for each in players if each not in seated)
    return [
        table + list(islice(standing, room - len(table)))
        for table, room in zip(seating, chairs, strict=True)
    ]


def _pattern(count: int, tables: int, heat: int) -> list[int]:
    """Each player's table. They stand in rows, and row r moves on by r tables in every heat."""
    if count == 2 * tables:
        return _round_robin(count, heat)
    places = [divmod(index, tables) for index in range(count)]
    if count == tables * tables and heat % (tables + 1) == tables:
        return [row for row, _ in places]
    if tables in _POLYNOMIALS:
        return [column ^ _times(heat % tables, row % tables, tables) for row, column in places]
    return [(column + heat * row) % tables for row, column in places]


def _round_robin(count: int, heat: int) -> list[int]:
    """Pairs: the last player stays, and the others move round a circle."""
    circle = count - 1
    spots = [(index + heat) % circle for index in range(circle)]
    return [*(min(spot, circle - spot) for spot in spots), 0]


def _times(left: int, right: int, field: int) -> int:
    product = 0
    while right:
        product ^= left * (right & 1)
        left, right = left << 1, right >> 1
        if left >= field:
            left ^= _POLYNOMIALS[field]
    return product


def _weights(
    order: Sequence[PlayerId], earlier: Iterable[Iterable[Sequence[PlayerId]]]
) -> list[list[int]]:
    """For each pair, how bad it is to meet. Squared, so that a third meeting is worst."""
    index_of = {player: index for index, player in enumerate(order)}
    met = [[0] * len(order) for _ in order]
    for table in (table for heat in earlier for table in heat):
        for one, other in permutations([index_of[each] for each in table if each in index_of], 2):
            met[one][other] += 1
    return [[times * times for times in row] for row in met]


def _with_fewer_repeats(table_of: list[int], weights: list[list[int]], chance: Random) -> list[int]:
    """A tabu search: someone with a repeat takes the best swap, and the best heat seen wins."""
    players = range(len(table_of))
    # By table, then player: what it weighs to sit there.
    cost = [[0] * len(players) for _ in set(table_of)]
    for player, table in enumerate(table_of):
        cost[table] = list(map(add, cost[table], weights[player]))
    total = sum(cost[table][player] for player, table in enumerate(table_of)) // 2
    best, lowest = table_of[:], total
    rests_until = [0] * len(players)
    for step in range(_SWAPS_WEIGHED // len(players) if len(cost) > 1 else 0):
        if lowest == 0:
            break
        one = chance.choice([each for each in players if cost[table_of[each]][each]])
        here = table_of[one]
        swaps = [
            (
                (cost[there][one] - cost[here][one])
                + (cost[here][other] - cost[there][other])
                - 2 * weights[one][other],
                chance.random(),
                other,
            )
            for other, there in enumerate(table_of)
            if there != here and rests_until[other] <= step
        ]
        if not swaps:
            continue
        change, _, other = min(swaps)
        there = table_of[other]
        for each in players:
            difference = weights[other][each] - weights[one][each]
            cost[here][each] += difference
            cost[there][each] -= difference
        table_of[one], table_of[other] = there, here
        rests_until[one] = rests_until[other] = step + _RESTING_STEPS
        total += change
        if total < lowest:
            best, lowest = table_of[:], total
    return best
