"""A sheet's answers as JSON, with marks by which the sheet is known again after it has grown.

Released versions stored this too, so the marks and the keys of places must stay as they are.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...rules.decks import DECKS
from ...rules.game import Method
from ...rules.messages import Refusal
from ...rules.names import name_key
from ..origins import mark
from .answers import Answers, Cells, DateOrder, NewGame, Order, Role
from .cells import is_score, read_score
from .columns import side_table, without_columns
from .grid import Place, Row, width_of
from .headings import ROWS_TO_SEARCH, find_header, is_summary_label
from .reader import Reading
from .table import Table
from .ways import mostly

Memory = Mapping[str, Any]

_ROWS_COMPARED = 12
_BEYOND_CHANCE = 3
_WAYS_TO_READ = ("method", "new_game", "cells", "dates", "year", "order", "encoding")


def memory_of(table: Table, answers: Answers, reading: Reading) -> dict[str, Any]:
    rows = table.grid.rows
    marks = _marks(_columns(rows) if table.turned else _without_side_table(rows))
    outs = {table.row(number): name for number, name in answers.outs.items()}
    keys = _keys(table) if answers.roles or outs else {}
    return {
        "players": [mark(player) for player in reading.players],
        "first": marks[:_ROWS_COMPARED],
        "last": marks[-_ROWS_COMPARED:],
        "top": _texts(rows[:_ROWS_COMPARED]),
        "method": reading.way.method if reading.way else reading.games[-1].setup.method,
        "new_game": reading.new_game,
        **{name: getattr(answers, name) for name in ("target", "cells", "dates", "year", "ended")},
        "newest_first": answers.order and answers.order is Order.NEWEST_FIRST,
        "encoding": answers.encoding,
        "roles": {keys[place]: role for place, role in answers.roles.items() if place in keys},
        "outs": {keys[place]: name for place, name in outs.items() if place in keys},
    }


def recall(rows: Sequence[Row], memories: Sequence[Memory]) -> Memory | None:
    """The first that has this sheet's players, and starts or ends with its scores."""
    names = {mark(name_key(cell)) for row in rows[:ROWS_TO_SEARCH] for cell in row.cells if cell}
    versions, top = _versions(rows), _texts(rows[:_ROWS_COMPARED])
    texts = set(_texts([*rows[:ROWS_TO_SEARCH], *rows[-ROWS_TO_SEARCH:]]))
    for memory in sorted(memories, key=lambda each: not _starts_as(each, top)):
        if len(names.intersection(memory["players"])) < 2:
            continue
        # A tally of wins has the same scores as any other, so there its whole rows must agree.
        has_its_rows = mostly([each in texts for each in memory.get("top", top)[1:]])
        for marks in versions:
            for own, now in ((memory["first"], marks), (memory["last"][::-1], marks[::-1])):
                if _agree(own, now) and (has_its_rows or len(set(own) & set(now)) > 1):
                    return memory
    return None


def recall_by_games(rows: Sequence[Row], games: Mapping[tuple[str, str], Memory]) -> Memory | None:
    """For a sheet that came by way of an archive. `games` are by the place in their origin."""
    if (at := find_header(rows)) is None:
        return None
    columns = {mark(name_key(cell)): column for column, cell in enumerate(rows[at].cells)}
    for seats in {seats for _, seats in games if set(seats.split(",")) <= columns.keys()}:
        for row in [*rows[at + 1 : at + 4], *rows[at + 1 :][-3:]]:
            # A sheet's first game has its first row in place of a game before it.
            first_row = _scores([row[columns[seat]] for seat in seats.split(",")], signed=True)
            if found := games.get((mark(str(first_row)), seats)):
                return found
    return None


def _remembered(memory: Memory, rows: Sequence[Row]) -> Answers:
    roles, outs = memory.get("roles", {}), memory.get("outs", {})
    places = dict(_places(rows)) if roles or outs else {}
    orders = {True: Order.NEWEST_FIRST, False: Order.OLDEST_FIRST, None: None}
    kinds = {"method": Method, "new_game": NewGame, "cells": Cells, "dates": DateOrder}
    given: dict[str, Any] = {n: kind(memory[n]) for n, kind in kinds.items() if memory.get(n)}
    given |= {name: memory.get(name) for name in ("target", "year", "encoding", "ended")}
    return Answers(
        **given,
        order=orders[memory.get("newest_first")],
        roles={places[key]: Role(role) for key, role in roles.items() if key in places},
        outs={
            place.index + (place.kind == "column"): name
            for key, name in outs.items()
            if (place := places.get(key))
        },
    )


