"""A file on its way into a group: the steps that the page and the command share."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from sqlalchemy import select

from ..rules.decks import DECKS
from ..store.database import db
from ..store.games import Game
from ..store.groups import Group, players_of
from ..store.imports import Import
from ..store.rounds import Round
from .archive.models import FORMAT
from .archive.reader import read_archive
from .exports.reader import export_header, read_export
from .exports.table import DATA, WORKSHEET
from .importing import games_here, over_here
from .limits import MEGABYTE, MOST_BYTES, allowed, too_large
from .model import Contents, SheetFacts
from .origins import Origin
from .sheets import memory
from .sheets.answers import Answers
from .sheets.games import Known
from .sheets.grid import Grid, unknown_kind
from .sheets.reader import read_sheet
from .sheets.table import Table
from .sheets.text import read_text
from .sheets.ways import Way
from .sheets.workbooks import has_worksheet, read_workbook

_JSON = re.compile(r'\s*(\{\s*("|\}|$)|\[\s*[\[{"\]])')
# A few names among numbers are too little text to tell an old Mac's file from a Windows one.
_DETECTED = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252"
_IMPORTS_SEARCHED = 200


def open_file(
    data: bytes, worksheet: str | None = None, encoding: str | None = None
) -> Contents | Grid:
    """Tells what a file is by its content. An archive or an export is read at once."""
    import chardet  # on first use, since most days the server never needs it

    if len(data) > allowed(MOST_BYTES):
        raise too_large()
    if data.startswith(b"PK\x03\x04"):
        grid = read_workbook(data, worksheet)
    else:
        encoding = encoding or chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=_DETECTED.split(), compat_names=False
        ).get("encoding")
        try:
            text = data.decode(encoding or "").rstrip("\x00")
        except (UnicodeError, LookupError):
            raise unknown_kind() from None
        if _JSON.match(text):
            return read_archive(text)
        grid = Grid(read_text(text), encoding=encoding or "")
    if (at := export_header(grid.rows)) is not None:
        return read_export(grid.rows[at], grid.rows[at + 1 :], guarded=not grid.worksheet)
    return grid


def is_own_file(data: bytes) -> bool:
    """Whether it looks like an archive or an export, before it is read."""
    start = data[:MEGABYTE]
    return FORMAT.encode() in start or DATA.encode() in start or has_worksheet(data, WORKSHEET)


class Sheet:
    """A score sheet, with the answers of its last import under those of this one."""

    def __init__(self, group: Group, data: bytes, grid: Grid, answers: Answers) -> None:
        self.group, self.earlier = group, _recall(group, grid)
        encoding = answers.encoding or (self.earlier or {}).get("encoding")
        if encoding and encoding != grid.encoding == "cp1252":
            opened = open_file(data, encoding=encoding)
            grid = opened if isinstance(opened, Grid) else grid
        self.answers, self.is_read_anew = answers, False
        if self.earlier:
            self.answers, self.is_read_anew = memory.on_top_of(self.earlier, grid.rows, answers)
        self.table = Table(grid, self.answers.roles)
        self.way: Way | None = None

    def read(self) -> Contents:
        """Typed hands count by the group's own printing of the classic deck."""
        group, answers = self.group, self.answers
        deck = DECKS["classic"].with_values(group.card_values.get("classic", {}))
        had = partial(games_here, group, answers.zone, only_played_here=self.is_read_anew)
        known = Known(frozenset(player.name_key for player in players_of(group)), games=had)
        if not self.is_read_anew:
            known = replace(known, rounds=_imported_rounds(group), is_over=over_here(group))
        reading = read_sheet(self.table, deck, answers, known)
        self.way, kept = reading.way, memory.memory_of(self.table, answers, reading)
        facts = SheetFacts(kept, self.earlier, self.is_read_anew, answers.zone, self.way is None)
        return Contents(reading.games, reading.players, notes=reading.notes, sheet=facts)


def _recall(group: Group, grid: Grid) -> memory.Memory | None:
    imports = select(Import.sheet).where(Import.group_id == group.id, Import.sheet.is_not(None))
    latest = imports.order_by(Import.created_at.desc()).limit(_IMPORTS_SEARCHED)
    found = memory.recall(grid.rows, list(filter(None, db.session.scalars(latest))))
    return found or memory.recall_by_games(grid.rows, _rules_by_place(group))


def _rules_by_place(group: Group) -> Mapping[tuple[str, str], memory.Memory]:
    query = select(Game.origin, Game.method, Game.agreed_target).where(
        Game.group_id == group.id, Game.origin.contains(" ")
    )
    return {
        Origin.read(origin or "").place: {"method": method, "target": target}
        for origin, method, target in db.session.execute(query.order_by(Game.started_at))
    }


def _imported_rounds(group: Group) -> frozenset[str]:
    query = select(Round.id).join(Game, Game.id == Round.game_id)
    from_sheets = query.where(Game.group_id == group.id, Game.origin.contains(" "))
    return frozenset(db.session.scalars(from_sheets))
