"""Tells what a file is by its content, and reads it. Nothing here touches the database."""

import re
from collections.abc import Mapping
from dataclasses import replace

from ..rules.decks import DECKS, CardValues
from .archive.models import FORMAT
from .archive.reader import read_archive
from .choices import Choices
from .exports.reader import export_header, read_export
from .exports.table import DATA, WORKSHEET
from .formats.scoresheet.grid import Grid
from .formats.scoresheet.reader import read_sheet
from .formats.scoresheet.survey import Survey
from .formats.scoresheet.text_files import decode, encoding_of, read_text
from .formats.scoresheet.workbooks import has_worksheet, read_workbook
from .limits import MEGABYTE, MOST_BYTES, allowed, too_large
from .model import Contents

_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*[\[{"\]])')


def open_file(
    data: bytes, worksheet: str | None = None, encoding: str | None = None
) -> Contents | Grid:
    """An archive or an export is read at once. A score sheet's meaning is still to be settled."""
    if len(data) > allowed(MOST_BYTES):
        raise too_large()
    if data.startswith(b"PK\x03\x04"):
        grid = read_workbook(data, worksheet)
    else:
        encoding = encoding or encoding_of(data)
        if _JSON.match(text := decode(data, encoding)):
            return read_archive(text)
        grid = replace(read_text(text), encoding=encoding)
    if (at := export_header(grid.rows)) is not None:
        return read_export(grid.rows[at], grid.rows[at + 1 :], guarded=not grid.worksheet)
    return grid


def is_own_file(data: bytes) -> bool:
    """Whether it looks like an archive or an export, before it is read."""
    start = data[:MEGABYTE]
    return FORMAT.encode() in start or DATA.encode() in start or has_worksheet(data, WORKSHEET)


def contents_of(
    opened: Contents | Grid,
    choices: Choices,
    printings: Mapping[str, CardValues],
    survey: Survey | None = None,
) -> Contents:
    """Typed hands count by the group's own printing of the classic deck."""
    if isinstance(opened, Contents):
        return opened
    deck = DECKS["classic"].with_values(printings.get("classic", {}))
    return read_sheet(opened, deck, choices, survey)
