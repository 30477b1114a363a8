"""What a watch link shows. Its poll is one statement, like a board's."""

from typing import NamedTuple

from sqlalchemy import and_, bindparam, select

from .database import db
from .games import Game
from .groups import Group

# The current game is sought among the newest, so that the poll does not grow with the history.
_CANDIDATES = 30


class Watched(NamedTuple):
    """Both are None when the group has no such game."""

    game_id: str | None
    revision: int | None


_HAS_TOKEN = and_(Group.watch_token == bindparam("token"), Group.deleted_at.is_(None))
_GROUP_ID = select(Group.id).where(_HAS_TOKEN).correlate(None).scalar_subquery()
_NEWEST = (
    select(Game.id, Game.last_played_at)
    .where(Game.group_id == _GROUP_ID, Game.deleted_at.is_(None))
    .order_by(Game.started_at.desc(), Game.id.desc())
    .limit(_CANDIDATES)
    .subquery()
)
_PLAYED_LAST = (
    select(_NEWEST.c.id).order_by(_NEWEST.c.last_played_at.desc(), _NEWEST.c.id).limit(1)
).scalar_subquery()
_OF_GROUP = select(Game.id, Game.revision).select_from(Group).where(_HAS_TOKEN)
_CURRENT = _OF_GROUP.outerjoin(Game, Game.id == _PLAYED_LAST)
_CHOSEN = _OF_GROUP.outerjoin(
    Game, and_(Game.id == bindparam("game_id"), Game.group_id == Group.id)
)


def watched(token: str, game_id: str | None) -> Watched | None:
    """The game of this id, or without one the game played last. None for an unknown token."""
    query = _CHOSEN if game_id else _CURRENT
    with db.engine.connect() as connection:
        row = connection.execute(query, {"token": token, "game_id": game_id}).first()
    return Watched(*row) if row else None


def group_with_watch_token(token: str) -> Group | None:
    return db.session.scalar(select(Group).where(_HAS_TOKEN), {"token": token})
