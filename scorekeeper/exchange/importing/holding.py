"""A hidden group that holds games on their way in or out.

Writing or deleting thousands of games takes seconds, and other tables could not save meanwhile.
So that is done here, in short transactions, and one quick statement moves the games across.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import delete, select

from ...actions.groups import DELETED_GROUPS_STAY
from ...store.base import new_id, now
from ...store.database import db, transaction
from ...store.games import Game
from ...store.groups import Group
from ...store.imports import HOLDING_KEY

ROWS_AT_ONCE = 2_000
_PAUSE_SECONDS = 0.1  # a writer that waits for SQLite's lock looks again this often


class Holding:
    def __init__(self) -> None:
        self.id = new_id()
        self.is_open = False

    def open(self) -> None:
        """For use inside a transaction. Should the process die, it is purged a day later."""
        if not self.is_open:
            deleted_at = now() - DELETED_GROUPS_STAY + timedelta(days=1)
            db.session.add(Group(id=self.id, key=HOLDING_KEY + self.id, deleted_at=deleted_at))
            db.session.flush()
            self.is_open = True

    def discard(self) -> None:
        """Deletes it with all that it still holds."""
        if not self.is_open:
            return
        batch, size = [], 0
        query = select(Game.id, Game.round_count).filter_by(group_id=self.id)
        for game_id, rounds in db.session.execute(query).all():
            batch.append(game_id)
            size += rounds + 10
            if size >= 2 * ROWS_AT_ONCE:
                with transaction():
                    db.session.connection().execute(delete(Game).where(Game.id.in_(batch)))
                batch, size = [], 0
                time.sleep(_PAUSE_SECONDS)
        with transaction():
            db.session.connection().execute(delete(Group).filter_by(id=self.id))


@contextmanager
def holding() -> Iterator[Holding]:
    held = Holding()
    try:
        yield held
    finally:
        held.discard()
