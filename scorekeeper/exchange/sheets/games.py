"""The games that a sheet gives, once its way of scoring and the start of a game are settled."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, time, timedelta
from unicodedata import normalize

from ...actions.details import LONGEST_NOTE
from ...actions.starting import LONGEST_TITLE
from ...rules.awards import check_awards
from ...rules.ends import End
from ...rules.game import FIRST_METHODS, Entrant, Method, PlayerId, Presence, Setup
from ...rules.messages import Refusal
from ...rules.names import name_key
from ...rules.results import read_result
from ...rules.seating import MOST_PLAYERS
from ...store.base import new_id, now
from ..model import GameRecord, RoundRecord
from ..origins import Origin, mark, round_ids
from .absences import absences
from .answers import BY_BREAKS, Cells, NewGame, Role
from .headings import GAME
from .lines import Line, has_game_column, is_another_night, too_many_players
from .rounds import RoundMaker, SheetRound
from .ways import SCORED, Way, Ways, awards_of, is_seat_numbers, limits_of, mostly

_ONLY_A_NUMBER = re.compile(rf"{GAME}?[\d\W]*", re.IGNORECASE)
_NOON = time(12, tzinfo=UTC)
_STEP = timedelta(milliseconds=1)  # keeps the sheet's order within a day, an hour or a minute


@dataclass(frozen=True)
class Known:
    """What the group has already."""

    players: frozenset[PlayerId] = frozenset()
    rounds: frozenset[str] = frozenset()  # the ids of those that came from sheets
    # Whether a game is over in the group after this round, though its sheet goes on. It takes
    # the game's `game_before`, the round's id, and the time until the sheet's next round.
    is_over: Callable[[str, str, timedelta], bool] = lambda *_: False
    # The indexes of those among an export's games that it has.
    games: Callable[[Sequence[GameRecord]], Collection[int]] = lambda _: ()


@dataclass(frozen=True)
class SheetGame:
    lines: Sequence[Line]
    rounds: Sequence[SheetRound]  # none for a game that is known only by its totals
    record: GameRecord


@dataclass
class Games:
    """Makes them in order, since each game's origin has a mark of the one before."""

    ways: Ways
    way: Way | None  # None for an export, whose rows name their own method
    new_game: NewGame | None
    known: Known
    made: list[SheetGame] = field(default_factory=list)

    def __post_init__(self) -> None:
        table, lines = self.ways.table, self.ways.lines
        self.entrants = tuple(Entrant(name_key(name), name) for name in table.players.values())
        self.marks = {each.id: mark(each.id) for each in self.entrants}
        roles = (table.told.get(table.column(column)) for column in table.players)
        self.guests = [index for index, role in enumerate(roles) if role is Role.GUEST]
        self.at_breaks = self.new_game in BY_BREAKS
        self.is_labelled = has_game_column(lines)
        self.undated, self.position = now() - _STEP * len(lines), 0
        # The first game follows none. Its first row stands in, however the sheet is read.
        self.before = mark(str([points for points in lines[0].points if points]))

    def all(self) -> list[SheetGame]:
        lines = list(self.ways.per_round(self.way, self.new_game) if self.way else self.ways.lines)
        parts: list[list[Line]] = []
        for line in lines:
            if line.starts or (line.breaks and self.at_breaks):
                parts.append([])
            parts[-1].append(line)
        shared = self.way and self._maker(self.way, lines)
        for part in [p for p in map(_without_prepared_rows, parts) if p] or parts:
            maker = shared or self._maker(_way_of_export(part, self.entrants), part)
            if maker.way.cells is Cells.RESULTS:
                for line in part:
                    self._add_result(maker.setup, line)
            else:
                self._add_games(maker, part)
        return self.made

    def _maker(self, way: Way, lines: Sequence[Line]) -> RoundMaker:
        ways, awards = self.ways, None
        if way.method is Method.PLACES and way.cells is not Cells.RESULTS:
            with suppress(Refusal):  # an export's bonuses can blur them
                found = awards_of(lines, rising=way.cells is Cells.PLACES)
                check_awards(found or (1, 0))
                awards = found
        limits = limits_of(way.method, ways.deck, ways.answers)
        setup = Setup(way.method, ways.deck, self.entrants, limits, awards=awards)
        by_seat = way.method is Method.B_SEAT and way.per_round is Cells.HANDS
        by_seat = by_seat and mostly(list(map(is_seat_numbers, lines)))
        return RoundMaker(ways.table, setup, way, ways.answers.outs, by_seat, self.way is None)

    def _add_games(self, maker: RoundMaker, lines: Sequence[Line]) -> None:
        # An export writes everyone's points. In a night that was added by hand, a blank may be 0.
        written = (
            score.written and (not score.points or each.id == name_key(line.out))
            for line in lines
            for each, score in zip(self.entrants, line.scores, strict=True)
        )
        cells = Cells.SCORED if maker.is_export and any(written) else maker.way.per_round
        away = absences(lines, cells, self.guests)
        rounds = list(map(maker.round, lines, away))
        first = 0
        while first < len(rounds):
            game = list(self._until_the_end(maker, rounds, first))
            first += len(game)
            if maker.way.per_round is Cells.WON and not maker.setup.lowest_wins:
                game = self._without_the_absent(maker, game)
            self._add(maker.setup, game)

    def _until_the_end(
        self, maker: RoundMaker, rounds: Sequence[SheetRound], first: int
    ) -> Iterator[SheetRound]:
        """Under one label a game may go past its end, as far as that night's last round."""
        target, count = maker.setup.limits.target, maker.setup.limits.rounds
        # Ten rounds end a game of seat numbers. The newer methods only suggest their five.
        if self.at_breaks and maker.setup.method not in FIRST_METHODS:
            count = None
        if self.new_game is NewGame.ONLY_BREAKS:
            target = count = None
        are_totals = maker.way.cells is Cells.TOTALS  # which show their own starts
        ids = round_ids(
            maker.setup, (rounds[at].points for at in range(first, len(rounds))), self.marks
        )
        totals, is_over, plays_on = Counter[PlayerId](), False, self.is_labelled
        for at, id in enumerate(ids, first):
            yield (played := rounds[at])
            if at + 1 == len(rounds):
                return
            totals.update(played.points)
            is_over |= at + 1 - first == count
            is_over |= target is not None and any(totals[each] >= target for each in played.points)
            line, following = played.line, rounds[at + 1].line
            if following.told is Role.SAME_GAME:
                plays_on |= is_over
            elif is_over:
                if not are_totals and (not plays_on or is_another_night(line, following)):
                    return
            elif not (self.at_breaks or self.is_labelled):
                pause = self._time(following) - self._time(line)
                if self.known.is_over(self.before, id, pause):
                    return

    def _without_the_absent(self, maker: RoundMaker, game: list[SheetRound]) -> list[SheetRound]:
        """Those who are blank throughout a game in which all the others' zeros are written.

        A column that is blank all the way down is someone who never won, and stays.
        """
        written = {frozenset(i for i, s in enumerate(r.line.scores) if s.written) for r in game}
        present = written.pop()
        away = self.ways.ever_written - present if len(present) > 1 and not written else None
        return [maker.round(each.line, away) for each in game] if away and self.way else game

    def _add(self, everyone: Setup, game: Sequence[SheetRound]) -> None:
        ids = round_ids(everyone, (each.points for each in game), self.marks)
        rounds = [
            RoundRecord(id, each.table, each.leftovers, self._time(each.line) + _STEP * step)
            for step, (id, each) in enumerate(zip(ids, game, strict=True), self.position)
        ]
        seats, lines = [each.table.seats for each in game], [each.line for each in game]
        setup = self._among_those_seated(everyone, lines[0], seats)
        record = self._record(setup, lines, rounds, seats, [each.id for each in rounds])
        if (self.at_breaks or self.ways.answers.ended) and not record.outcome().finished:
            record = replace(record, setup=replace(setup, ended_by_hand=True))
        self.made.append(SheetGame(lines, game, record))

    def _add_result(self, everyone: Setup, line: Line) -> None:
        scores = zip(everyone.names, line.scores, strict=True)
        totals = {player: score.points for player, score in scores if score.written}
        setup = self._among_those_seated(everyone, line, [tuple(totals)])
        with self.ways.table.at_cell(line.row, min(self.ways.table.players)):
            setup = replace(setup, result=read_result(setup, {"totals": totals}))
        ids = list(round_ids(everyone, [totals], self.marks))
        self.made.append(
            SheetGame([line], [], self._record(setup, [line], [], [tuple(totals)], ids))
        )

    def _record(
        self,
        setup: Setup,
        lines: Sequence[Line],
        rounds: Sequence[RoundRecord],
        seats: Sequence[Sequence[PlayerId]],
        ids: Sequence[str],
    ) -> GameRecord:
        first = lines[0]
        origin = Origin(new_id(), ids[0], self.before, ",".join(map(mark, seats[0])))
        started_at = self._time(first) + _STEP * self.position
        self.before, self.position = mark(ids[-1]), self.position + len(lines)
        is_titled = not _ONLY_A_NUMBER.fullmatch(first.game)
        return GameRecord(
            str(origin),
            setup,
            rounds,
            started_at,
            "time" if first.moment else "day" if first.day else "unknown",
            End(setup.limits.target, setup.limits.rounds),
            dealer=seats[-1][-1],
            title=_printable(first.game)[:LONGEST_TITLE].strip() if is_titled else "",
            note=_note(lines),
        )

    def _among_those_seated(
        self, everyone: Setup, first: Line, seats: Sequence[Sequence[PlayerId]]
    ) -> Setup:
        """Whoever misses the last round has left, and so has a guest who misses any."""
        seated, last = set().union(*seats), seats[-1]
        if len(seated) > MOST_PLAYERS:
            raise too_many_players(first, len(seated))
        guests = (self.entrants[index].id for index in self.guests)
        staying = set(last) - {p for p in guests if any(p not in each for each in seats)} or set(
            last
        )
        if everyone.method is Method.PLACES and not everyone.lowest_wins:
            staying = seated  # a blank may be a last place, and gains nothing
        in_seat_order = iter(last)
        players = [next(in_seat_order) if p in last else p for p in everyone.names if p in seated]
        entrants = (
            Entrant(
                p, everyone.names[p], presence=Presence.PLAYING if p in staying else Presence.LEFT
            )
            for p in players
        )
        return replace(everyone, entrants=tuple(entrants))

    def _time(self, line: Line) -> datetime:
        return line.moment or (datetime.combine(line.day, _NOON) if line.day else self.undated)


