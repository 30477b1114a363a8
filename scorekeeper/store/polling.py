"""The one question that every open board asks more than once a second."""

from sqlalchemy import bindparam, select

from .database import db
from .games import Game
from .groups import Group

_REVISION = (
    select(Game.revision)
    .join(Group, Group.id == Game.group_id)
    .where(Game.id == bindparam("game_id"), Group.key == bindparam("key"))
    .where(Group.deleted_at.is_(None))
)


def revision_of(key: str, game_id: str) -> int | None:
    with db.engine.connect() as connection:
        return connection.scalar(_REVISION, {"key": key, "game_id": game_id})
