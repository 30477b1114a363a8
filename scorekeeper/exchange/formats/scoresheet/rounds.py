"""A line of the sheet as a round: who sat there, who went out, and what was left."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from ....rules.game import Leftovers, Method, PlayerId, Setup, Table
from ....rules.hands import MOST_POINTS, Hand
from ....rules.messages import Refusal, Text, excerpt
from ....rules.names import name_key
from ....rules.scoring import round_points
from ...choices import Choices, Reading
from ...roles import SheetRole
from .cells import WENT_OUT, Score
from .columns import Layout
from .lines import Line


@dataclass(frozen=True, slots=True)
class SheetRound:
    line: Line
    table: Table
    leftovers: Leftovers
    points: Mapping[PlayerId, int]


def is_seat_numbers(line: Line) -> bool:
    """Each seat's number once, but for that of whoever went out."""
    numbers = [score.points for score in line.scores if score.points]
    return 0 < len(set(numbers)) == len(numbers) >= max(numbers) - 1


def holds_seat_numbers(lines: Sequence[Line]) -> bool:
    return sum(map(is_seat_numbers, lines)) * 2 > len(lines)


class RoundMaker:
    def __init__(self, layout: Layout, setup: Setup, reading: Reading, choices: Choices) -> None:
        self.setup, self.reading, self.answers = setup, reading, choices.outs
        self.columns = dict(zip(setup.names, layout.players, strict=True))
        self.layout, self.by_seat_numbers = layout, False
        columns = enumerate(layout.players)
        self.guests = [index for index, at in columns if layout.told(at) is SheetRole.GUEST]
        self.open_questions: dict[int, list[str]] = {}
        # Under A, a running total rises by the points won.
        by_totals = reading is Reading.TOTALS and setup.method is Method.A
        self.cells_are_won = reading is Reading.WON or by_totals

    def round(self, line: Line, away: Collection[int]) -> SheetRound:
        cells = enumerate(zip(self.columns, line.scores, strict=True))
        scores = {player: score for index, (player, score) in cells if index not in away}
        for player, score in scores.items():
            if score.points > MOST_POINTS:
                problem = Text(
                    "%(points)s points is too much. The most is %(limit)s.",
                    points=score.points,
                    limit=MOST_POINTS,
                )
                raise self._fault(line, player, problem)
        is_seated = self.by_seat_numbers and is_seat_numbers(line) and not all(line.points)
        table = Table(_by_seat_number(scores) if is_seated else tuple(scores))
        leftovers = self._won(line, scores) if self.cells_are_won else self._hands(line, scores)
        points = round_points(self.setup, table, leftovers)
        if self.reading is Reading.TOTALS and self.setup.method is Method.B_SEAT:
            self._check_seat_numbers(line, scores, points)
            leftovers = Leftovers(leftovers.out)
        elif self.by_seat_numbers:
            leftovers = Leftovers(leftovers.out)  # they are no hands
        return SheetRound(line, table, leftovers, points)

    def _won(self, line: Line, scores: Mapping[PlayerId, Score]) -> Leftovers:
        method = self.setup.method
        if method is Method.B_HAND and len(scores) > 2:
            raise Refusal(
                "Points won do not show each player’s hand, which the method Own hand (B) needs. "
                "Choose method A, or another reading of the cells.",
                field="method",
            )
        scorers = [player for player, score in scores.items() if score.points]
        marked = [player for player, score in scores.items() if score.marked]
        out = self._out(line, scorers or marked or list(scores), matters=method is Method.B_SEAT)
        collected = scores[out].hand if out else Hand()
        if method is Method.A:
            return Leftovers(out, pile=collected)
        hands = {player: collected for player in scores if player != out}
        return Leftovers(out, hands if len(scores) == 2 else {})

    def _hands(self, line: Line, scores: Mapping[PlayerId, Score]) -> Leftovers:
        method = self.setup.method
        at_zero = [player for player, score in scores.items() if not score.points]
        # “red 0” is a card, so its holder did not go out.
        empty_handed = [player for player in at_zero if not scores[player].hand.cards] or at_zero
        empty_handed = [p for p in at_zero if scores[p] == WENT_OUT] or empty_handed
        matters = method is Method.B_SEAT or (method is Method.A and len(at_zero) < len(scores))
        out = self._out(line, empty_handed, matters=matters)
        return Leftovers(
            out, {player: each.hand for player, each in scores.items() if player != out}
        )

    def _out(self, line: Line, candidates: list[PlayerId], *, matters: bool) -> PlayerId | None:
        if said := self.answers.get(line.row) or line.out:
            if name_key(said) not in candidates:
                raise Refusal(
                    "%(place)s: By the cells, %(name)s cannot be the one who went out.",
                    field="outs",
                    place=line.place.title,
                    name=excerpt(said),
                )
            return name_key(said)
        if len(candidates) == 1:
            return candidates[0]
        if matters:
            self.open_questions[line.row] = [self.setup.names[each] for each in candidates]
        return None

    def _check_seat_numbers(
        self, line: Line, scores: Mapping[PlayerId, Score], points: Mapping[PlayerId, int]
    ) -> None:
        for player, score in scores.items():
            if score.points != points[player] and line.row not in self.open_questions:
                problem = Text(
                    "The total rises by %(gain)s, but this seat’s number is %(number)s.",
                    gain=score.points,
                    number=points[player],
                )
                raise self._fault(line, player, problem)

    def _fault(self, line: Line, player: PlayerId, problem: Text) -> Refusal:
        return self.layout.fault(line.row, self.columns[player], problem)


def _by_seat_number(scores: Mapping[PlayerId, Score]) -> tuple[PlayerId, ...]:
    """Whoever went out has the number that is missing."""
    seats = {score.points: player for player, score in scores.items() if score.points}
    others = (player for player, score in scores.items() if not score.points)
    return tuple(seats.get(number) or next(others) for number in range(1, len(scores) + 1))
