"""A line of the sheet as a round: who sat there, who went out, and what was left."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from ...rules.game import Adjustment, Leftovers, Method, PlayerId, Setup
from ...rules.game import Table as Seating
from ...rules.hands import MOST_POINTS, Hand
from ...rules.messages import Refusal, Text, excerpt
from ...rules.names import name_key
from ...rules.scoring import round_points
from .answers import Cells
from .cells import WENT_OUT, Score
from .lines import Line
from .table import Table
from .ways import Way, is_seat_numbers

Scores = Mapping[PlayerId, Score]


@dataclass(frozen=True, slots=True)
class SheetRound:
    line: Line
    table: Seating
    leftovers: Leftovers
    points: Mapping[PlayerId, int]
    candidates: Sequence[PlayerId]  # for going out, if that is open and the points depend on it


@dataclass(frozen=True)
class RoundMaker:
    table: Table
    setup: Setup  # with all the sheet's players
    way: Way
    outs: Mapping[int, str]
    by_seat_numbers: bool
    is_export: bool  # its cells are what was scored, with teams, bonuses and all

    def round(self, line: Line, away: Collection[int]) -> SheetRound:
        setup, method = self.setup, self.setup.method
        cells = enumerate(zip(setup.names, line.scores, strict=True))
        scores = {player: score for index, (player, score) in cells if index not in away}
        if max(map(abs, line.points)) > MOST_POINTS:
            most = max(line.points, key=abs)
            text = Text(
                "%(points)s points is too much. The most is %(limit)s.",
                points=most,
                limit=MOST_POINTS,
            )
            raise self.table.fault(
                line.row, list(self.table.players)[line.points.index(most)], text
            )
        candidates = self._candidates(scores)
        if said := self.outs.get(line.row) or line.out:
            said = said.removeprefix("'") if name_key(said) not in scores else said
            if name_key(said) not in (scores if self.is_export else candidates):
                raise Refusal(
                    "%(place)s: By the cells, %(name)s cannot be the one who went out.",
                    place=line.place.title,
                    name=excerpt(said),
                )
            candidates = [name_key(said)]
        out = candidates[0] if len(candidates) == 1 else None
        is_seated = self.by_seat_numbers and is_seat_numbers(line) and len(scores) > line.scorers
        table = Seating(_by_seat_number(scores) if is_seated else tuple(scores))
        leftovers = self._leftovers(scores, out)
        may_be_unknown = candidates and method is Method.B_HAND
        if self.is_export and not (leftovers.out or may_be_unknown):
            leftovers = replace(leftovers, nobody_out=True)
        points = round_points(setup, table, leftovers)
        if self.is_export:
            rest = (Adjustment(each, scores[each].points - points[each]) for each in scores)
            leftovers = replace(leftovers, adjustments=tuple(each for each in rest if each.points))
            return SheetRound(line, table, leftovers, {p: s.points for p, s in scores.items()}, ())
        # Under B · Own hand, and where nobody holds anything, the points are the same either way.
        matters = not method.needs_hands or (method is not Method.B_HAND and line.scorers > 0)
        matters &= method is not Method.WINS or line.scorers > 0
        return SheetRound(line, table, leftovers, points, candidates if matters and not out else ())

    def _candidates(self, scores: Scores) -> list[PlayerId]:
        if self.way.per_round is Cells.HANDS:
            at_zero = [player for player, score in scores.items() if not score.points]
            # “red 0” is a card, so its holder did not go out.
            empty_handed = [player for player in at_zero if not scores[player].hand.cards]
            return [each for each in at_zero if scores[each] == WENT_OUT] or empty_handed or at_zero
        best = (min if self.setup.awards and self.setup.lowest_wins else max)(
            score.points for score in scores.values()
        )
        ahead = [player for player, score in scores.items() if score.points == best]
        return [player for player in ahead if scores[player].marked] or ahead

    def _leftovers(self, scores: Scores, out: PlayerId | None) -> Leftovers:
        method, cells = self.setup.method, self.way.per_round
        others = {player: score for player, score in scores.items() if player != out}
        if method is Method.PLACES:
            order = sorted(
                scores, key=lambda p: scores[p].points, reverse=not self.setup.lowest_wins
            )
            named = [each for each in order if scores[each].points != scores[order[-1]].points]
            return (
                Leftovers(named[0], order=tuple(named))
                if named
                else Leftovers(None, nobody_out=True)
            )
        if method is Method.WINS or self.by_seat_numbers:
            return Leftovers(out, nobody_out=method is Method.WINS and not out)
        if cells is Cells.HANDS:
            return Leftovers(out, {player: score.hand for player, score in others.items()})
        if cells is Cells.SCORED:
            return Leftovers(out, {p: Hand(loose=max(0, -s.points)) for p, s in others.items()})
        collected = scores[out].hand if out else Hand()
        if method is Method.A:
            return Leftovers(out, pile=collected)
        return Leftovers(out, dict.fromkeys(others, collected) if len(scores) == 2 else {})


def _by_seat_number(scores: Scores) -> tuple[PlayerId, ...]:
    """Whoever went out has the number that is missing."""
    seats = {score.points: player for player, score in scores.items() if score.points}
    others = (player for player, score in scores.items() if not score.points)
    return tuple(seats.get(number) or next(others) for number in range(1, len(scores) + 1))
