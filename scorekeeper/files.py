"""Files that several processes share."""

import errno
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

UNFINISHED = ".unfinished"


class LockTaken(Exception):
    """Another process holds the lock."""


@contextmanager
def locked(path: Path, *, shared: bool = False, wait: float = 600) -> Iterator[None]:
    """Borrows SQLite's file locks: they work on every system, and end with their process."""
    with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as holder:
        try:
            holder.execute("PRAGMA journal_mode = OFF")
            holder.execute("BEGIN" if shared else "BEGIN EXCLUSIVE")
            holder.execute("SELECT count(*) FROM sqlite_master").fetchall()
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise LockTaken(f"Another Scorekeeper holds {path}.") from None
            if error.sqlite_errorcode == sqlite3.SQLITE_NOTADB:
                advice = "it is only a lock, and is damaged, so delete it"
                raise OSError(errno.EIO, advice, str(path)) from None
            raise
        yield


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """A private draft, which takes the place of `path` only once it is complete and on disk."""
    handle, name = tempfile.mkstemp(UNFINISHED, f".{path.name}.", path.parent)
    os.close(handle)
    draft = Path(name)
    try:
        yield draft
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
