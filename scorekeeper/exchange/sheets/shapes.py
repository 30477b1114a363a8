"""Brings every sheet into one shape: a column for each player, and a row for each round."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from unicodedata import normalize

from ...rules.decks import DECKS
from ...rules.messages import Refusal, Text, excerpt
from ...rules.names import name_key
from ..limits import MOST_CELLS, too_many_cells
from .answers import Role
from .cells import is_blank, is_entry, is_plain_score, is_score, read_score
from .columns import LABELS, role_by_content, sample_of
from .dates import looks_like_day
from .grid import Place, Row, at_cell, column_letters, fault_at, trimmed_row, width_of
from .headings import (
    GAME,
    NAME_HEADINGS,
    ROWS_TO_SEARCH,
    UNITS,
    WINNER_HEADINGS,
    bare,
    is_a_name,
    is_summary_label,
    is_unit,
    role_of,
)
from .table import Table

_COLUMNS_BEFORE_THE_NAMES = 3
_WIDEST_LIST = 30


def upright(table: Table) -> Sequence[Row]:
    if found := _find_list(table):
        return _gathered(table, *found)
    told = [place for place, role in table.told.items() if role is Role.NAMES]
    side = _names_down_the_side(table.grid.rows)
    if told:
        side = told[0].index if told[0].kind == "column" else None
    return table.grid.rows if side is None else _turned(table, side)


def place_named(rows: Sequence[Row], name: str) -> Place:
    """By its heading, else by its letter. With the players down the side, a name heads a row."""
    side = _names_down_the_side(rows)
    for row in rows[:ROWS_TO_SEARCH]:
        for column, cell in enumerate(row.cells):
            if name_key(cell) == name_key(name) and not (len(name) == 1 and is_score(cell)):
                return Place("row", row.number) if column == side else Place("column", column)
    for column in range(width_of(rows)):
        if column_letters(column) == name.upper():
            return Place("column", column)
    raise Refusal("The sheet has no column “%(name)s”.", name=excerpt(name))


def _names_down_the_side(rows: Sequence[Row]) -> int | None:
    """The column of names, unless there is a row of names above it."""
    rows = rows[:ROWS_TO_SEARCH]
    for column in range(_COLUMNS_BEFORE_THE_NAMES):
        named = [at for at, row in enumerate(rows) if _is_a_players_row(row, column)]
        if len({name_key(rows[at][column]) for at in named}) < max(len(named), 2):
            continue
        labels = (row[column] for row in rows[named[0] :])
        if any(label and (is_score(label) or looks_like_day(label)) for label in labels):
            continue
        above = (row for row in rows[: named[-1]] if not _is_a_players_row(row, column))
        if all(sum(map(is_a_name, row.cells[column + 1 :])) < 2 for row in above):
            return column
    return None


def _is_a_players_row(row: Row, column: int) -> bool:
    return is_a_name(row[column]) and any(map(is_score, row.cells[column + 1 : column + 30]))


def _turned(table: Table, side: int) -> list[Row]:
    rows = table.grid.rows
    first = next((row.number for row in rows if _is_a_players_row(row, side)), 0)
    table.above = [r for r in rows if r.number < first and sum(map(bool, r.cells[side:])) < 2]
    titles = {row.number for row in table.above}
    rows = [row for row in rows if row.number not in titles]
    if width_of(rows) * len(rows) > MOST_CELLS:
        raise too_many_cells()
    table.turned, table.sources = True, {at: row.number for at, row in enumerate(rows)}

    def heading(row: Row) -> str:
        """The corner above the names heads them, and not the rounds' labels beside it."""
        if row.number >= first or role_of(row[side]):
            return row[side]
        return Role.GAME if re.fullmatch(rf"{GAME} ?\d+", row[side + 1], re.I) else ""

    columns = range(side + 1, width_of(rows))
    rounds = (trimmed_row(at + 1, [row[at] for row in rows]) for at in columns)
    return [row for row in (trimmed_row(side + 1, list(map(heading, rows))), *rounds) if row.cells]


def _find_list(table: Table) -> tuple[int, int, int] | None:
    """The index of the header, the column of names, and that of points."""
    rows = table.grid.rows[:ROWS_TO_SEARCH]
    at = next((at for at, row in enumerate(rows) if _heads(row, rows[at + 1 : at + 3])), None)
    told = {role: [place.index] for place, role in table.told.items()}
    if at is None or (Role.NAMES in told and Role.POINTS not in told):
        return None
    header = rows[at]
    samples = {
        column: cells
        for column in range(min(len(header.cells), _WIDEST_LIST))
        if Place("column", column) not in table.told
        and (cells := sample_of(rows[at + 1 :], column))
    }
    count = len(rows) - at - 1
    names = [each for each in samples if _holds_names(header, each, samples[each], count)]
    names.sort(key=lambda each: bare(header[each]) not in NAME_HEADINGS)
    numbers = [
        column
        for column, cells in samples.items()
        if bare(header[column]) in UNITS or not role_of(header[column])
        if any(map(is_score, cells)) and not role_by_content(cells)
    ]
    headed = [each for each in numbers if bare(header[each]) in UNITS]
    points = headed if headed and len(numbers) - len(headed) < 2 else numbers
    names, points = told.get(Role.NAMES, names), told.get(Role.POINTS, points)
    return (at, names[0], points[0]) if names and len(points) == 1 else None


