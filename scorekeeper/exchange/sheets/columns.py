"""Gives each column its role: as a person said, else by its heading, else by its cells."""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from ...rules.messages import Refusal, Text, excerpt
from ...rules.names import clean_name, name_key
from ..limits import MOST_CELLS, MOST_COLUMNS, too_many_cells
from .answers import Role
from .cells import is_blank, is_entry, is_plain_score, is_score
from .dates import looks_like_day, looks_like_time
from .grid import Row, trimmed_row, width_of
from .headings import (
    ALSO_NAMES,
    GAME,
    MAY_BE_NAMES,
    NAME_HEADINGS,
    ROUND,
    UNITS,
    WINNER_HEADINGS,
    bare,
    find_header,
    is_a_name,
    is_subheader,
    is_sum_label,
    is_summary_label,
    role_of,
    round_number,
)
from .table import Table

LABELS = (Role.DATE, Role.TIME, Role.ROUND, Role.GAME, Role.NOTES)

_ROUND_AS_HEADING = re.compile(rf"(?!r ?[2-9])({ROUND}|{GAME}) ?\d+|\d+ ({ROUND}|{GAME})")
_NO_HEADING = re.compile(r"(Unnamed: \d+)?")
_ROUNDS_TO_TRUST = 4
_SAMPLE = 200


def read_columns(table: Table, rows: Sequence[Row]) -> None:
    _take_header(table, rows)
    header = table.header
    used = sorted(
        {at for row in (header, *table.body) for at, cell in enumerate(row.cells) if cell}
    )
    unheaded = []
    owners = {_without(cell, UNITS) for cell in header.cells}
    for column in used:
        if table.points_column is not None and column in table.sources:
            _take(table, column, Role.PLAYER)
        elif told := table.told.get(table.column(column)):
            _take(table, column, told)
        elif _NO_HEADING.fullmatch(header[column]):
            unheaded.append(column)
        else:
            _take(table, column, _role_under_heading(table, column, owners))
    _name_the_players(table)
    rounds = [row for row in table.body if _has_scores(table, row)] if unheaded else []
    for column in unheaded:
        _take(table, column, _role_without_heading(table, column, rounds))


def sample_of(rows: Sequence[Row], column: int) -> list[str]:
    filled = (cells[column] for row in rows if column < len(cells := row.cells) and cells[column])
    return list(islice(filled, _SAMPLE))


def role_by_content(cells: Sequence[str]) -> Role | None:
    """Dates, times and the rounds' numbers show under any heading. Labels may stand among them."""
    figures = [cell for cell in cells if not cell.replace(" ", "").isalpha()][:20]
    if len(figures) > 2 and _counts_rounds(figures):
        return Role.ROUND
    for role, fits in ((Role.DATE, looks_like_day), (Role.TIME, looks_like_time)):
        if figures and fits(figures[0]) and sum(map(fits, figures)) * 2 > len(figures):
            return role
    return None


def side_table(rows: Sequence[Row]) -> range:
    """The columns of a second table, which stands beside the scores."""
    if (at := find_header(rows)) is None:
        return range(0)
    header, width = rows[at], min(width_of(rows[: at + _SAMPLE]), _SAMPLE)
    samples = [sample_of(rows[at + 1 : at + _SAMPLE], column) for column in range(width)]
    gaps = [column for column in range(width) if not (header[column] or samples[column])]
    names = {c: name_key(header[c]) for c in range(width) if header[c] and not role_of(header[c])}
    for column, cells in enumerate(samples):
        before = [each for each in names if each < column]
        heading = header[column]
        is_a_roster = bare(heading) in NAME_HEADINGS and name_key([*cells, ""][0]) in names.values()
        if len(before) < 2:
            if is_a_roster and (end := next((each for each in gaps if each > column), None)):
                return range(end)
            continue
        # Some sheets have an empty column between any two players.
        is_set_off = column - 1 in gaps and before[0] + 1 not in gaps
        is_wordy = (
            cells and sum(map(is_entry, cells)) * 2 <= len(cells) and not role_by_content(cells)
        )
        is_unlike = is_wordy or name_key(heading) in map(names.get, before)
        if is_a_roster or (
            is_set_off and is_unlike and role_of(heading) not in (*LABELS, Role.OUT)
        ):
            return range(column, MOST_COLUMNS)
    return range(0)


def without_columns(rows: Sequence[Row], columns: range) -> Sequence[Row]:
    if not columns:
        return rows
    return [
        trimmed_row(row.number, ["" if at in columns else c for at, c in enumerate(row.cells)])
        for row in rows
    ]