def on_top_of(memory: Memory, rows: Sequence[Row], answers: Answers) -> tuple[Answers, bool]:
    """The answers in force, and whether they read what was imported before in another way."""
    kept = earlier = _remembered(memory, rows)
    if answers.method not in (None, earlier.method):  # a target and the cells go with their method
        cells = Cells.RESULTS if earlier.cells is Cells.RESULTS else None
        kept = replace(earlier, target=None, cells=cells)
    given = {name: value for name, value in vars(answers).items() if value is not None}
    given |= {"roles": {**kept.roles, **answers.roles}, "outs": {**kept.outs, **answers.outs}}
    now = replace(kept, **given)
    # Games may be removed for this, so a likeness that could be chance is not enough.
    versions = _versions(rows)
    alike = max(len(set(memory.get("first", ())) & set(marks)) for marks in versions)
    if alike < _BEYOND_CHANCE and not _starts_as(memory, _texts(rows[:_ROWS_COMPARED])):
        return now, False
    has_grown = not any(marks[-_ROWS_COMPARED:] == memory["last"] for marks in versions)
    # What was not asked last time may be about the new rows of a sheet that has grown.
    said = [(getattr(earlier, name), getattr(now, name)) for name in _WAYS_TO_READ]
    said += [(earlier.roles.get(place), role) for place, role in now.roles.items()]
    said += [(earlier.outs.get(row), name) for row, name in now.outs.items()]
    differs = any(old != new and (old or not has_grown) for old, new in said)
    return now, differs or earlier.target != now.target


def _starts_as(memory: Memory, top: Sequence[str]) -> bool:
    return "top" in memory and top[: len(memory["top"])] == memory["top"]


def _texts(rows: Sequence[Row]) -> list[str]:
    return [mark(ascii([cell.casefold() for cell in row.cells])) for row in rows]


def _versions(rows: Sequence[Row]) -> list[list[str]]:
    """The marks that the sheet has in each shape that it may have."""
    return list(map(_marks, (_without_side_table(rows), [r.cells for r in rows], _columns(rows))))


def _agree(remembered: Sequence[str], marks: Sequence[str]) -> bool:
    """A few cells may have been corrected since."""
    count = min(len(remembered), len(marks))
    equal = sum(one == other for one, other in zip(remembered, marks, strict=False))
    return equal >= max(1, count - max(1, count // 4), (count + 1) // 2)


def _without_side_table(rows: Sequence[Row]) -> list[Sequence[str]]:
    return [row.cells for row in without_columns(rows, side_table(rows))]


def _columns(rows: Sequence[Row]) -> list[Sequence[str]]:
    rows = rows[:ROWS_TO_SEARCH]
    return [[row[at] for row in rows] for at in range(width_of(rows))]


def _marks(lines: Sequence[Sequence[str]]) -> list[str]:
    """Of the scores in the first and last lines, which stay the same however a sheet is saved."""
    ends = [*lines[:ROWS_TO_SEARCH], *lines[ROWS_TO_SEARCH:][-ROWS_TO_SEARCH:]]
    rounds = (line for line in ends if not any(map(is_summary_label, filter(None, line))))
    return [mark(str(scores)) for line in rounds if (scores := _scores(line))]


def _scores(cells: Sequence[str], *, signed: bool = False) -> list[int]:
    found = (_points(cell[:200]) for cell in cells if cell)
    return [points for points in found if points > 0 or (signed and points)]


@lru_cache(4096)
def _points(cell: str) -> int:
    with suppress(Refusal):
        return read_score(cell, DECKS["classic"].side(None)).points
    return 0


def _keys(table: Table) -> dict[Place, str]:
    """For each place, the key that is likeliest to find it again in the grown sheet."""
    keys: dict[Place, str] = {}
    top = 0 if table.turned else table.header.number
    for key, place in _places([row for row in table.grid.rows if row.number >= top]):
        # With the players down the side, a column's index may be another round's next time.
        if not (table.turned and key.startswith("index")):
            keys.setdefault(place, key)
    return keys


def _places(rows: Sequence[Row]) -> Iterator[tuple[str, Place]]:
    """Every key of every place, the best first: its label, else its position or its scores."""
    labels = [next(filter(None, row.cells)) for row in rows]
    counts = Counter(labels)
    for row, label in zip(rows, labels, strict=True):
        if counts[label] == 1 and _is_a_label(label):
            yield f"row {name_key(label)}", Place("row", row.number)
    headed: set[str] = set()
    for row in rows[:ROWS_TO_SEARCH]:
        for column, cell in enumerate(row.cells):
            if _is_a_label(cell) and name_key(cell) not in headed:
                headed.add(name_key(cell))
                yield f"column {name_key(cell)}", Place("column", column)
    columns = [(Place("column", at), cells) for at, cells in enumerate(_columns(rows))]
    yield from ((f"index {place.index}", place) for place, _ in columns)
    seen: Counter[str] = Counter()
    for place, cells in [*((Place("row", row.number), row.cells) for row in rows), *columns]:
        seen[key := f"{place.kind}: {mark(str(_scores(cells)))}"] += 1
        yield f"{key} {seen[key]}", place


def _is_a_label(cell: str) -> bool:
    return bool(cell) and not any(map(str.isdigit, cell)) and not is_score(cell)
