"""The table as a file, in which nobody's text can become a formula, a number or a date."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import date
from functools import cache
from typing import IO, Any

from babel.dates import get_month_names

from ...rules.messages import Refusal
from .table import WORDS, WORKSHEET, Cell

# What a spreadsheet program takes for a formula, a quotation, an error or a truth value.
_NOT_TEXT = re.compile(
    r"""[-=+@'"#＝＋－＠]|(true|false|wahr|falsch|vrai|faux|vero|verdadei?ro|falso)$""", re.I
)
# A program that splits the file at another separator would start a cell there.
_FORMULA_INSIDE = re.compile(r"""([,;\t|][\s"\\]*)([-=+@＝＋－＠])""")
# A negative number in a JSON list is no formula, and cannot be escaped.
_FORMULA_IN_JSON = re.compile(r"(?!,-[0-9]+[],])" + _FORMULA_INSIDE.pattern)


class NoRoom(Refusal):
    """For the temporary file through which a workbook is written."""

    def __init__(self) -> None:
        super().__init__(
            "The spreadsheet could not be written, because the disk is full or read-only. "
            "The archive and CSV need no room for temporary files."
        )


def write_csv(rows: Iterable[list[Cell]], file: IO[bytes], separator: str) -> None:
    """With a BOM, without which Excel garbles umlauts."""
    text = io.TextIOWrapper(file, "utf-8-sig", newline="")
    csv.writer(text, delimiter=separator).writerows(map(_guarded, rows))
    text.detach()


def guarded_text(text: str) -> str:
    text = _FORMULA_INSIDE.sub(r"\1'\2", text)
    return f"'{text}" if _NOT_TEXT.match(text) or _could_be_a_figure(text) else text


def _could_be_a_figure(text: str) -> bool:
    """Such as “Jan 2”, “1e5” or “3 pm”: it has digits, and no longer word than a month's."""
    words = re.findall(r"[^\W\d_]{3,}", text.casefold())
    return any(map(str.isdigit, text)) and _months().issuperset(words)


@cache
def _months() -> set[str]:
    """Their names in the languages of the exports, cut short anywhere."""
    names = [name.casefold() for each in WORDS for name in get_month_names(locale=each).values()]
    return {name[:length] for name in [*names, "mrz"] for length in range(3, len(name) + 1)}


def _guarded(row: list[Cell]) -> list[Cell]:
    """The last cell is JSON, which has escapes of its own."""
    data = _FORMULA_IN_JSON.sub(lambda found: f"{found[1]}\\u{ord(found[2]):04x}", str(row[-1]))
    return [*(guarded_text(cell) if isinstance(cell, str) else cell for cell in row[:-1]), data]


def write_xlsx(rows: Iterator[list[Cell]], file: IO[bytes]) -> None:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet(WORKSHEET)

    def typed(value: Cell, *, bold: bool = False) -> Any:
        if not isinstance(value, str | date):
            return value
        cell = WriteOnlyCell(sheet, value)  # type: ignore[arg-type]
        if isinstance(value, str):
            cell.data_type = "s"
        else:
            cell.number_format = "mm-dd-yy"  # the built-in format that follows the reader's locale
        if bold:
            cell.font = Font(bold=True)
        return cell

    header = next(rows)
    for column, heading in enumerate(header, 1):
        sheet.column_dimensions[get_column_letter(column)].width = max(12, len(str(heading)) + 3)
    sheet.column_dimensions[get_column_letter(len(header))].hidden = True
    sheet.freeze_panes = "A2"
    try:
        sheet.append([typed(heading, bold=True) for heading in header])
        for row in rows:
            sheet.append(list(map(typed, row)))
        book.save(file)
    except OSError:
        _give_up(sheet)
        raise NoRoom from None


def _give_up(sheet: Any) -> None:
    """openpyxl would keep its temporary file until the process ends."""
    with suppress(Exception):
        sheet.close()
    for step in ("close", "cleanup"):
        with suppress(Exception):
            getattr(sheet._writer, step)()
