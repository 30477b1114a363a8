"""The geometry of the charts. The page's SVG and the shared picture both draw from it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..store.snapshot import Snapshot
from .axes import Scale, spread
from .labels import shortened, width_of
from .ratings import START

WIDTH = 336
TOP, BOTTOM = 10, 22
LABEL_HEIGHT = 16
LEADER = 14  # between a line's end and its label
NAME_ROOM = 92
MOST_POINTS = 120


@dataclass(frozen=True)
class Line:
    colour: int
    path: str
    end: tuple[float, float]
    name: str
    total: int
    label_y: float
    leads: bool


@dataclass(frozen=True)
class Chart:
    width: int
    height: int
    left: float
    right: float
    label_x: float
    levels: list[tuple[int, float]]  # a value and its y
    steps: list[tuple[int, float]]  # a round's or game's number and its x
    target: float | None
    lines: list[Line]  # the best last, so that it is drawn on top


def chart_of(snapshot: Snapshot) -> Chart:
    """Totals round by round: a line for each player or team, for as long as they took part."""
    setup, outcome = snapshot.setup, snapshot.outcome
    teams: dict[object, list[str]] = {}
    for standing in outcome.standings:
        teams.setdefault(setup.team_of[standing.player], []).append(standing.player)
    names = {team[0]: _label([setup.names[each] for each in team]) for team in teams.values()}
    totals = {player: [each[player] for each in outcome.history] for player in names}
    values = [value for each in totals.values() for value in each]
    target = setup.limits.target
    if target and target > 3 * max(values):
        target = None  # so far off that it would flatten every line
    x, y, height = _scales(
        len(outcome.points),
        (min(0, *values), max(1, target or 0, *values)),
        [f"{name} {outcome.totals[player]}" for player, name in names.items()],
    )
    top_down = sorted(names, key=lambda player: -outcome.totals[player])
    wanted = [y.at(outcome.totals[player]) for player in top_down]
    label_y = dict(zip(top_down, spread(wanted, LABEL_HEIGHT, y.end, y.start), strict=True))
    lines = []
    for player in reversed(names):
        took_part = [n for n, scored in enumerate(outcome.points, 1) if player in scored]
        span = range(took_part[0] - 1, took_part[-1] + 1) if took_part else [len(outcome.points)]
        points = [(x.at(number), y.at(totals[player][number])) for number in span]
        lines.append(
            Line(
                snapshot.players[player].colour,
                _path(points),
                points[-1],
                names[player],
                outcome.totals[player],
                label_y[player],
                player in outcome.leaders,
            )
        )
    return _chart(x, y, height, target, lines)


def rating_chart(trail: Sequence[float], colour: int) -> Chart:
    """A player's rating game by game. A long trail is thinned to what a phone can show."""
    ratings, latest = [START, *trail], round(trail[-1])
    numbers = [*range(0, len(trail), len(trail) // MOST_POINTS + 1), len(trail)]
    x, y, height = _scales(len(trail), (min(ratings) - 10, max(ratings) + 10), [str(latest)], 150)
    points = [(x.at(number), y.at(ratings[number])) for number in numbers]
    line = Line(colour, _path(points), points[-1], "", latest, points[-1][1], leads=True)
    return _chart(x, y, height, START, [line])


def _label(names: Sequence[str]) -> str:
    if len(names) > 3:
        return "+".join(name[0] for name in names)
    whole = "+".join(names)
    share = (NAME_ROOM - width_of("+") * (len(names) - 1)) / len(names)
    return whole if width_of(whole) <= NAME_ROOM else "+".join(shortened(n, share) for n in names)


def _scales(
    steps: int, extent: tuple[float, float], labels: Sequence[str], least_height: int = 190
) -> tuple[Scale, Scale, int]:
    height = max(least_height, TOP + BOTTOM + (LABEL_HEIGHT + 7) * len(labels))
    left = round(max(width_of(str(round(value))) for value in extent)) + 4
    right = round(WIDTH - LEADER - max(map(width_of, labels)) - 2)
    return Scale(0, steps, left, right), Scale(*extent, height - BOTTOM, TOP), height


def _chart(x: Scale, y: Scale, height: int, mark: int | None, lines: list[Line]) -> Chart:
    mark_y = None if mark is None else y.at(mark)
    levels = [(n, y.at(n)) for n in y.ticks(5) if mark_y is None or abs(y.at(n) - mark_y) > 12]
    if mark is not None:
        levels.append((mark, y.at(mark)))
    steps = [(number, x.at(number)) for number in x.ticks(8 if x.high < 100 else 5) if number]
    return Chart(WIDTH, height, x.start, x.end, x.end + LEADER, levels, steps, mark_y, lines)


def _path(points: Iterable[tuple[float, float]]) -> str:
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points)
