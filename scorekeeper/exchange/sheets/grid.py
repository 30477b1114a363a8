"""A sheet as rows of text, whatever file it came in, and the way to point at a cell."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from ...rules.messages import Refusal, Text, excerpt
from ..limits import (
    LAST_ROW,
    MOST_CELLS,
    MOST_COLUMNS,
    MOST_ROWS,
    allowed,
    too_many_cells,
    too_many_rounds,
)

_EDGES = re.compile(r"^[\s\ufeff\u200b\u200e\u200f\x1a]+")


@dataclass(frozen=True, slots=True)
class Row:
    number: int  # as a spreadsheet program shows it
    cells: Sequence[str]

    def __getitem__(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Grid:
    rows: Sequence[Row]  # without the empty ones
    worksheet: str = ""
    worksheets: Sequence[str] = ()  # all in the file that look like score sheets
    encoding: str = ""  # of a text file


@dataclass(frozen=True, slots=True)
class Place:
    """A row by its number from 1, or a column by its index from 0."""

    kind: Literal["row", "column"]
    index: int
    heading: str = field(default="", compare=False)

    @property
    def short(self) -> str:
        return str(self.index) if self.kind == "row" else column_letters(self.index)

    @property
    def name(self) -> Text:
        if self.kind == "row":
            return Text("row %(row)s", row=self._with_heading)
        return Text("column %(column)s", column=self._with_heading)

    @property
    def title(self) -> Text:
        """For the start of a sentence."""
        if self.kind == "row":
            return Text("Row %(row)s", row=self._with_heading)
        return Text("Column %(column)s", column=self._with_heading)

    @property
    def _with_heading(self) -> str:
        return f"{self.short} ({excerpt(self.heading)})" if self.heading else self.short


def unknown_kind() -> Refusal:
    return Refusal(
        "This is neither a score sheet nor an archive, or it is damaged. "
        "Save the sheet as CSV or XLSX, without a password."
    )


def width_of(rows: Iterable[Row]) -> int:
    return max((len(row.cells) for row in rows), default=0)


def filled_rows(table: Iterable[Sequence[str]]) -> Iterator[Row]:
    count = cell_count = 0
    most_rows, most_cells = allowed(MOST_ROWS), allowed(MOST_CELLS)
    for number, typed in enumerate(table, 1):
        cell_count += len(typed)
        if cell_count > most_cells or number > LAST_ROW:
            raise too_many_cells()
        if not any(typed):
            continue
        cells = trimmed_row(number, [cell and _trimmed(cell) for cell in typed]).cells
        if len(cells) > MOST_COLUMNS:
            raise Refusal(
                "Row %(row)s has more than %(limit)s columns.", row=number, limit=MOST_COLUMNS
            )
        if cells:
            count += 1
            if count > most_rows:
                raise too_many_rounds()
            yield Row(number, cells)


def trimmed_row(number: int, cells: list[str]) -> Row:
    while cells and not cells[-1]:
        cells.pop()
    return Row(number, cells)


def _trimmed(cell: str) -> str:
    if cell.isalnum():
        return cell
    return _EDGES.sub("", _EDGES.sub("", cell)[::-1])[::-1]


def column_letters(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (column_letters(before - 1) if before else "") + ascii_uppercase[last]


def fault_at(
    row: int, column: int, heading: str, problem: Text, field: str | None = None
) -> Refusal:
    letters = column_letters(column)
    return Refusal(
        "Row %(row)s, column %(column)s: %(problem)s",
        field=field,
        row=row,
        column=f"{letters} ({excerpt(heading)})" if heading else letters,
        problem=problem,
    )


@contextmanager
def at_cell(row: int, column: int, heading: str = "") -> Iterator[None]:
    """A refusal inside says where it arose."""
    try:
        yield
    except Refusal as refusal:
        raise fault_at(row, column, heading, refusal.text) from None
