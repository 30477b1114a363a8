"""Reads an export back. The visible cells must agree with the data, so no edit goes unnoticed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from ...rules.game import PlayerId
from ...rules.messages import Refusal, Text, excerpt
from ...rules.names import name_key
from ..archive.models import NEWEST_VERSION, Part, checked, invalid, parse_json
from ..archive.reader import GroupCopy, read_copy
from ..limits import check_round_count
from ..model import GameRecord, PlayerRecord
from ..sheets.answers import Role
from ..sheets.grid import Row, at_cell, fault_at
from ..sheets.headings import ROWS_TO_SEARCH, role_of
from .released_points import released_points
from .table import DATA, WORDS, Shown, shown_rows
from .writer import guarded_text

_GAME, _DATE, _ROUND, _METHOD, _OUT, _WINNER, _TITLE, _DATA = range(8)
_THOUSANDS = re.compile(r"[.,\s](?=\d{3}\b)")


class _Game(Part):
    format: int
    game: dict[str, Any]


class _Piece(Part):
    format: int
    part: int
    of: int
    text: str


def export_header(rows: Sequence[Row]) -> int | None:
    """Where the header is, if these rows are an export."""
    return next((at for at, row in enumerate(rows[:ROWS_TO_SEARCH]) if _own_columns(row)), None)


def _own_columns(header: Row) -> list[int]:
    """A player may be called Game or Title, and then stands between the two of that name."""
    last = {cell.casefold(): column for column, cell in enumerate(header.cells)}
    first = {cell.casefold(): column for column, cell in reversed(list(enumerate(header.cells)))}
    for words in WORDS.values():
        with suppress(KeyError):
            after = (last[each.casefold()] for each in (*words["after"], DATA))
            return [*(first[each.casefold()] for each in words["before"]), *after]
    return []


def read_export(header: Row, rows: Sequence[Row], *, guarded: bool) -> GroupCopy:
    """In a CSV, some names are `guarded` by an apostrophe."""
    export = _Export(header, guarded)
    by_game, pieces = defaultdict(list), []
    for row in rows:
        data = export.cell(row, _DATA)
        if data.startswith('{"format"'):
            pieces.append(row)
        # A row of sums that someone has added has neither data nor a round's number.
        elif data != export.cell(header, _DATA) and (data or export.number(row)):
            by_game[export.cell(row, _GAME)].append(row)
    games = [sorted(each, key=export.number) for each in by_game.values()]
    check_round_count(sum(map(len, games)))
    copy = read_copy(export.head(pieces) | {"games": list(map(export.game, games))})
    for game, its_rows in zip(copy.games, games, strict=True):
        export.check(game, its_rows)
    # An export of the first release does not list its players.
    seated = {e.id: PlayerRecord(e.name) for game in copy.games for e in game.setup.entrants}
    return replace(copy, players={**seated, **copy.players})


def _number(cell: str) -> float | None:
    """However a spreadsheet program has saved it."""
    with suppress(ValueError):
        plain = _THOUSANDS.sub("", cell).replace("−", "-").replace(",", ".")
        return float(plain) if plain.strip("-–") else 0
    return None


class _Export:
    def __init__(self, header: Row, guarded: bool) -> None:
        self.header, self.guarded, self.columns = header, guarded, _own_columns(header)
        headings = {words["bonuses"].casefold() for words in WORDS.values()}
        # Only right beside the data can that column be told from a player of the same name.
        beside = self.columns[_DATA] - 1, self.columns[_DATA] + 1
        self.bonuses = next((at for at in beside if header[at].casefold() in headings), None)
        own = {*self.columns, self.bonuses}
        others = [at for at, cell in enumerate(header.cells) if cell and at not in own]
        self.points = [at for at in others if role_of(header[at]) is not Role.NOTES]
        self.named = {name_key(header[at]): at for at in others}

    def cell(self, row: Row, which: int) -> str:
        return row[self.columns[which]]

    def number(self, row: Row) -> float:
        return _number(self.cell(row, _ROUND)) or 0

    def head(self, rows: Sequence[Row]) -> dict[str, Any]:
        """All of the archive but its games. The first release wrote only some of it, or none."""
        pieces = [checked(_Piece, self._data(row), DATA) for row in rows]
        texts = {each.part: each.text for each in pieces}
        if pieces and len(texts) != pieces[0].of:
            raise invalid("part")
        head = parse_json("".join(texts[number] for number in sorted(texts)) or "{}")
        if not isinstance(head, dict):
            raise invalid(DATA)
        return {"version": 1, "players": []} | head

    def game(self, rows: Sequence[Row]) -> dict[str, Any]:
        """As an archive has it."""
        rounds = list(map(self._data, rows))
        if has_rounds := "id" in rounds[0] or len(rows) > 1:
            for expected, row in enumerate(rows, 1):
                if self.number(row) != expected:
                    raise self._changed(row, self.columns[_ROUND], str(expected))
        with at_cell(rows[0].number, self.columns[_DATA], DATA):
            return checked(_Game, rounds[0], DATA).game | {"rounds": rounds if has_rounds else []}

    def _data(self, row: Row) -> dict[str, Any]:
        if not self.cell(row, _DATA):
            raise self._changed(row, self.columns[_ROUND], "")
        with at_cell(row.number, self.columns[_DATA], DATA):
            if not isinstance(data := parse_json(self.cell(row, _DATA)), dict):
                raise invalid(DATA)
        if isinstance(version := data.get("format"), int) and version > NEWEST_VERSION:
            raise Refusal("This export is from a newer Scorekeeper. Update this one to read it.")
        return data

    def check(self, game: GameRecord, rows: Sequence[Row]) -> None:
        players = {self._column_of(name): player for player, name in game.setup.names.items()}
        refusal = self._first_change(players, rows, shown_rows(game))
        if refusal and self._data(rows[0])["format"] == 1:
            as_released = shown_rows(game, released_points(game))
            refusal = self._first_change(players, rows, as_released) and refusal
        if refusal:
            raise refusal

    def _first_change(
        self, players: Mapping[int, PlayerId], rows: Sequence[Row], exported: Iterable[Shown]
    ) -> Refusal | None:
        for row, shown in zip(rows, exported, strict=True):
            texts = {self.columns[_METHOD]: shown.method, self.columns[_OUT]: shown.out}
            if self.bonuses is not None:
                texts[self.bonuses] = shown.bonuses
            if shown.round is None:
                texts[self.columns[_WINNER]] = shown.winners
            for column, text in texts.items():
                if row[column] != text and name_key(row[column]) not in self._spellings(text):
                    return self._changed(row, column, text)
            for column in {*players, *filter(row.__getitem__, self.points)}:
                if _number(row[column]) != (points := shown.points.get(players.get(column, ""), 0)):
                    return self._changed(row, column, str(points))
        return None

    def _spellings(self, name: str) -> list[str]:
        """The likeliest first. A CSV keeps its apostrophes, also when it is saved as XLSX."""
        guarded = guarded_text(name)
        guards = [guarded, f"'{name}" if guarded.startswith("'") else name]
        return list(map(name_key, [*guards, name] if self.guarded else [name, *guards]))

    def _column_of(self, name: str) -> int:
        for key in self._spellings(name):
            if key in self.named:
                return self.named[key]
        raise Refusal(
            "Row %(row)s has no column for %(name)s. To import an export that was changed, "
            "delete its column “%(data)s”.",
            row=self.header.number,
            name=name,
            data=DATA,
        )

    def _changed(self, row: Row, column: int, exported: str) -> Refusal:
        problem = Text(
            "This was exported as “%(exported)s” and now says “%(text)s”. To import an export "
            "that was changed, delete its column “%(data)s”.",
            exported=exported,
            text=excerpt(row[column]),
            data=DATA,
        )
        return fault_at(row.number, column, self.header[column], problem)
