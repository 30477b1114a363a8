"""The rows that are rounds: their order of play, and where games start or may start."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import pairwise

from ...rules.messages import Refusal
from .answers import Answers, Order, Role
from .cells import Score
from .grid import Place
from .headings import round_number

_ONE_NIGHT = timedelta(hours=12)
_MINUTES_A_DAY = 24 * 60
_MORE_THAN_A_ROUND = 500


@dataclass(slots=True)
class Line:
    row: int
    place: Place
    scores: Sequence[Score]  # in the order of the players' columns
    number: int | None
    game: str
    names_its_game: bool
    day: date | None
    clock: time | None
    moment: datetime | None
    out: str
    comment: str
    method: str
    told: Role | None
    after: frozenset[Role | None]  # the other rows since the round before; None is an empty one
    starts: bool = False  # a game starts here, whatever the answers
    breaks: bool = False  # one starts here if every break in the sheet starts one
    points: list[int] = field(init=False)

    def __post_init__(self) -> None:
        self.points = [score.points for score in self.scores]

    @property
    def scorers(self) -> int:
        return len(self.points) - self.points.count(0)


def in_playing_order(lines: list[Line], answers: Answers) -> list[Line]:
    """Also marks the starts and the breaks."""
    if (answers.order or _order_shown_by(lines)) is Order.NEWEST_FIRST:
        # What stood above a row comes after it now.
        for line, below in pairwise(lines):
            line.after = below.after
        lines = lines[::-1]
    for line, below in pairwise(lines):
        if line.number == 1 and below.number == 2 and not line.names_its_game:
            line.game = below.game  # the label was written a row late
    _mark_breaks(lines)
    return lines


def _order_shown_by(lines: Sequence[Line]) -> Order:
    """The newest is on top if the rounds count down, or each is earlier than the one above."""
    counts = [b.number - a.number for a, b in pairwise(lines) if a.number and b.number]
    steps = steps_in_time(lines)
    counts_down = len(counts) == len(lines) - 1 and counts.count(-1) * 2 > len(counts)
    goes_back = 1 not in steps and steps.count(-1) * 3 > 2 * len(steps) and lines[0].day
    is_reversed = counts_down or (goes_back and counts.count(1) <= counts.count(-1))
    return Order.NEWEST_FIRST if is_reversed else Order.OLDEST_FIRST


def steps_in_time(lines: Sequence[Line]) -> list[int]:
    """From each line to the next: 1 for later, -1 for earlier, 0 for the same or unknown."""

    def step(before: Line, line: Line) -> float:
        if before.moment and line.moment:
            return (line.moment - before.moment).total_seconds()
        if before.day and line.day:
            return (line.day - before.day).days
        if not (before.clock and line.clock):
            return 0
        minutes = (
            (line.clock.hour - before.clock.hour) * 60 + line.clock.minute - before.clock.minute
        )
        return (minutes + _MINUTES_A_DAY / 2) % _MINUTES_A_DAY - _MINUTES_A_DAY / 2

    return [(each > 0) - (each < 0) for each in map(step, lines, lines[1:])]


def has_game_column(lines: Sequence[Line]) -> bool:
    """A column that says “UNO” all the way down tells no games apart."""
    return len({line.game for line in lines}) > 1 or round_number(lines[0].game) is not None


def is_another_night(before: Line, line: Line) -> bool:
    if before.moment and line.moment:
        return abs(line.moment - before.moment) > _ONE_NIGHT
    return before.day is not None and line.day != before.day


def _mark_breaks(lines: Sequence[Line]) -> None:
    steps, is_labelled = list(pairwise(lines)), has_game_column(lines)
    # An empty row between any two rounds is layout, and no sign of a game.
    is_spaced_out = len(steps) > 1 and all(None in line.after for _, line in steps)
    lines[0].starts = True
    for before, line in steps:
        is_round_1 = line.number == 1 and bool(before.number)
        counts_on = bool(before.number and line.number == before.number + 1)
        has_gap = None in line.after and not is_spaced_out
        new_night = is_another_night(before, line)
        if line.told in (Role.NEW_GAME, Role.SAME_GAME):
            line.starts = line.told is Role.NEW_GAME
        elif is_labelled:
            # Games may be numbered afresh each night.
            line.starts = _label(line) != _label(before) or (is_round_1 and new_night)
            line.breaks = is_round_1 or (new_night and before.names_its_game > line.names_its_game)
        else:
            has_names = Role.NAMES in line.after
            line.starts = has_names and (has_gap or new_night) and not counts_on
            is_set_off = Role.TOTAL in line.after or ((has_gap or has_names) and not counts_on)
            line.breaks = is_round_1 or is_set_off or new_night


def _label(line: Line) -> int | str:
    return round_number(line.game) or line.game.casefold()


def too_many_players(first: Line, count: int) -> Refusal:
    return Refusal(
        "The game from %(place)s has %(count)s players. At most 16 can sit at a table.",
        place=first.place.name,
        count=count,
    )


class Sums:
    """Of the rows so far. A sum may cover the sheet or its last part, or repeat the last total."""

    def __init__(self, width: int) -> None:
        self.whole = self.last = [0] * width
        self.start_part()

    def start_part(self) -> None:
        self.part = [0] * len(self.whole)
        self.count, self.only_rises, self.only_winners = 0, True, True

    def add(self, points: list[int]) -> None:
        self.only_rises &= not self.count or all(map(int.__le__, self.last, points))
        self.only_winners &= points.count(0) >= len(points) - 1
        self.whole = list(map(int.__add__, self.whole, points))
        self.part = list(map(int.__add__, self.part, points))
        self.last, self.count = points, self.count + 1

    def are(self, points: list[int], *, labelled: bool, unnumbered: bool) -> bool:
        """Whether a row holds the sums. Without a label, that must be beyond coincidence."""
        if labelled or points not in (self.part, self.whole):
            return labelled and points in (self.part, self.whole, self.last)
        if sum(map(bool, points)) < 2:
            return self.count > 2 and max(points) >= _MORE_THAN_A_ROUND and not self.only_rises
        if points != self.part:
            return not self.count or unnumbered or all(points)
        is_no_round = self.count > 2 or all(points) or self.only_winners
        return self.count > 1 and (unnumbered or (is_no_round and not self.only_rises))
