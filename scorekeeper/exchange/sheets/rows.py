"""Tells the rounds from the other rows below the header: headings, sums and remarks."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta

from ...rules.decks import Side
from ...rules.messages import Refusal, Text, excerpt
from ..limits import check_round_count, too_many_cells
from ..words import words
from .answers import ROW_ROLES, Answers, Question, Role, Unanswered
from .cells import ScoreReader, is_blank, is_entry, is_score
from .dates import Calendar, day_in_title, looks_like_day, read_time
from .grid import Row
from .headings import (
    GAME,
    is_lone_year,
    is_only_a_sum_label,
    is_statistic_label,
    is_subheader,
    is_sum_label,
    is_summary_label,
    round_number,
)
from .lines import Line, Sums, too_many_players
from .table import Table

_GAME_LABEL = re.compile(rf"{GAME} ?\d+(?![./-]?\d)\b", re.I)
_START = {"0", *words("labels", "start")}
_MOST_SCORES = 2_000_000
_MOST_SCORES_IN_A_ROUND = 100  # far above 16 players and a few columns of another kind
_FAR_BELOW_A_YEAR = 1000
_HALF_A_DAY = 12


def read_rows(table: Table, side: Side, answers: Answers) -> list[Line]:
    """The rounds, in the sheet's order."""
    if len(table.body) * len(table.players) > _MOST_SCORES:
        raise too_many_cells()
    reader = _Reader(table, side, answers)
    for row in table.body:
        reader.take(row)
    lines = reader.lines
    if not lines:
        place = table.row(table.header.number)
        raise Refusal("There are no rounds below the names in %(place)s.", place=place.name)
    if _has_sums_on_top(lines):
        reader.take_as_sums(lines.pop(0))
    return lines


def _has_sums_on_top(lines: Sequence[Line]) -> bool:
    top, *rounds = lines
    if top.number or top.told or top.method or not top.scorers or len(rounds) < 2:
        return False
    is_beyond_chance = bool(rounds[0].number) or (len(rounds) > 2 and top.scorers > 1)
    columns = zip(*(each.points for each in rounds), strict=True)
    return is_beyond_chance and top.points == list(map(sum, columns))


