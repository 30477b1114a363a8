"""The words that head columns and label rows, and the search for the row of names."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from ..words import BY_LANGUAGE, any_of, words
from .answers import Role
from .cells import is_plain_score, is_score
from .dates import day_in_title, looks_like_date, looks_like_day
from .grid import Row

ROWS_TO_SEARCH = 60
UNITS = words("headings", "points")
NAME_HEADINGS = words("headings", "names")
WINNER_HEADINGS = words("headings", "winner")
ALSO_NAMES = words("headings", "also_names")
ROUND, GAME = any_of("labels", "round"), any_of("labels", "game")
# Under these headings, the cells decide whether they are someone's name.
MAY_BE_NAMES = (None, Role.OUT, Role.METHOD, Role.SKIP)

_KEYS = {key: Role(key) for key in ("date", "time", "round", "game", "notes")}
_KEYS |= {"figures": Role.TOTAL, "out": Role.OUT, "method": Role.METHOD}
_KEYS |= {"other": Role.SKIP, "winner": Role.SKIP}
_ROLES = {word: role for key, role in _KEYS.items() for word in words("headings", key)}
_ROLES |= {
    each["export"]["bonuses"].casefold().replace("-", ""): Role.SKIP
    for each in BY_LANGUAGE.values()
}
_DECORATION = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|[\s_:.#*/&-]+")
_NUMBERED = re.compile(rf" {any_of('headings', 'number')}$")
_ROUND_LABEL = re.compile(rf"(?:{ROUND}|#)?[. ]*'?(\d{{1,6}})(?:[.,]0*|\. {ROUND}|[):])?", re.I)
_SUM = re.compile(rf"({any_of('labels', 'sum')}|{any_of('labels', 'loose_sum')}|σ|∑)($|[ :.=])")
_ONLY_A_SUM = re.compile(rf"{any_of('labels', 'sum')} ?:?")
_STATISTIC = re.compile(rf"{any_of('labels', 'statistic')}[ :]*")
_OTHER_SUMMARY = re.compile(rf"{any_of('labels', 'result')}[ :]*$|=(sum|summe|subtotal)\(")
_STARTS_LIKE_A_HAND = re.compile(r"[-+−]?\d+([\s,.+]|$)")
_YEAR = re.compile(r"(19|20)\d\d")
_WIDEST_SEARCH = 200


def bare(heading: str) -> str:
    return " ".join(_DECORATION.sub(" ", normalize("NFC", heading[:100]).casefold()).split())


def role_of(heading: str) -> Role | None:
    return Role.ROUND if heading == "#" else _ROLES.get(_NUMBERED.sub("", bare(heading)))


def round_number(label: str) -> int | None:
    match = _ROUND_LABEL.fullmatch(label[:40])
    return int(match[1]) if match else None


def is_unit(cell: str) -> bool:
    return cell.strip("()[].").casefold() in UNITS


def is_sum_label(cell: str) -> bool:
    return bool(_SUM.match(cell[:40].casefold())) and not is_statistic_label(cell)


def is_only_a_sum_label(cell: str) -> bool:
    """Such as “Total:”. “Total disaster” and “Endstand” may be comments on a round."""
    return bool(_ONLY_A_SUM.fullmatch(cell[:40].casefold()))


def is_statistic_label(cell: str) -> bool:
    """Such as “Wins” or “Average”."""
    return bool(_STATISTIC.fullmatch(cell[:40].casefold()))


def is_summary_label(cell: str) -> bool:
    if not cell or cell[0].isdigit():
        return False
    is_another = bool(_OTHER_SUMMARY.match(cell[:40].casefold()))
    return is_another or is_sum_label(cell) or is_statistic_label(cell)


def is_lone_year(row: Row) -> bool:
    return len(row.cells) == 1 and bool(_YEAR.fullmatch(row[0]))


def is_subheader(row: Row) -> bool:
    """Such as “Points” below each name, or “Score” and “Total” below each."""
    cells = [cell for cell in row.cells if cell]
    repeated = {cell for cell in set(cells[:_WIDEST_SEARCH]) if cells.count(cell) > 1}
    is_wordy = not any(map(is_plain_score, cells))
    says_what = any(is_unit(cell) or is_sum_label(cell) for cell in repeated)
    return is_wordy and (says_what or all(map(is_unit, cells)))


def find_header(rows: Sequence[Row]) -> int | None:
    """The last row of names before the first row of scores.

    Where no cell below it is a score, the later rows are rounds that were not understood.
    Then it is the first row with the most names.
    """
    header, names, widest, has_scores = None, list[int](), (0, 0), False
    for index, row in enumerate(rows[:ROWS_TO_SEARCH]):
        below = [row[column] for column in names if row[column]]
        if below and all(map(is_score, below)) and not is_lone_year(row):
            return header
        has_scores |= any(cell.isdecimal() for cell in below)
        if any(map(_STARTS_LIKE_A_HAND.match, below)) and not any(map(role_of, row.cells)):
            continue  # a round with a slip in it, or a line of the title
        found = _name_columns(row)
        # Neither “n/a” among the first scores nor a dated title replaces a row of names.
        odd = {at for at in found[:9] if names and (is_score(row[at]) or day_in_title(row[at]))}
        distinct = {row[at] for at in found if at not in odd} if names else found
        if len(distinct) >= 2 and not is_subheader(row):
            header, names, widest = index, found, max(widest, (len(found), -index))
    return header if has_scores or header is None else -widest[1]


def is_a_name(cell: str) -> bool:
    """“Player 2” is one, but any other word with a number counts rounds or games."""
    if not cell or role_of(cell) or is_summary_label(cell) or bare(cell) in NAME_HEADINGS:
        return False
    if numbered := re.fullmatch(r"(\D*?)[ .#]*\d+[ .]*(\D*)", cell[:60]):
        return bare(numbered[1]) in {*NAME_HEADINGS, "p", "team"}
    return not (is_score(cell) or looks_like_day(cell) or cell[0].isdigit())


def _name_columns(row: Row) -> list[int]:
    cells = {
        column: cell
        for column, cell in enumerate(row.cells[:_WIDEST_SEARCH])
        if cell and (role_of(cell) in MAY_BE_NAMES or bare(cell) in ALSO_NAMES)
    }
    names = [
        at for at, cell in cells.items() if not (is_plain_score(cell) or looks_like_date(cell))
    ]
    # Someone may well be called Joker, but a row of nothing but cards is a round.
    if len(names) * 2 <= len(cells) or all(is_score(cells[at]) for at in names):
        return []
    return names
