"""The ways of scoring that fit a sheet's cells. A way is a method, and what the cells hold."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise

from ...rules.awards import LARGEST_AWARD, MOST_AWARDS
from ...rules.decks import Deck
from ...rules.ends import End, check_end, default_end
from ...rules.game import Awards, Limits, Method
from ...rules.messages import Refusal, Text
from .answers import BY_BREAKS, Answers, Cells, NewGame
from .cells import Score, score_of
from .lines import Line, is_another_night
from .table import Table

Misfit = tuple[Line, int, Text]  # with the index of the player at fault

# What a cell holds if it has just what its player scored in that round.
SCORED = {
    Method.A: Cells.WON,
    Method.B_HAND: Cells.HANDS,
    Method.B_SEAT: Cells.HANDS,
    Method.WINS: Cells.WON,
    Method.PLACES: Cells.SCORED,
    Method.ZERO_SUM: Cells.SCORED,
}
_ROWS_COMPARED = 200
_ROUNDS_TO_TRUST = 3
_MORE_THAN_A_HAND = 300
_SMALL = 25  # counts of wins and the points for places stay below it, and hands do not


@dataclass(frozen=True)
class Way:
    method: Method
    cells: Cells

    @property
    def per_round(self) -> Cells:
        """What a cell holds once running totals are turned into each round's points."""
        return SCORED[self.method] if self.cells in (Cells.TOTALS, Cells.SCORED) else self.cells


def limits_of(method: Method, deck: Deck, answers: Answers) -> Limits:
    end = default_end(method, deck, 0) if answers.target is None else End(answers.target)
    check_end(end)
    return Limits(end.target, end.rounds)


def is_seat_numbers(line: Line) -> bool:
    """Each seat's number once, but for that of whoever went out."""
    numbers = [points for points in line.points if points]
    return 0 < len(set(numbers)) == len(numbers) >= max(numbers) - 1 and min(numbers) > 0


def mostly(truths: Sequence[bool]) -> bool:
    return sum(truths) * 2 > len(truths)


def awards_of(lines: Sequence[Line], *, rising: bool) -> Awards | None:
    """Those of the fullest table. None if each scores a point for every opponent beaten."""
    rows = [sorted(_written(line), reverse=not rising) for line in lines]
    if not rising and all(row[::-1] == list(range(len(row))) for row in rows):
        return None
    return tuple(max(rows, key=lambda row: (len(row), len(set(row)))))


def _written(line: Line) -> list[int]:
    return [score.points for score in line.scores if score.written]


