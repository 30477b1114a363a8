"""The rows that are rounds, with their cells read."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from ...rules.decks import Side
from ...rules.messages import Refusal, Text, excerpt
from ..choices import Choices
from ..limits import check_round_count
from .cells import Score, is_blank, is_plain_score, is_score, is_signed_number, read_score
from .dates import looks_like_date, order_shown_by, read_date, read_time
from .grid import Row, at_cell, fault_at
from .header import Role
from .layout import Layout, round_number
from .sums import column_sums, ends_with_its_sums, is_sum_label, is_summary_label


@dataclass(frozen=True, slots=True)
class Line:
    row: int
    scores: Sequence[Score]  # in the order of the players' columns
    number: int | None
    game: str
    day: date | None
    moment: datetime | None
    out: str
    comment: str

    @property
    def points(self) -> list[int]:
        return [score.points for score in self.scores]


def read_lines(layout: Layout, side: Side, choices: Choices, notes: list[Text]) -> list[Line]:
    rows = [(row, _is_summary(layout, row)) for row in layout.body]
    scored = [row for row, summary in rows if not summary and _is_round(layout, row)]
    check_round_count(len(scored) - 1)  # the last may yet turn out to hold sums
    reader, rounds = _Reader(layout, side, choices), {row.number for row in scored}
    lines: list[Line] = []
    since_sum = 0
    for row, summary in rows:
        if row.number in rounds:
            lines.append(reader.line(row))
        elif not summary:
            reader.take_heading(row)
        elif any(map(is_sum_label, row.cells)) and lines[since_sum:] and len(notes) < 10:
            notes.extend(_wrong_sum(layout, row, lines, since_sum))
            since_sum = len(lines)
    if not lines:
        raise Refusal(
            "There are no rounds below the names in row %(row)s.", row=layout.header.number
        )
    unnumbered = lines[0].number is not None and lines[-1].number is None
    if ends_with_its_sums([line.points for line in lines], unnumbered=unnumbered):
        notes.append(Text("Row %(row)s holds the sums, and is not a round.", row=lines.pop().row))
    check_round_count(len(lines))
    return lines


def _is_summary(layout: Layout, row: Row) -> bool:
    labelled = [column for column, cell in enumerate(row.cells) if is_summary_label(cell)]
    if not labelled:
        return False
    comments = layout.roles.get(Role.NOTES)
    if any(at != comments and (layout.header[at] or at < max(layout.players)) for at in labelled):
        return True
    # Among the comments, “total” is only a label where the row has no number or date of its own.
    own = [layout.roles[role] for role in (Role.ROUND, Role.DATE) if role in layout.roles]
    return row is layout.body[-1] and not any(row[column] for column in own)


def _is_round(layout: Layout, row: Row) -> bool:
    if all(is_blank(row[column]) for column in layout.players):
        return False
    first, *others = (cell for cell in row.cells if cell)
    is_remark = first.startswith("#") or (len(first.split()) > 2 and first[0].isalpha())
    return not is_remark or any(map(is_score, [first, *others]))


def _wrong_sum(layout: Layout, row: Row, lines: list[Line], since_sum: int) -> list[Text]:
    """A sum may cover the whole sheet or its last part, or repeat the last running total."""
    part = column_sums([line.points for line in lines[since_sum:]])
    cells = [row[column].partition(",")[0].partition(".")[0] for column in layout.players]
    for index, (name, cell) in enumerate(zip(layout.players.values(), cells, strict=True)):
        if not (cell.isdecimal() and is_plain_score(row[list(layout.players)[index]])):
            continue
        if int(cell) in (part[index], lines[-1].scores[index].points):
            continue
        if int(cell) != sum(line.scores[index].points for line in lines):
            return [
                Text(
                    "Row %(row)s gives %(name)s a sum of %(written)s, but the cells above it add "
                    "up to %(sum)s. The rounds count, not the sum.",
                    row=row.number,
                    name=name,
                    written=cell,
                    sum=part[index],
                )
            ]
    return []


class _Reader:
    """A game or a date is often written once, and holds for the rows below."""

    def __init__(self, layout: Layout, side: Side, choices: Choices) -> None:
        self.layout, self.side, self.choices = layout, side, choices
        self.date_column, self.time_column = map(layout.roles.get, (Role.DATE, Role.TIME))
        if self.date_column is None:
            dated = any(looks_like_date(row[self.time_column]) for row in layout.body[:10])
            self.date_column, self.time_column = self.time_column if dated else None, None
        self.order = choices.dates or order_shown_by(row[self.date_column] for row in layout.body)
        cells = (row[column] for row in layout.body for column in layout.players)
        self.signed = any(map(is_signed_number, cells))
        self.known_scores: dict[str, Score] = {}
        self.game = self.date_text = ""
        self.day: date | None = None
        self.clock: time | None = None

    def take_heading(self, row: Row) -> None:
        self.game = self._cell(row, Role.GAME) or self.game
        if looks_like_date(row[self.date_column]):
            self._take_date(row)

    def line(self, row: Row) -> Line:
        self.game = self._cell(row, Role.GAME) or self.game
        self._take_date(row)
        self._take_time(row)
        self._check_method(row)
        scores = [self._score(row, column) for column in self.layout.players]
        out, comment = self._cell(row, Role.OUT), self._cell(row, Role.NOTES)
        number = self._number(row)
        return Line(row.number, scores, number, self.game, self.day, self._moment(), out, comment)

    def _cell(self, row: Row, role: Role) -> str:
        return row[self.layout.roles.get(role)]

    def _fault(self, row: Row, column: int, problem: Text, field: str | None = None) -> Refusal:
        return fault_at(row.number, column, self.layout.header[column], problem, field)

    def _score(self, row: Row, column: int) -> Score:
        text = row[column]
        if text not in self.known_scores:
            with at_cell(row.number, column, self.layout.header[column]):
                self.known_scores[text] = read_score(text, self.side, plus_is_a_sign=self.signed)
        return self.known_scores[text]

    def _number(self, row: Row) -> int | None:
        label = self._cell(row, Role.ROUND)
        if label and not any(map(str.isdigit, label)) and label.strip("IVXL."):
            problem = Text(
                "“%(text)s” is not the number of a round. Number the row, or remove it.",
                text=excerpt(label),
            )
            raise self._fault(row, self.layout.roles[Role.ROUND], problem)
        return round_number(label)

    def _check_method(self, row: Row) -> None:
        written = self._cell(row, Role.METHOD)
        if written and written.casefold() != self.choices.method.casefold():
            problem = Text(
                "The sheet says “%(text)s”, but it is being read with the method %(method)s.",
                text=excerpt(written),
                method=self.choices.method.value,
            )
            raise self._fault(row, self.layout.roles[Role.METHOD], problem, "method")

    def _take_date(self, row: Row) -> None:
        text = row[self.date_column]
        if self.date_column is None or text in ("", '"', "-", self.date_text):
            return
        try:
            self.day, self.clock = read_date(text, self.order)
        except Refusal as refusal:
            raise self._fault(row, self.date_column, refusal.text, refusal.field) from None
        self.date_text = text

    def _take_time(self, row: Row) -> None:
        if self.time_column is not None and self.day and (text := row[self.time_column]):
            with at_cell(row.number, self.time_column, self.layout.header[self.time_column]):
                self.clock = read_time(text)

    def _moment(self) -> datetime | None:
        if self.day is None or self.clock is None:
            return None
        moment = datetime.combine(self.day, self.clock, self.clock.tzinfo or self.choices.zone)
        try:
            return moment.astimezone(UTC)
        except OSError:  # Windows knows no local zone before 1970
            return moment.replace(tzinfo=UTC)
