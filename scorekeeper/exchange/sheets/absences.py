"""Who was not at the table: a sheet kept for years has columns for people who come and go."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby

from .answers import Cells
from .lines import Line

# Fewer blanks in a row may be someone who went out, or held a 0.
_SHORTEST_ABSENCE = 3


def absences(lines: Sequence[Line], cells: Cells, guests: Sequence[int]) -> list[set[int]]:
    """For each line, the indexes of those who were away."""
    if cells is Cells.HANDS:
        return _with_guests_away(lines, _away_by_hands(lines), guests)
    blanks = [{at for at, score in enumerate(line.scores) if not score.written} for line in lines]
    # Where everyone's points are written, a blank is an absence. Beside points won, it is a 0.
    return [
        each if cells is not Cells.WON and len(line.scores) - len(each) > 1 else set()
        for line, each in zip(lines, blanks, strict=True)
    ]


def _away_by_hands(lines: Sequence[Line]) -> list[set[int]]:
    """For each line, the players in a run of blanks through which someone else always went out.

    Where runs meet and one of their players must have gone out, the surer absences count.
    Two that explain each other equally well decide nothing.
    """
    # Someone went out, and two played.
    room = [min(line.points.count(0) - 1, len(line.scores) - 2) for line in lines]
    runs = list(_runs(lines, lambda at, each: room[at] > 0 and not lines[at].scores[each].written))
    claims = Counter(at for _, run in runs for at in run)
    nights = _nights(lines)
    sureness: defaultdict[int, dict[int, tuple[bool, int]]] = defaultdict(dict)
    for player, run in runs:
        undisputed = min(sum(claims[at] <= room[at] for at in run), _SHORTEST_ABSENCE)
        for at in run:
            all_night = run[0] <= nights[at][0] and nights[at][-1] <= run[-1]
            sureness[at][player] = all_night, undisputed
    return [_surest(sureness[at], room[at]) for at in range(len(lines))]


def _surest(sureness: Mapping[int, tuple[bool, int]], most: int) -> set[int]:
    ranked = sorted(sureness.values(), reverse=True)
    if len(ranked) <= most:
        return set(sureness)
    return {player for player, own in sureness.items() if own > ranked[max(most, 0)]}


def _with_guests_away(
    lines: Sequence[Line], away: list[set[int]], guests: Sequence[int]
) -> list[set[int]]:
    """A guest's blank is an absence, however short, wherever someone else can have gone out."""
    for guest in guests:
        filled_in = zeros_for_blanks(lines, guest)
        for line, absent in zip(lines, away, strict=True):
            seated = [score for at, score in enumerate(line.scores) if at not in absent | {guest}]
            another_is_out = len(seated) > 1 and not all(score.points for score in seated)
            if another_is_out and (not line.scores[guest].written or line.row in filled_in):
                absent.add(guest)
    return away


def zeros_for_blanks(lines: Sequence[Line], player: int) -> set[int]:
    """The rows in which the player has 0 beside someone else's, several times running.

    Hardly anyone is left with just a 0 card twice, but some sheets write 0 for who is away.
    """

    def is_shared(line: Line) -> bool:
        own = line.scores[player]
        zeros = sum(not each.points and (each.written or each.marked) for each in line.scores)
        return own.written and not own.points and 1 < zeros < len(line.scores)

    runs = (list(run) for shared, run in groupby(lines, is_shared) if shared)
    return {line.row for run in runs if run[1:] for line in run}


def _nights(lines: Sequence[Line]) -> list[list[int]]:
    """For each line, the lines around it that have its date."""
    nights = (list(night) for _, night in groupby(range(len(lines)), lambda at: lines[at].day))
    return [night for night in nights for _ in night]


def _runs(
    lines: Sequence[Line], holds: Callable[[int, int], bool]
) -> Iterator[tuple[int, list[int]]]:
    for player in range(len(lines[0].scores)):
        for held, found in groupby(range(len(lines)), lambda at: holds(at, player)):  # noqa: B023
            run = list(found)
            if held and (len(run) >= _SHORTEST_ABSENCE or len(run) == len(lines) > 1):
                yield player, run