class Ways:
    def __init__(self, table: Table, lines: Sequence[Line], deck: Deck, answers: Answers) -> None:
        self.table, self.lines, self.deck, self.answers = table, lines, deck, answers
        self.cells = answers.cells or (Cells.WON if table.only_winners else None)
        self.highest = max(max(line.points) for line in lines)
        columns = list(zip(*(line.scores for line in lines), strict=True))
        self.writes_zeros = any(s.written and not s.points for each in columns for s in each)
        # Where the others write their zeros, a column that is blank throughout never goes out.
        self.may_go_out = [
            index
            for index, scores in enumerate(columns)
            if not self.writes_zeros or any(score.written or score.marked for score in scores)
        ]
        self.ever_written = {i for i, each in enumerate(columns) if any(s.written for s in each)}
        duels = all(len(points) == 2 and 0 in points for points in map(_written, lines))
        self.has_two_players = duels or len(columns) == 2

    def fitting(self) -> list[Way]:
        """Those that agree with the answers."""
        return self.under(self.answers.method) if self.answers.method else self._usual()

    def as_final_totals(self) -> list[Way]:
        """For a sheet whose rows are no rounds, though nothing shows that they are games."""
        methods = [self.answers.method] if self.answers.method else [Method.A, Method.B_HAND]
        if self.cells or self._usual() or self._are_mostly_rounds(self._methods()):
            return []
        return [way for method in methods if self._fits(way := Way(method, Cells.RESULTS))]

    def refusal(self) -> Refusal:
        """Says why no way fits."""
        method = self.answers.method
        if method and (others := self._usual()):
            return Refusal(
                "The cells do not fit the method %(method)s, but they fit %(other)s. %(fault)s",
                field="method",
                method=method.label,
                other=others[0].method.label,
                fault=self._nearest([method], others[0].cells)[1].text,
            )
        way, fault = self._nearest(self._methods())
        if self.answers.cells:
            return fault
        if self.lines[2:] and not self._are_mostly_rounds(self._methods()):
            return Refusal(
                "Most rows fit no way of scoring that can be imported. The cells must hold points "
                "won, leftover hands, places, plus and minus that add up to 0, or totals that "
                "count up. %(fault)s",
                field="cells",
                fault=fault.text,
            )
        return Refusal(
            "%(fault)s The cells come closest to: %(cells)s. "
            "Correct the sheet, or say what they hold.",
            field="cells",
            fault=fault.text,
            cells=way.cells.label,
        )

    def _methods(self) -> list[Method]:
        """Those to measure a faulty sheet by. Any one row could be some finishing order."""
        is_small = all(abs(points) < _SMALL for line in self.lines for points in line.points)
        every = [method for method in Method if is_small or method is not Method.PLACES]
        return [self.answers.method] if self.answers.method else every

    def _are_mostly_rounds(self, methods: Sequence[Method]) -> bool:
        """Rounds with a slip in one of them must be refused, and not be taken for games."""
        ways = (way for method in methods for way in self._candidates(method))
        faults = min(len(self._first_misfits(way)) for way in ways)
        return faults * 2 < min(len(self.lines), _ROWS_COMPARED)

    def per_round(self, way: Way, new_game: NewGame | None) -> Iterator[Line]:
        """Running totals start again where they fall, and each becomes that round's points."""
        if way.cells is not Cells.TOTALS:
            yield from self.lines
            return
        limits, totals, played = limits_of(way.method, self.deck, self.answers), list[int](), 0
        for line in self.lines:
            is_over = max(totals, default=0) >= limits.target if limits.target else False
            is_due = is_over or played == limits.rounds or (line.breaks and line.number == 1)
            is_due |= line.breaks and new_game in BY_BREAKS
            starts = line.starts or self._starts_again(way, line, totals, played, is_due=is_due)
            if starts:
                totals, played = [0] * len(line.scores), 0
            gains = _gains(line, totals)
            yield replace(line, scores=gains, starts=starts, breaks=False)
            totals = [total + gain.points for total, gain in zip(totals, gains, strict=True)]
            played += 1

    def _starts_again(
        self, way: Way, line: Line, totals: list[int], played: int, *, is_due: bool
    ) -> bool:
        if way.method is Method.ZERO_SUM:  # where some total falls in every round
            goes_on = not self._misfit(way, replace(line, scores=_gains(line, totals)))
            return not self._misfit(way, line) and (is_due or (line.breaks and not goes_on))
        pairs = [(total, score) for total, score in zip(totals, line.scores, strict=True) if total]
        fallen = [score for total, score in pairs if score.points < total]
        if is_due or line.breaks:
            return any(is_due or score.written for score in fallen)
        # Short of the end, only a fall of several totals at once is no slip of the pen.
        all_change = all(score.written and score.points != total for total, score in pairs)
        is_sure = self.answers.cells is Cells.TOTALS or played >= _ROUNDS_TO_TRUST
        return len(fallen) > 1 and all_change and is_sure

    def _usual(self) -> list[Way]:
        """Any hands can be scored by seat or as wins, but a table that did so wrote none down."""

        def is_usual(way: Way) -> bool:
            method, cells = way.method, way.cells
            if cells is Cells.RESULTS:
                is_its_own = self.highest < _SMALL if method is Method.WINS else method.needs_hands
                return is_its_own and bool(self.cells or not self._are_like_points_won(self.lines))
            if method is Method.B_SEAT:
                by_seat = cells is Cells.HANDS and self.has_seat_numbers
                return by_seat or cells is Cells.TOTALS or not self.highest
            if method is Method.WINS:
                return cells is Cells.TOTALS or self.highest <= 1
            if method is Method.PLACES:
                is_small = cells is Cells.TOTALS or self.highest < _SMALL
                return (
                    is_small
                    and bool(self.lines[1:])
                    and not self._are_like_points_won(self._rounds(way))
                )
            return self.highest > 0 and (method is Method.A or self.cells is not Cells.WON)

        return [way for method in Method for way in self.under(method) if is_usual(way)]

    def under(self, method: Method) -> list[Way]:
        ways = [way for way in self._candidates(method) if self._fits(way)]
        if self.cells:
            return ways
        totals, results = Way(method, Cells.TOTALS), Way(method, Cells.RESULTS)
        if totals in ways and ways[1:] and not self._may_be_totals(totals):
            ways.remove(totals)
        if any(each.cells is not Cells.HANDS for each in ways) or not self._fits(results):
            return ways
        # Whole games' totals reach the target in every row, or have a date or a game each.
        lines, target = self.lines, limits_of(method, self.deck, self.answers).target
        if target and method.needs_hands and all(max(line.points) >= target for line in lines):
            return [*ways, results] if self.writes_zeros else [results]
        are_apart = [b.starts or is_another_night(a, b) for a, b in pairwise(lines)] or [not ways]
        if not ((lines[0].day or lines[0].game) and mostly(are_apart)):
            return ways
        is_too_much = self.highest > _MORE_THAN_A_HAND and not self._are_like_points_won(lines)
        may_be_games = ways or is_too_much or not self._are_mostly_rounds([method])
        return [*ways, results] if may_be_games else []

    def _candidates(self, method: Method) -> list[Way]:
        if self.cells:
            return [Way(method, self.cells)]
        if method is Method.PLACES:
            cells = [Cells.SCORED, Cells.PLACES]
        elif method is Method.WINS and 1 < self.highest < _SMALL:
            cells = []  # they count wins, so a 0 does not show who went out
        elif method is Method.B_HAND and self.has_two_players:
            cells = [Cells.HANDS]  # as points won, each would get the other's column
        else:
            cells = [Cells.SCORED] if method is Method.ZERO_SUM else []
            cells += [Cells.WON, Cells.HANDS]
        return [Way(method, each) for each in (*cells, Cells.TOTALS)]

    def _are_like_points_won(self, lines: Sequence[Line]) -> bool:
        return not self.has_two_players and mostly([line.scorers <= 1 for line in lines])

    @cached_property
    def has_seat_numbers(self) -> bool:
        return mostly(list(map(is_seat_numbers, self.lines)))

    def _may_be_totals(self, way: Way) -> bool:
        """Whether that gives other points at all, and no Total row adds the cells up."""
        sums = self.table.sums
        if sums:
            above = [line for line in self.lines if line.row < min(sums)]
            rows = [line.points for line in above or self.lines]  # a sum on top is about them all
            added = list(map(sum, zip(*rows, strict=True)))
            if added not in rows and all(added[at] == each for at, each in sums[min(sums)].items()):
                return False
        return any(a.points != b.points for a, b in zip(self.lines, self._rounds(way), strict=True))

    def _rounds(self, way: Way) -> list[Line]:
        return list(self.per_round(way, self.answers.new_game))

    def _fits(self, way: Way) -> bool:
        return not any(self._misfits(way))

    def _first_misfits(self, way: Way) -> list[Misfit]:
        return list(filter(None, islice(self._misfits(way), _ROWS_COMPARED)))

    def _nearest(self, methods: Sequence[Method], like: Cells | None = None) -> tuple[Way, Refusal]:
        """The way with the fewest rows at fault, and the first of them."""
        ways = [way for each in methods for way in self._candidates(each) if not self._fits(way)]
        way = min(ways, key=lambda each: (each.cells is not like, len(self._first_misfits(each))))
        line, index, problem = next(filter(None, self._misfits(way)))
        return way, self.table.fault(line.row, list(self.table.players)[index], problem)

    def _misfits(self, way: Way) -> Iterator[Misfit | None]:
        """One for each line."""
        lines = self._rounds(way)
        if way.method is Method.PLACES and way.cells is not Cells.RESULTS:
            yield from _misplaced(way, lines)
            return
        is_unlikely = way.per_round is Cells.HANDS and not self.answers.cells
        is_unlikely = is_unlikely and self._are_like_points_won(lines)
        for line in lines:
            misfit = self._misfit(way, line)
            if is_unlikely and not misfit and line.scorers <= 1:
                misfit = 0, Text("Points won do not show each player’s hand.")
            yield misfit and (line, *misfit)

    def _misfit(self, way: Way, line: Line) -> tuple[int, Text] | None:
        method, cells, points = way.method, way.per_round, line.points
        scorers = [index for index, each in enumerate(points) if each > 0]
        is_signed = method.signed and cells in (Cells.SCORED, Cells.RESULTS)
        are_totals = way.cells is Cells.TOTALS
        if min(points) < 0 and not is_signed:
            text = Text("%(points)s is below 0.", points=min(points))
            if are_totals:
                text = Text(
                    "The total falls by %(points)s in the middle of a game.", points=-min(points)
                )
            return points.index(min(points)), text
        if are_totals or cells is Cells.RESULTS:
            for index in (at for at, score in enumerate(line.scores) if score.hand.cards):
                return index, Text("A total is a number, not a hand.")
        if is_signed and method is Method.ZERO_SUM and sum(points) != 0:
            return 0, Text("The points in this row add up to %(sum)s, not to 0.", sum=sum(points))
        if cells is Cells.RESULTS:
            return None if _written(line)[1:] else (0, Text("A game needs two players’ totals."))
        if cells is Cells.PLACES:
            return 0, Text("Places count only under the method %(name)s.", name=Method.PLACES.label)
        if cells is Cells.HANDS and all(points[index] for index in self.may_go_out):
            return 0, Text("Everyone scores in this row, but whoever went out scores nothing.")
        if cells is not Cells.HANDS and scorers[1:]:
            return scorers[1], Text(
                "A second player scores in this row, but only one wins a round."
            )
        needs_each_hand = method.needs_hands and method is not Method.A
        if cells is Cells.WON and needs_each_hand and not self.has_two_players:
            return 0, Text("Points won do not show each player’s hand.")
        if are_totals and method is Method.WINS and max(points) > 1:
            return scorers[0], Text("The total rises by more than one win.")
        if are_totals and method is Method.B_SEAT and scorers and not is_seat_numbers(line):
            return scorers[-1], Text("The totals do not rise by the numbers of the seats.")
        return None