def _take_header(table: Table, rows: Sequence[Row]) -> None:
    if not rows:
        raise Refusal("The file is empty.")
    told = {row.number: table.told.get(table.row(row.number)) for row in rows if table.told}
    kept = [row for row in rows if told.get(row.number) is not Role.SKIP]
    at = next((at for at, row in enumerate(kept) if told.get(row.number) is Role.NAMES), None)
    if at is None and table.sources and kept:
        at = 0
    elif at is None and ((at := find_header(kept)) is None or any(map(_is_all_scores, kept[:at]))):
        if any(bare(cell) in WINNER_HEADINGS for row in kept[:1] for cell in row.cells):
            raise Refusal(
                "A list of winners needs a column “Points” too. To count wins, write 1 in each row."
            )
        raise Refusal(
            "No header was found. The sheet needs a row with at least two players’ names, "
            "and below it a row for each round."
        )
    if width_of(rows) * len(rows) > MOST_CELLS:
        raise too_many_cells()
    table.header, table.above = kept[at], table.above or kept[:at]
    table.found[table.row(table.header.number)] = Role.NAMES
    beside = range(0) if table.sources else side_table(kept)
    used = (p for p, role in table.told.items() if p.kind == "column" and role is not Role.SKIP)
    if beside and not any(place.index in beside for place in used):
        text = Text("%(place)s begins another table, which was passed over.")
        table.note(text, table.column(beside.start))
        kept = list(without_columns(kept, beside))
    table.header, table.body = kept[at], [row for row in kept[at + 1 :] if row.cells]
    if table.body and is_subheader(table.body[0]):
        table.header = _with_subheader(table.header, table.body[0])


def _with_subheader(header: Row, below: Row) -> Row:
    """Of the columns under one name, the first that holds no totals is the player's."""
    cells = [header[at] for at in range(width_of([header, below]))]
    starts = [at for at, cell in enumerate(cells) if cell]
    for start, end in pairwise([*starts, len(cells)]):
        span = [at for at in range(start, end) if below[at]]
        own = next((at for at in span if not is_sum_label(below[at])), start)
        for at in span:
            cells[at] = header[start] if at == own else Role.TOTAL
    return Row(header.number, [cell or below[at] for at, cell in enumerate(cells)])