def _way_of_export(lines: Sequence[Line], entrants: Sequence[Entrant]) -> Way:
    method, first = Method(lines[0].method), lines[0]
    is_one_row = len(lines) == 1 and first.number is None and first.names_its_game
    if is_one_row and sum(score.written for score in first.scores) > 1:
        return Way(method, Cells.RESULTS)
    # Where the awards rise, whoever went out scores the least.
    least = [
        score.points < max(other.points for other in line.scores if other.written or other is score)
        for line in lines
        for each, score in zip(entrants, line.scores, strict=True)
        if method is Method.PLACES and each.id == name_key(line.out.removeprefix("'"))
    ]
    return Way(method, Cells.PLACES if mostly(least) else SCORED[method])


def _without_prepared_rows(lines: Sequence[Line]) -> Sequence[Line]:
    """Formulas that are filled down leave rows in which nobody scores. A single one is a round."""
    played = len(lines)
    while played and not _shows_play(lines[played - 1]):
        played -= 1
    return lines[:played] if len(lines) - played > 1 else lines


def _shows_play(line: Line) -> bool:
    scores = (score.points or score.hand.cards or score.marked for score in line.scores)
    return bool(line.out or line.told or line.method) or any(scores)


def _note(lines: Sequence[Line]) -> str:
    """The comments, each after the number of its round."""
    comments = enumerate((_printable(line.comment) for line in lines), 1)
    note = "\n".join(f"{number}: {comment}" for number, comment in comments if comment)
    return note if len(note) <= LONGEST_NOTE else note[: LONGEST_NOTE - 1] + "…"


def _printable(text: str) -> str:
    return normalize("NFC", "".join(filter(str.isprintable, " ".join(text.split()))))
