"""Reads an export back. The visible cells must agree with the data, so no edit goes unnoticed."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any

from pydantic import Field

from ...rules.decks import DECKS
from ...rules.game import PlayerId
from ...rules.messages import Refusal, Text, excerpt
from ...rules.names import name_key
from ..archive.games import check_distinct, read_game
from ..archive.group import with_group
from ..archive.models import (
    NEWEST_VERSION,
    VERSION,
    ArchivedPlayer,
    GroupPart,
    Part,
    checked,
    invalid,
    parse_json,
)
from ..archive.reader import read_players
from ..formats.scoresheet.cells import read_score
from ..formats.scoresheet.columns import round_number
from ..formats.scoresheet.grid import Row, at_cell, fault_at
from ..formats.scoresheet.header import ROWS_TO_SEARCH, Role, role_of
from ..limits import check_round_count
from ..model import Contents, GameRecord, PlayerRecord
from .columns import AFTER, BEFORE, BONUSES, DATA
from .released_points import released_points
from .rows import bonuses_text
from .writer import guarded_text

_GAME, _DATE, _ROUND, _METHOD, _OUT, _WINNER = range(len(BEFORE["en"]) + 1)

Points = Mapping[PlayerId, int]


class _Versioned(Part):
    format: int


class _Head(_Versioned):
    """What a game's first row holds besides its round."""

    game: dict[str, Any]
    players: list[ArchivedPlayer] = Field(default_factory=list)


class _Piece(_Versioned):
    """A piece of the text of a `GroupPart`."""

    part: int
    of: int
    text: str


def export_header(rows: Sequence[Row]) -> int | None:
    """Where the header is, if these rows are an export."""
    for index, row in enumerate(rows[:ROWS_TO_SEARCH]):
        if _own_columns(row):
            return index
    return None


def _own_columns(header: Row) -> list[int] | None:
    """A player may be called Game or Title, and then stands between the two of that name."""
    last = {cell.casefold(): column for column, cell in enumerate(header.cells)}
    first = {cell.casefold(): column for column, cell in reversed(list(enumerate(header.cells)))}
    for language, before in BEFORE.items():
        with suppress(KeyError):
            after = (last[each.casefold()] for each in (*AFTER[language], DATA))
            return [*(first[each.casefold()] for each in before), *after]
    return None


def read_export(header: Row, rows: Sequence[Row], *, guarded: bool) -> Contents:
    """In a CSV, some names are `guarded` by an apostrophe."""
    export = _Export(header, guarded)
    rounds = [row for row in rows if export.holds_a_round(row)]
    check_round_count(len(rounds))
    by_game, parts = defaultdict(list), []
    for row in rounds:
        if row[export.data].startswith('{"format"'):
            parts.append(row)
        else:
            by_game[row[export.columns[_GAME]]].append(row)
    games = [export.game(sorted(each, key=export.number)) for each in by_game.values()]
    check_distinct(games)
    players = {e.id: PlayerRecord(e.name) for game in games for e in game.setup.entrants}
    return export.with_parts(Contents(games, players | export.players), parts)


def _check_version(data: object) -> None:
    if checked(_Versioned, data, DATA).format > NEWEST_VERSION:
        raise Refusal("This export is from a newer Scorekeeper. Update this one to read it.")