class _Reader:
    """Goes from top to bottom. A game or a date is often written once, and holds from there on."""

    def __init__(self, table: Table, side: Side, answers: Answers) -> None:
        self.table, self.zone = table, answers.zone
        self.scores = ScoreReader(side, [[row[at] for at in table.players] for row in table.body])
        self.sums = Sums(len(table.players))
        self.lines: list[Line] = []
        self.between: set[Role | None] = set()  # what stood since the last round; None is a gap
        self.last_row = table.header.number
        self.below_a_label = False  # the row above had a label such as “Total”, and no sums
        self.other_names: Refusal | None = None  # harmless unless rounds follow
        self.game = self.method = self.date_text = ""
        self.day: date | None = None
        self.clock: time | None = None
        self.highest = 0
        self.headings = {
            row.number: heading
            for row in (table.header, *table.body)
            if (heading := self._heading_in(row))
        }
        titles = [table.grid.worksheet, *(" ".join(row.cells) for row in table.above)]
        title_days = (
            [] if Role.DATE in table.columns else list(filter(None, map(day_in_title, titles)))
        )
        days = [day for _, _, day in self.headings.values()]
        days += [table.cell(row, Role.DATE) for row in table.body]
        self.calendar = Calendar([*title_days, *dict.fromkeys(days)], answers.dates, answers.year)
        if title_days and not self.headings.get(table.header.number):
            self.day, self.clock = self.calendar.read(title_days[-1])
        self._take_heading(table.header)

    def take(self, row: Row) -> None:
        table, place = self.table, self.table.row(row.number)
        told = table.told.get(place)
        told = told if told in ROW_ROLES else None
        if table.points_column is None and self._has_gap_before(row):
            self.between.add(None)
        self.last_row = row.number
        below_a_label, self.below_a_label = self.below_a_label, False
        label = "" if told else self._summary_label(row)
        if table.repeats_the_names(row):
            self.between.add(Role.NAMES)
            self._take_heading(row)
        elif not told and is_subheader(row):
            return
        elif told is Role.TOTAL or is_sum_label(label):
            self._take_sums(row)
        elif label:
            return
        elif self._take_heading(row) or self._is_empty(row, told):
            self.between |= {told} if told is Role.NEW_GAME else set()
        elif told or not self._is_passed_over(row):
            self._take_round(row, told, below_a_label)

    def take_as_sums(self, line: Line) -> None:
        self.table.note(Text("%(place)s holds the sums, and is not a round."), line.place)
        self._keep_sums(line.row, dict(enumerate(line.points)))

    def _has_gap_before(self, row: Row) -> bool:
        skipped = range(self.last_row + 1, row.number)
        return any(self.table.row(number) not in self.table.told for number in skipped)

    def _take_sums(self, row: Row) -> None:
        table, written = self.table, {}
        # Without a column of its own, the label pushes the sums one to the right.
        shift = is_sum_label(row[min(table.players)]) and is_score(row[len(table.header.cells)])
        for index, column in enumerate(table.players):
            with suppress(Refusal):
                if (score := self.scores.read(row[column + shift])).written:
                    written[index] = score.points
        self.below_a_label = not written
        self._keep_sums(row.number, written)

    def _keep_sums(self, row: int, written: dict[int, int]) -> None:
        self.table.found[self.table.row(row)] = Role.TOTAL
        self.between.add(Role.TOTAL)
        if written:
            self.table.sums[row] = written
            self.sums.start_part()

    def _take_round(self, row: Row, told: Role | None, below_a_label: bool) -> None:
        line, lines = self._line(row, told), self.lines
        if lines and not told and line.number is None and not self.table.cell(row, Role.METHOD):
            is_labelled = below_a_label or any(map(is_sum_label, filter(None, row.cells)))
            if self.sums.are(line.points, labelled=is_labelled, unnumbered=bool(lines[-1].number)):
                self.take_as_sums(line)
                return
        if lines and (
            below_a_label or line.game != lines[-1].game or line.after & {None, Role.NAMES}
        ):
            self.sums.start_part()
        self.sums.add(line.points)
        # A single wide row may hold everyone's sums, but no table can seat two of them.
        seated = (sum(score.written for score in each.scores) for each in (line, *lines[-1:]))
        is_wide = lines and len(line.scores) > _MOST_SCORES_IN_A_ROUND
        if is_wide and (count := min(seated)) > _MOST_SCORES_IN_A_ROUND:
            raise too_many_players(lines[-1], count)
        lines.append(line)
        check_round_count(len(lines))
        self.table.found[line.place] = Role.ROUND
        self.highest, self.between = max(self.highest, *line.points), set()

    def _line(self, row: Row, told: Role | None) -> Line:
        table = self.table
        label = table.cell(row, Role.GAME)
        self.game, self.method = label or self.game, table.cell(row, Role.METHOD) or self.method
        for role, problem in (
            (Role.ROUND, Text("“%(text)s” is not the number of a round.")),
            (Role.DATE, Text("“%(text)s” is not a date.")),
        ):
            text = table.cell(row, role)
            if not any(map(str.isalpha, text.strip("IVXL."))) or any(map(str.isdigit, text)):
                if role is Role.DATE and text:
                    self._take_day(row, table.columns[role], text)
            elif not told:  # words in such a place may head any kind of summary
                problem = Text(problem.template, text=excerpt(text))
                fault = table.fault(row.number, table.columns[role], problem)
                raise Unanswered(round_or_not(fault.text, table, row.number))
        self._take_time(row)
        scores = []
        for column in table.players:
            try:
                scores.append(self.scores.read(row[column]))
            except Refusal as refusal:
                raise table.fault(row.number, column, refusal.text) from None
        return Line(
            row.number,
            table.row(row.number),
            scores,
            number=round_number(table.cell(row, Role.ROUND)),
            game=self.game,
            names_its_game=bool(label),
            day=self.day,
            clock=self.clock,
            moment=self._moment(),
            out=table.cell(row, Role.OUT),
            comment=table.cell(row, Role.NOTES),
            method=self.method,
            told=Role.NEW_GAME if Role.NEW_GAME in self.between else told,
            after=frozenset(self.between),
        )

    def _heading_in(self, row: Row) -> tuple[int, str, str] | None:
        """The column, game and day of a title that stands alone, or in front of the names."""
        column, text = next((at, cell) for at, cell in enumerate(row.cells) if cell)
        has_scores = any(row[at] for at in self.table.players if at != column)
        is_a_cell = column < len(row.cells) - 1 and column in self.table.columns.values()
        is_a_cell = is_a_cell and column != self.table.columns.get(Role.ROUND)
        if (has_scores or is_a_cell) and not self.table.repeats_the_names(row):
            return None
        if column == self.table.columns.get(Role.NOTES) or is_score(text):
            return None
        if column in self.table.players and text == self.table.header[column]:
            return None
        game = match[0] if (match := _GAME_LABEL.match(text)) else ""
        day = day_in_title(text.removeprefix(game))
        return (column, game, day) if game or day else None

    def _take_heading(self, row: Row) -> bool:
        if heading := self.headings.get(row.number):
            column, game, day = heading
            self.game = game or self.game
            self._take_day(row, column, day)
            self.table.found.setdefault(
                self.table.row(row.number), Role.GAME if game else Role.DATE
            )
        return bool(heading)

    def _is_empty(self, row: Row, told: Role | None) -> bool:
        """A row without scores may still name the game or the day of those below."""
        table = self.table
        cells = [row[column] for column in table.players]
        at_the_start = table.cell(row, Role.ROUND).casefold() in _START
        if not all(is_blank(cell) or (at_the_start and cell == "0") for cell in cells):
            return told is Role.NEW_GAME and not any(map(is_entry, cells))
        self.game = table.cell(row, Role.GAME) or self.game
        if looks_like_day(text := table.cell(row, Role.DATE)):
            self._take_day(row, table.columns[Role.DATE], text)
        return True

    def _take_day(self, row: Row, column: int, text: str) -> None:
        if text not in ("", '"', "-", self.date_text):
            with self.table.at_cell(row.number, column):
                self.day, self.clock = self.calendar.read(text)
            self.date_text = text

    def _take_time(self, row: Row) -> None:
        if not (text := self.table.cell(row, Role.TIME)):
            return
        # Without a day, a time is stored nowhere, and so need not be right.
        checking = self.table.at_cell(row.number, self.table.columns[Role.TIME])
        with checking if self.day else suppress(Refusal):
            before, self.clock = self.clock, read_time(text)
            if self.day and before and before.hour - self.clock.hour > _HALF_A_DAY:
                self.day += timedelta(days=1)  # the night went past midnight under one date

    def _moment(self) -> datetime | None:
        if self.day is None or self.clock is None:
            return None
        moment = datetime.combine(self.day, self.clock, self.clock.tzinfo or self.zone)
        try:
            return moment.astimezone(UTC)
        except OSError:  # Windows knows no local zone before 1970
            return moment.replace(tzinfo=UTC)

    def _labels(self, row: Row) -> Iterator[tuple[int, str]]:
        """The cells with words, but for those among comments, names or a player's scores."""
        table = self.table
        for column, cell in enumerate(row.cells):
            if cell and not cell[0].isdigit() and not (column in table.players and is_entry(cell)):
                is_free_text = table.role_of(table.column(column)) in (
                    Role.NOTES,
                    Role.OUT,
                    Role.METHOD,
                )
                if not is_free_text and not (table.header[column] and self._is_unread(column)):
                    yield column, cell

    def _is_unread(self, column: int) -> bool:
        is_a_label = column < min(self.table.players)
        return not is_a_label and self.table.role_of(self.table.column(column)) is Role.SKIP

    def _summary_label(self, row: Row) -> str:
        """Among comments, “total” proves nothing, unless it closes the sheet by itself."""
        table = self.table
        is_numbered = round_number(table.cell(row, Role.ROUND)) is not None
        closes = row is table.body[-1] and not is_numbered
        if closes and (label := next(filter(is_only_a_sum_label, row.cells), "")):
            return label
        for column, cell in self._labels(row):
            is_a_title = (
                column == table.columns.get(Role.GAME) and " " in cell and cell[-1].isalpha()
            )
            is_beside = not table.header[column] and column > max(table.players)
            if is_statistic_label(cell) and not is_numbered:
                return cell
            if is_summary_label(cell) and not (is_a_title or is_beside):
                return cell
        return ""

    def _is_passed_over(self, row: Row) -> bool:
        self.other_names = self.other_names or _other_names(self.table, row)
        # No round is worth 2026 points, but a running total may get there.
        if _is_a_remark(row.cells) or (is_lone_year(row) and self.highest < _FAR_BELOW_A_YEAR):
            text = Text("%(place)s holds no scores, and was passed over.")
            self.table.note(text, self.table.row(row.number))
            return True
        if self.other_names:
            raise self.other_names
        return False


