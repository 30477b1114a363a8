"""A group, written to a file."""

from datetime import tzinfo
from typing import IO

from ..store.groups import Group
from .archive.writing import archive_text
from .tables import BEFORE
from .tables.rows import table_rows
from .tables.writing import write_csv, write_xlsx

ENDINGS = ("json", "csv", "xlsx")
LANGUAGES = tuple(BEFORE)
# Excel splits a CSV at the list separator of the computer's language, and at nothing else.
_SEPARATORS = {"en": ",", "de": ";"}


def export(
    group: Group, ending: str, file: IO[bytes], language: str = "en", zone: tzinfo | None = None
) -> None:
    if ending == "json":
        file.writelines(piece.encode() for piece in archive_text(group))
    elif ending == "csv":
        write_csv(table_rows(group, language, zone), file, _SEPARATORS[language])
    else:
        write_xlsx(table_rows(group, language, zone), file)
