"""XLSX files. openpyxl is imported on first use, since most days the server never needs it."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing, suppress
from datetime import datetime, time
from io import BytesIO
from itertools import islice
from typing import Any

from ...rules.messages import Refusal, excerpt
from ..limits import MEGABYTE, MOST_UNPACKED_BYTES, allowed
from ..words import any_of
from .cells import is_plain_score
from .grid import Grid, filled_rows, unknown_kind
from .headings import ROWS_TO_SEARCH, find_header

_MOST_PARTS = 1_000
_MOST_TAGS = 6_000_000
_MOST_TAGS_BESIDE_CELLS = 300_000  # styles and the like, which openpyxl reads whole
_MOST_TAGS_IN_A_ROW = 100_000
_FORMULA = re.compile(rb"<(\w+:)?f[ >/]")
_ROW_START = re.compile(rb"<(?:\w+:)?(?:row|si)[ >]")
# Such a worksheet has names above numbers too, but they are wins or sums.
_OVERVIEW = re.compile(any_of("labels", "overview"), re.IGNORECASE)
# A search for the header reads no further, however far out a worksheet has a stray cell.
_CORNER = {"max_row": 200, "max_col": 200}


def read_workbook(data: bytes, wanted: str | None) -> Grid:
    try:
        with warnings.catch_warnings(action="ignore"):
            return _read(*_unpacked(data), wanted)
    except Refusal:
        raise
    except Exception:
        # zipfile, the XML parser and openpyxl meet a damaged file with errors of every type.
        raise unknown_kind() from None


def has_worksheet(data: bytes, name: str) -> bool:
    """Without opening the workbook, which is only done within the limits."""
    with suppress(Exception), zipfile.ZipFile(BytesIO(data)).open("xl/workbook.xml") as part:
        return f'name="{name}"'.encode() in part.read(MEGABYTE)
    return False


def _unpacked(data: bytes) -> tuple[BytesIO, bool]:
    """A copy without compression, whose sizes are known to be true. And: has it formulas?"""
    copy, has_formulas, tags = BytesIO(), False, 0
    with zipfile.ZipFile(BytesIO(data)) as packed, zipfile.ZipFile(copy, "w") as plain:
        parts = packed.infolist()
        if len(parts) > _MOST_PARTS or sum(part.file_size for part in parts) > allowed(
            MOST_UNPACKED_BYTES
        ):
            raise _too_large()
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise unknown_kind()
            with packed.open(part) as source:
                content = source.read(part.file_size)
            if b"<!ENTITY" in content.replace(b"\0", b""):
                raise unknown_kind()
            tags += content.count(b"<")
            if tags > allowed(_MOST_TAGS) or _is_unwieldy(part.filename, content):
                raise _too_large()
            has_formulas |= "worksheets/" in part.filename and bool(_FORMULA.search(content))
            plain.writestr(part.filename, content)
    return copy, has_formulas


def _is_unwieldy(name: str, content: bytes) -> bool:
    """Whether the parser would have to hold too much of this part at once."""
    if "worksheets/" not in name and "sharedStrings" not in name:
        return "calcChain" not in name and content.count(b"<") > _MOST_TAGS_BESIDE_CELLS
    return any(row.count(b"<") > _MOST_TAGS_IN_A_ROW for row in _ROW_START.split(content))


def _too_large() -> Refusal:
    return Refusal(
        "The workbook is too large when unpacked (the limit is %(limit)s MB). "
        "Save the score sheet alone, or as CSV.",
        limit=MOST_UNPACKED_BYTES // MEGABYTE,
    )


def _read(file: BytesIO, has_formulas: bool, wanted: str | None) -> Grid:
    from openpyxl import load_workbook

    options: dict[str, Any] = {"read_only": True, "keep_links": False}
    with closing(load_workbook(file, data_only=True, **options)) as book:
        shown = [each for each in book.worksheets if each.sheet_state == "visible"]
        likeness = {each.title: _likeness(each) for each in shown}
        with_scores = [title for title in likeness if likeness[title]]
        with_scores.sort(key=lambda title: (bool(_OVERVIEW.search(title)), -likeness[title]))
        name = wanted or (with_scores or [shown[0].title])[0]
        if name not in book.sheetnames:
            raise Refusal(
                "There is no worksheet “%(name)s”. Choose one of: %(names)s.",
                field="worksheet",
                name=excerpt(name),
                names=", ".join(excerpt(each.title) for each in shown),
            )
        if not has_formulas:
            return Grid(list(filled_rows(_values(book[name]))), name, with_scores)
        with closing(load_workbook(file, **options)) as formulas:
            rows = _values_or_formulas(book[name], formulas[name])
            return Grid(list(filled_rows(rows)), name, with_scores)


def _likeness(sheet: Any) -> int:
    """2 for names above scores, 1 for scores in any other shape, and 0 for none."""
    sheet.reset_dimensions()
    corner = (row for row in sheet.iter_rows(values_only=True, **_CORNER) if any(row))
    rows = list(islice(filled_rows(list(map(_text, row)) for row in corner), ROWS_TO_SEARCH))
    with_scores = [row for row in rows if row.cells[1:] and any(map(is_plain_score, row.cells))]
    return 2 if find_header(rows) is not None else int(len(with_scores) > 1)


def _rows(sheet: Any, *, values_only: bool) -> Iterator[Any]:
    sheet.reset_dimensions()  # some programs state a size that would cut rows off
    yield from sheet.iter_rows(values_only=values_only)


def _values(sheet: Any) -> Iterator[list[str]]:
    return (list(map(_text, row)) for row in _rows(sheet, values_only=True))


def _values_or_formulas(results: Any, formulas: Any) -> Iterator[list[str]]:
    """A formula that was saved without its result must not pass for an empty cell."""
    for cells, written in zip(_rows(results, values_only=False), _values(formulas), strict=True):
        yield [
            formula if cell.value is None and cell.data_type == "n" else _text(cell.value)
            for cell, formula in zip(cells, written, strict=True)
        ]


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        # Six places, so that 1.234 is not taken for a thousand and more.
        return f"{value:.6f}".removesuffix(".000000")
    if isinstance(value, datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    return value.isoformat("seconds") if isinstance(value, time) else str(value)