def round_or_not(problem: Text, table: Table, row: int) -> Question:
    text = Text("%(problem)s Is it a round?", problem=problem)
    return Question.among(text, "role", Role.ROUND, Role.SKIP, place=table.row(row))


def _is_a_remark(cells: Sequence[str]) -> bool:
    """A sentence alone in its row. One that names a card may be a hand with a slip in it."""
    first, *others = filter(None, cells)
    words = first.replace(",", " ").split()[:20]
    is_a_sentence = first.startswith("# ") or (len(words) > 2 and first[0].isalpha())
    return is_a_sentence and not any(map(is_score, [first, *others, *filter(str.isalpha, words)]))


def _other_names(table: Table, row: Row) -> Refusal | None:
    """Passed over as a remark, a second header would give its rounds to the wrong players."""
    cells = {at: row[at] for at in table.players if row[at]}
    if len(cells) < 2 or any(cell[0].isdigit() or is_entry(cell) for cell in cells.values()):
        return None
    known = {table.header[column].casefold() for column in table.players}
    if not all(c.casefold() in known or (c.istitle() and c.count(" ") < 2) for c in cells.values()):
        return None
    moved = (at for at, cell in cells.items() if cell.casefold() != table.header[at].casefold())
    return table.other_names(row.number, next(moved, min(cells)))