def _gains(line: Line, totals: Sequence[int]) -> list[Score]:
    """A blank or a mark leaves a total as it was."""
    return [
        score_of(score.points - total)
        if score.written and not (score.marked or score.hand.cards)
        else score
        for total, score in zip(totals, line.scores, strict=True)
    ]


def _misplaced(way: Way, lines: Sequence[Line]) -> Iterator[Misfit | None]:
    awards = awards_of(lines, rising=way.cells is Cells.PLACES)
    for line in lines:
        row = sorted(_written(line), reverse=way.cells is not Cells.PLACES)
        due = list(awards[: len(row)] if awards else range(len(row))[::-1])
        if way.cells is Cells.PLACES:
            due = list(range(1, len(row) + 1))
        # The order may stop early, and then all the others score as the last place does.
        named = row.index(row[-1]) if row else 0
        fits = named and row[:named] == due[:named] and row[-1] == due[-1]
        is_allowed = len(due) <= MOST_AWARDS and all(abs(each) <= LARGEST_AWARD for each in due)
        problem = Text(
            "The figures in this row are not those of a finishing order like the others."
        )
        is_its_own = way.cells in (Cells.SCORED, Cells.PLACES, Cells.TOTALS)
        yield None if fits and is_allowed and is_its_own else (line, 0, problem)
