"""A group, written to a file."""

from datetime import tzinfo
from typing import IO

from sqlalchemy import case, func, select

from ...store.database import db
from ...store.games import Game
from ...store.groups import Group
from ..archive.writer import archive_text
from ..limits import MOST_BYTES, MOST_ROUNDS
from .table import WORDS, table_rows
from .writer import write_csv, write_xlsx

ENDINGS = ("json", "csv", "xlsx")
LANGUAGES = tuple(WORDS)
_BYTES_FOR_A_ROUND = 400  # on the safe side: 150 to 300 are usual


def export(
    group: Group, ending: str, file: IO[bytes], language: str = "en", zone: tzinfo | None = None
) -> list[str]:
    """Returns the ids of games that could not be read, and so are not in the file."""
    left_out: list[str] = []
    if ending == "json":
        file.writelines(piece.encode() for piece in archive_text(group, left_out))
    elif ending == "csv":
        write_csv(table_rows(group, language, zone, left_out), file, WORDS[language]["separator"])
    else:
        write_xlsx(table_rows(group, language, zone, left_out), file)
    return left_out


def export_language(locale: str) -> str:
    """“pt_BR” gives “pt”, and a language without words of its own English."""
    return locale[:2].lower() if locale[:2].lower() in LANGUAGES else "en"


def is_too_large_to_import(group: Group, size: int) -> bool:
    """An XLSX is packed, and so reaches the limit of rounds before that of bytes."""
    return size > MOST_BYTES or _round_count(group) > MOST_ROUNDS


def may_be_too_large_to_import(group: Group) -> bool:
    """For a warning before anything is written."""
    return _round_count(group) * _BYTES_FOR_A_ROUND > MOST_BYTES


def _round_count(group: Group) -> int:
    """As the importer counts: a game without rounds is one."""
    rounds = func.sum(case((Game.round_count == 0, 1), else_=Game.round_count))
    query = select(rounds).where(Game.group_id == group.id, Game.deleted_at.is_(None))
    return db.session.scalar(query) or 0
