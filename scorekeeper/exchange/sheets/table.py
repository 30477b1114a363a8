"""A sheet with a column for each player and a row for each round, whatever its file's shape."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from ...rules.messages import Refusal, Text
from .answers import Role
from .grid import Grid, Place, Row, fault_at


@dataclass
class Table:
    """It is filled step by step, so that after a refusal the page can show how far it got."""

    grid: Grid
    told: Mapping[Place, Role]
    found: dict[Place, Role] = field(default_factory=dict)
    notes: list[Text] = field(default_factory=list)

    turned: bool = False  # the file has the players down the side
    points_column: int | None = None  # where the file lists a name and points in each row
    only_winners: bool = False  # that list has one row for each round
    sources: dict[int, int] = field(default_factory=dict)  # the file's row, by the table's column

    above: Sequence[Row] = ()
    header: Row = field(default_factory=lambda: Row(0, ()))
    body: Sequence[Row] = ()
    players: dict[int, str] = field(default_factory=dict)  # names by column
    columns: dict[Role, int] = field(default_factory=dict)  # those that are no players
    sums: dict[int, dict[int, int]] = field(default_factory=dict)  # by row, then player's index

    def row(self, number: int) -> Place:
        """Where the file has this row of the table."""
        return Place("column", number - 1) if self.turned else Place("row", number)

    def column(self, index: int) -> Place:
        if index in self.sources:
            return Place("row", self.sources[index], self.header[index])
        return Place("column", index, self.header[index])

    def role_of(self, place: Place) -> Role:
        return self.told.get(place) or self.found.get(place, Role.SKIP)

    def cell(self, row: Row, role: Role) -> str:
        return row[self.columns.get(role)]

    def repeats_the_names(self, row: Row) -> bool:
        return all(row[at].casefold() == self.header[at].casefold() for at in self.players)

    def other_names(self, row: int, column: int) -> Refusal:
        problem = Text(
            "The names in this row are not those of %(place)s, or are in another order. "
            "Save each table as a file of its own.",
            place=self.row(self.header.number).name,
        )
        return self.fault(row, column, problem)

    def note(self, text: Text, place: Place) -> None:
        self.notes.append(Text(text.template, place=place.title, **text.values))

    def fault(self, row: int, column: int, problem: Text, field: str | None = None) -> Refusal:
        heading = self.header[column] if row != self.header.number else ""
        if self.turned:
            row, column = self.sources.get(column, column), row - 1
        elif self.points_column is not None and column in self.sources:
            column = self.points_column
        return fault_at(row, column, heading, problem, field)

    @contextmanager
    def at_cell(self, row: int, column: int) -> Iterator[None]:
        """A refusal inside says where it arose."""
        try:
            yield
        except Refusal as refusal:
            raise self.fault(row, column, refusal.text, refusal.field) from None