def _heads(row: Row, below: Sequence[Row]) -> bool:
    """One row, such as one of units, may stand between a telling header and the points."""
    filled = [cell for cell in row.cells if cell]
    is_all_words = len(filled) > 1 and not any(map(is_plain_score, filled))
    is_telling = any(bare(cell) in NAME_HEADINGS for cell in filled[:_WIDEST_LIST])
    cells = (cell for each in below[: 1 + is_telling] for cell in each.cells)
    return is_all_words and any(map(is_plain_score, cells))


def _holds_names(header: Row, column: int, cells: Sequence[str], row_count: int) -> bool:
    """Names that also head columns say who dealt or won, in a sheet of the usual shape."""
    heading, distinct = bare(header[column]), set(map(name_key, cells))
    if len(distinct) < 2 or distinct & set(map(name_key, header.cells)):
        return False
    if sum(is_score(cell) or looks_like_day(cell) for cell in cells) * 2 > len(cells):
        return False
    if heading in NAME_HEADINGS:
        return len(cells) > len(distinct)
    is_free = not role_of(header[column])
    return heading in WINNER_HEADINGS or (is_free and row_count == len(cells) > len(distinct))


def _gathered(table: Table, at: int, names: int, points: int) -> list[Row]:
    """Each round of a list becomes one row, which has the number and the labels of its first."""
    table.above, header, body = table.grid.rows[:at], table.grid.rows[at], table.grid.rows[at + 1 :]
    table.points_column, width = points, len(header.cells)
    table.found |= {Place("column", names): Role.NAMES, Place("column", points): Role.POINTS}
    labels = {
        column: role
        for column, heading in enumerate(header.cells[:_WIDEST_LIST])
        if column not in (names, points)
        if (role := table.told.get(Place("column", column)) or role_of(heading))
        or (role := role_by_content(sample_of(body, column)))
        if role in LABELS
    }
    body = [row for row in body if _is_an_entry(table, header, row, names, points)]
    spelling = _usual_spellings([row[names] for row in body])
    first_rows = {spelling[row[names]]: row.number for row in reversed(body) if row[names]}
    players = sorted(first_rows, key=first_rows.__getitem__)
    table.sources = {width + at: first_rows[name] for at, name in enumerate(players)}
    has_zeros = any(row[names] and not re.match(r"\+?[1-9]", row[points]) for row in body)
    rounds = [[row] for row in body]
    if bare(header[names]) not in WINNER_HEADINGS and (has_zeros or Role.ROUND in labels.values()):
        rounds = _rounds(body, [spelling[row[names]] for row in body], labels)
    if len(rounds) * len(players) > MOST_CELLS:
        raise too_many_cells()
    table.only_winners = all(len(each) == 1 for each in rounds)

    def row_from(first: Row, cells: list[str]) -> Row:
        before = [first[column] if column in labels else "" for column in range(width)]
        return trimmed_row(first.number, before + cells)

    rows = [row_from(header, players)]
    for entries in rounds:
        scores = {spelling[r[names]]: "0" if is_blank(r[points]) else r[points] for r in entries}
        rows.append(row_from(entries[0], [scores.get(player, "") for player in players]))
        table.found |= {Place("row", row.number): Role.ROUND for row in entries[1:]}
    return [row for row in rows if row.cells]


def _usual_spellings(names: Sequence[str]) -> dict[str, str]:
    """“north.” is North."""
    counts, usual = Counter(names), dict[str, str]()
    return {
        name: usual.setdefault(name_key(normalize("NFKC", name).strip(" .,;:!*_")) or name, name)
        for name in sorted(counts, key=lambda name: (-counts[name], len(name.encode())))
    }


def _is_an_entry(table: Table, header: Row, row: Row, names: int, points: int) -> bool:
    is_left_out = table.told.get(Place("row", row.number)) in (Role.SKIP, Role.TOTAL)
    is_a_sum = any(map(is_summary_label, [row[names]] if row[names] else row.cells))
    if is_left_out or is_a_sum or row.cells == header.cells or is_unit(row[points]):
        return False
    if not row[names] and not is_blank(row[points]):
        raise fault_at(row.number, names, header[names], Text("The points have no name."))
    with at_cell(row.number, points, header[points]):
        if not is_entry(row[points]):  # to refuse it in its own row, and not in its round's first
            read_score(row[points], DECKS["classic"].side(None))
    return True


def _rounds(body: Sequence[Row], players: list[str], labels: dict[int, Role]) -> list[list[Row]]:
    """A round ends where its label changes, or where a player comes up again."""
    is_by_player = len(list(groupby(players))) == len(set(players)) < len(players)
    counted = (Role.GAME, Role.ROUND, *([Role.DATE] if is_by_player else []))
    columns = [column for column, role in labels.items() if role in counted]
    rounds: dict[object, list[Row]] = {}
    label, first, seen = [""] * len(columns), 0, Counter[tuple[str, ...]]()
    for row, player in zip(body, players, strict=True):
        above = label
        label = [row[column] or each for column, each in zip(columns, above, strict=True)]
        if not is_by_player and (label != above or seen[*label, player] or not player):
            first, seen = row.number, Counter()
        rounds.setdefault((first, *label, seen[*label, player], bool(player)), []).append(row)
        seen[*label, player] += 1
    return list(rounds.values())