class _Export:
    def __init__(self, header: Row, guarded: bool) -> None:
        self.header, self.guarded = header, guarded
        self.columns = _own_columns(header) or []
        self.data = self.columns[-1]
        self.players: dict[PlayerId, PlayerRecord] = {}  # of the games read so far
        others = [at for at, cell in enumerate(header.cells) if cell and at not in self.columns]
        last = {cell.casefold(): at for at, cell in enumerate(header.cells)}
        headed = (last[each] for each in map(str.casefold, BONUSES.values()) if each in last)
        # Only right beside the data can it be told from a player of that name.
        self.bonuses = next((at for at in headed if abs(at - self.data) == 1), None)
        others = [at for at in others if at != self.bonuses]
        self.points = [at for at in others if role_of(header[at]) is not Role.NOTES]
        self.named = {name_key(header[at]): at for at in others}

    def _spellings(self, name: str) -> list[str]:
        """The likeliest first. A CSV keeps its apostrophes, also when it is saved as XLSX."""
        guarded = guarded_text(name)
        guards = [guarded, f"'{name}" if guarded.startswith("'") else name]
        return list(map(name_key, [*guards, name] if self.guarded else [name, *guards]))

    def holds_a_round(self, row: Row) -> bool:
        """A row of sums that someone has added has neither data nor a round's number."""
        is_header = row[self.data] == self.header[self.data]
        return not is_header and bool(row[self.data] or self.number(row))

    def number(self, row: Row) -> int:
        return round_number(row[self.columns[_ROUND]]) or 0

    def game(self, rows: list[Row]) -> GameRecord:
        data = [self._data(row) for row in rows]
        played = rows if data[0].get("id") or len(rows) > 1 else []
        for expected, row in enumerate(played, 1):
            if self.number(row) != expected:
                raise self._changed(row, self.columns[_ROUND], str(expected))
        with at_cell(rows[0].number, self.data, DATA):
            _check_version(data[0])
            head = checked(_Head, data[0], DATA)
            game = read_game(head.game | {"rounds": data[: len(played)]}, DECKS)
            self.players |= read_players(head.players)
        try:
            self._check_cells(game, played, game.outcome().points)
        except Refusal as refusal:
            if head.format > VERSION or not self._shows(game, played, released_points(game)):
                raise refusal from None
        if result := game.setup.result:
            self._check_result(game, rows[0], result.get("totals", {}))
        return game

    def with_parts(self, contents: Contents, rows: list[Row]) -> Contents:
        """The rows that hold the group's house rules and sections, in any order."""
        if not rows:
            return contents
        parts = list(map(self._data, rows))
        with at_cell(rows[0].number, self.data, DATA):
            _check_version(parts[0])
            pieces = [checked(_Piece, each, DATA) for each in parts]
            texts = {each.part: each.text for each in pieces}
            if len(texts) != pieces[0].of:
                raise invalid("part")
            whole = parse_json("".join(texts[number] for number in sorted(texts)))
            return with_group(contents, checked(GroupPart, whole, DATA))

    def _shows(self, game: GameRecord, rows: list[Row], points: Iterable[Points]) -> bool:
        with suppress(Refusal):
            self._check_cells(game, rows, points)
            return True
        return False

    def _data(self, row: Row) -> dict[str, Any]:
        if not row[self.data]:
            raise self._changed(row, self.columns[_ROUND], "")
        with at_cell(row.number, self.data, DATA):
            if not isinstance(data := parse_json(row[self.data]), dict):
                raise invalid(DATA)
        return data

    def _column_of(self, name: str) -> int:
        column = next((self.named[key] for key in self._spellings(name) if key in self.named), None)
        if column is None:
            raise Refusal(
                "Row %(row)s has no column for %(name)s. To import an export that was changed, "
                "delete its column “%(data)s”.",
                row=self.header.number,
                name=name,
                data=DATA,
            )
        return column

    def _check_cells(self, game: GameRecord, rows: list[Row], scored: Iterable[Points]) -> None:
        setup = game.setup
        players = self._players_by_column(game)
        spellings = {player: self._spellings(name) for player, name in setup.names.items()}
        for row, played, points in zip(rows, game.rounds, scored, strict=True):
            method, out = self.columns[_METHOD], played.leftovers.out or ""
            if row[method].casefold() != setup.method.casefold():
                raise self._changed(row, method, setup.method.value)
            if name_key(row[self.columns[_OUT]]) not in spellings.get(out, [""]):
                raise self._changed(row, self.columns[_OUT], setup.names.get(out, ""))
            if self.bonuses is not None:
                bonuses = bonuses_text(setup, played.leftovers)
                if row[self.bonuses].replace("'", "") != bonuses.replace("'", ""):
                    raise self._changed(row, self.bonuses, bonuses)
            self._check_points(row, players, points)

    def _check_result(self, game: GameRecord, row: Row, totals: Points) -> None:
        self._check_points(row, self._players_by_column(game), totals)
        column, names = self.columns[_WINNER], game.setup.names
        winners = ", ".join(names[each] for each in game.outcome().winners)
        if name_key(row[column]) not in self._spellings(winners):
            raise self._changed(row, column, winners)

    def _players_by_column(self, game: GameRecord) -> dict[int, PlayerId]:
        return {self._column_of(name): player for player, name in game.setup.names.items()}

    def _check_points(self, row: Row, players: Mapping[int, PlayerId], points: Points) -> None:
        for column in {*players, *filter(row.__getitem__, self.points)}:
            expected = points.get(players.get(column, ""), 0)
            if (row[column] or "0") != str(expected) and self._read(row, column) != expected:
                raise self._changed(row, column, str(expected))

    def _read(self, row: Row, column: int) -> int:
        with at_cell(row.number, column, self.header[column]):
            size = row[column].lstrip("-−")
            points = read_score(size, DECKS["classic"].side(None)).points
            return points if size == row[column] else -points

    def _changed(self, row: Row, column: int, exported: str) -> Refusal:
        problem = Text(
            "This was exported as “%(exported)s” and now says “%(text)s”. To import an export "
            "that was changed, delete its column “%(data)s”.",
            exported=exported,
            text=excerpt(row[column]),
            data=DATA,
        )
        return fault_at(row.number, column, self.header[column], problem)