def _is_all_scores(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    return len(filled) > 1 and all(map(is_plain_score, filled))


def _has_scores(table: Table, row: Row) -> bool:
    scores = (row[column] for column in table.players)
    # In an export, “wins” is a method and labels no sum.
    labels = (cell for at, cell in enumerate(row.cells) if at != table.columns.get(Role.METHOD))
    return not all(map(is_blank, scores)) and not any(map(is_summary_label, labels))


def _take(table: Table, column: int, role: Role) -> None:
    place = table.column(column)
    if role in (Role.PLAYER, Role.GUEST):
        table.players[column] = table.header[column]
    elif role in (*LABELS, Role.OUT, Role.METHOD):
        taken = table.columns.setdefault(role, column)
        if taken != column and not table.told.get(place):
            # Of “Day” and “Date” side by side, the one with the dates counts.
            is_good = role is not Role.DATE or role_by_content(sample_of(table.body, taken)) is role
            if is_good or table.told.get(table.column(taken)):
                return
        table.found.pop(table.column(taken), None)
        table.columns[role] = column
    table.found[place] = role


def _role_under_heading(table: Table, column: int, owners: set[str]) -> Role:
    heading, below = table.header[column], sample_of(table.body, column)
    below = [cell for cell in below if cell != heading]
    role, words = role_of(heading), bare(heading)
    if words in ALSO_NAMES and _looks_like_a_player(role, below):
        role = None
    only_words = bool(below) and not any(map(is_entry, below))
    # Further right, a single date may be a hand that a spreadsheet took for one.
    can_tell = bool(table.body[1:]) or (only_words and column == 0)
    shown = role_by_content(below) if can_tell else None
    if (
        shown is Role.DATE
        and role is Role.TIME
        and Role.DATE not in map(role_of, table.header.cells)
    ):
        return shown
    if role not in LABELS and shown in (Role.DATE, Role.TIME):
        return shown
    if role is Role.TOTAL:
        return role if is_sum_label(heading) else Role.SKIP
    if role and (role not in MAY_BE_NAMES or not any(map(is_plain_score, below))):
        return role
    if _numbers_the_rounds(table, column):
        return Role.ROUND
    if _ROUND_AS_HEADING.fullmatch(words) or (only_words and words in NAME_HEADINGS):
        problem = Text("The sheet needs a column for each player and a row for each round.")
        raise table.fault(table.header.number, column, problem)
    owner = _without(heading, set(filter(is_sum_label, words.split())))
    if owner and owner != words and owner in owners:
        return Role.TOTAL
    if only_words and len(below) > 1 and not re.search(r"\d", "".join(below)):
        table.note(Text("%(place)s holds no scores, and was passed over."), table.column(column))
        return Role.SKIP
    return Role.PLAYER


def _role_without_heading(table: Table, column: int, rounds: Sequence[Row]) -> Role:
    if _counts_rounds([row[column] for row in rounds]):
        return Role.ROUND
    if (role := role_by_content(sample_of(rounds, column))) in (Role.DATE, Role.TIME):
        return role
    if stray := next((row for row in rounds if is_score(row[column])), None):
        headers = (row for row in rounds if row[column] and table.repeats_the_names(row))
        if header := next(headers, None):
            raise table.other_names(header.number, column)
        problem = Text(
            "“%(text)s” stands in a column without a heading. Head it with a player’s name, "
            "or with “Notes”.",
            text=excerpt(stray[column]),
        )
        raise table.fault(stray.number, column, problem)
    return Role.SKIP


def _without(heading: str, words: set[str]) -> str:
    return " ".join(word for word in bare(heading).split() if word not in words)


def _looks_like_a_player(role: Role | None, below: list[str]) -> bool:
    """Someone called Day goes out, or has scores where days or round numbers would stand."""
    if any(cell in ("0", "-") for cell in below[1:]):
        return True
    scores = [int(cell) for cell in below if cell.isdecimal() and len(cell) < 4]
    falls = any(1 < after < before for before, after in pairwise(scores))
    counts_down = all(after == before - 1 for before, after in pairwise(scores))
    return role is not Role.NOTES and falls and not counts_down and max(scores) > 31


def _name_the_players(table: Table) -> None:
    keys = set()
    for column, heading in table.players.items():
        with table.at_cell(table.header.number, column):
            # An export puts an apostrophe before a name that could pass for something else.
            guarded = Role.METHOD in table.columns and heading.startswith("'")
            name = table.players[column] = clean_name(heading[guarded:].replace("\n", " "))
            if name_key(name) in keys:
                raise Refusal(
                    "%(name)s is there twice. Give each player a different name.", name=name
                )
        keys.add(name_key(name))
    if len(keys) < 2:
        for column, heading in enumerate(table.header.cells):
            is_named = is_a_name(heading) and table.column(column) not in table.told
            row = next((row for row in table.body if row[column]), None) if is_named else None
            if row and column not in table.players and column not in table.columns.values():
                problem = Text(
                    "“%(text)s” is neither points nor a hand.", text=excerpt(row[column])
                )
                raise table.fault(row.number, column, problem)
        place = table.row(table.header.number)
        raise Refusal("%(place)s names fewer than two players.", place=place.title)


def _numbers_the_rounds(table: Table, column: int) -> bool:
    """Whether it counts 1, 2, 3 under a heading that says nothing of rounds, such as “UNO”."""
    heading = table.header[column]
    cells = (cell for cell in sample_of(table.body[:_SAMPLE], column) if not is_summary_label(cell))
    if round_number(next(cells, "")) != 1:
        return False
    rows = (row for row in table.body if sum(map(is_score, row.cells)) > is_score(row[column]))
    rounds = [row for row in islice(rows, _SAMPLE) if not is_summary_label(row[column])]
    labels = [row[column] for row in rounds]
    if not _counts_rounds(labels):
        return False
    is_no_name = bare(heading) in {"uno", *NAME_HEADINGS} or _ROUND_AS_HEADING.match(bare(heading))
    if is_no_name or looks_like_day(heading) or not is_score(labels[0]):
        return True
    # Running totals of seat numbers or of wins can count like this, beside other small numbers.
    beside = (cell for cell in rounds[0].cells if cell.isdecimal() and len(cell) < 5)
    if len(labels) < _ROUNDS_TO_TRUST or max(map(int, beside), default=0) <= len(
        table.header.cells
    ):
        return False
    table.note(Text("%(place)s counts the rounds, and is not a player."), table.column(column))
    return True


def _counts_rounds(labels: list[str]) -> bool:
    """1, 2, 3, perhaps starting again for each game. Closing rows such as sums have no number."""
    numbers = [round_number(label) for label in labels]
    while len(numbers) > 2 and numbers[-1] is None and not is_score(labels[len(numbers) - 1]):
        numbers.pop()
    counted = [number for number in numbers if number is not None]
    if not counted or len(counted) < len(numbers) or len(numbers) * 2 <= len(labels):
        return False
    steps = list(pairwise(counted))
    if all(after == before + 1 for before, after in steps):
        return counted[0] <= 1 or len(counted) > 2
    return counted[:2] == [1, 2] and all(after in (1, before + 1) for before, after in steps)
