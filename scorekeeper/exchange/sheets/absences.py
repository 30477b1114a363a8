"""Who was not at the table: a sheet kept for years has columns for people who come and go."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from .lines import Line

# Fewer blanks in a row may be someone who went out, or held a 0.
_SHORTEST_ABSENCE = 3


def away_by_hands(lines: Sequence[Line]) -> list[set[int]]:
    """For each line, the players in a run of blanks through which someone else always went out.

    Longer runs are judged first. Two that explain each other equally well decide nothing.
    """
    away: list[set[int]] = [set() for _ in lines]
    at_zero = [line.points.count(0) for line in lines]

    def unexplained(at: int, player: int) -> bool:
        others = len(lines[at].scores) - len(away[at]) - 1
        return (
            not lines[at].scores[player].written and at_zero[at] - len(away[at]) > 1 and others > 1
        )

    by_length = defaultdict(list)
    for player, run in _runs(lines, unexplained):
        by_length[len(run)].append((player, run))
    for _, runs in sorted(by_length.items(), reverse=True):
        open_runs = [(p, run) for p, run in runs if all(unexplained(at, p) for at in run)]
        for player, run in open_runs:
            for at in run:
                away[at].add(player)
        too_many = [
            (player, run)
            for player, run in open_runs
            if any(len(away[at]) >= min(at_zero[at], len(lines[at].scores) - 1) for at in run)
        ]
        for player, run in too_many:
            for at in run:
                away[at].remove(player)
    return away


def away_by_points_won(lines: Sequence[Line]) -> set[int]:
    """Players who are blank throughout a game in which all the others' zeros are written."""
    written = [{at for at, score in enumerate(line.scores) if score.written} for line in lines]
    if len(written[0]) < 2 or any(each != written[0] for each in written):
        return set()
    return set(range(len(lines[0].scores))) - written[0]


def _runs(
    lines: Sequence[Line], holds: Callable[[int, int], bool]
) -> Iterator[tuple[int, list[int]]]:
    for player in range(len(lines[0].scores)):
        for held, found in groupby(range(len(lines)), lambda at: holds(at, player)):  # noqa: B023
            run = list(found)
            if held and (len(run) >= _SHORTEST_ABSENCE or len(run) == len(lines) > 1):
                yield player, run
