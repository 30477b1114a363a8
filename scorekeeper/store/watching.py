"""What open boards and watch links poll. While a game is being played, that is one statement."""

from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, and_, bindparam, false, func, or_, select
from sqlalchemy.orm import aliased

from ..rules.game import Presence
from .base import now
from .database import db
from .games import Game, Participant
from .groups import Group

_REVISION = (
    select(Game.revision)
    .join(Group, Group.id == Game.group_id)
    .where(Game.id == bindparam("game_id"), Group.key == bindparam("key"))
    .where(Group.deleted_at.is_(None))
)


# The current game is sought among the newest, so that the poll does not grow with the history.
_CANDIDATES = 30
# An unfinished game without a round for this long may have been given up for a new one.
IDLE = timedelta(minutes=10)


class Watched(NamedTuple):
    game_id: str | None  # None when the group has no such game
    revision: str  # the group's, since a page also shows its name, its night and its other games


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
_earlier = aliased(Game)
_RESUMED = select(_earlier.id).where(
    _earlier.group_id == Game.group_id,
    _earlier.finished == false(),
    _earlier.deleted_at.is_(None),
    _earlier.rematch_id == Game.id,
    _earlier.last_played_at > Game.last_played_at,
)
_GAME = select(
    Game.id,
    Game.group_id,
    Game.finished,
    Game.rematch_id,
    Game.started_at,
    Game.last_played_at,
    Game.deleted_at,
    _RESUMED.limit(1).scalar_subquery().label("resumed_id"),
)
_OF_GROUP = _GAME.add_columns(Group.revision).select_from(Group).where(_HAS_TOKEN)
_CURRENT = _OF_GROUP.outerjoin(Game, Game.id == _PLAYED_LAST)
_CHOSEN = _OF_GROUP.outerjoin(
    Game, and_(Game.id == bindparam("game_id"), Game.group_id == Group.id)
)

_stayed = aliased(Participant)
_STAYED = select(_stayed.player_id).where(
    _stayed.game_id == bindparam("id"), _stayed.presence != Presence.LEFT.value
)
_CAME_ALONG = select(func.count()).where(
    Participant.game_id == Game.id, Participant.player_id.in_(_STAYED)
)
_SAME_TABLE = or_(
    Game.id == bindparam("rematch_id"),
    _CAME_ALONG.scalar_subquery() * 2
    > select(func.count()).select_from(_STAYED.subquery()).scalar_subquery(),
)
_NEWEST_FIRST = (
    _GAME.where(Game.group_id == bindparam("group_id"), Game.deleted_at.is_(None))
    .order_by(Game.started_at.desc(), Game.id.desc())
    .limit(1)
)
_LATER = _NEWEST_FIRST.where(
    Game.started_at > bindparam("started_at"),
    Game.dating == "time",
    Game.origin.is_(None),
    _SAME_TABLE,
)
_BEFORE_REMATCH = _NEWEST_FIRST.where(Game.rematch_id == bindparam("id"))


def watched(token: str, game_id: str | None) -> Watched | None:
    """The latest game at this game's table, or without an id the game played last.

    None for an unknown token.
    """
    query = _CHOSEN if game_id else _CURRENT
    with db.engine.connect() as connection:
        found = connection.execute(query, {"token": token, "game_id": game_id}).first()
        if found is None:
            return None
        game = _latest_at_table(connection, found) if game_id and found.id else found
    return Watched(game.id, found.revision)


def _latest_at_table(connection: Connection, game: Row[*tuple[Any, ...]]) -> Row[*tuple[Any, ...]]:
    """A table plays on in the rematch, or in any later game with more than half of its players."""
    while game.finished or game.deleted_at or game.last_played_at < now() - IDLE:
        following = connection.execute(_LATER, game._asdict()).first()
        if not following and game.deleted_at:
            following = connection.execute(_BEFORE_REMATCH, game._asdict()).first()
        if not following:
            break
        game = following
    if game.resumed_id:  # the table has left this rematch, and plays on in the game before
        return connection.execute(_GAME.where(Game.id == game.resumed_id)).one()
    return game


def group_with_watch_token(token: str) -> Group | None:
    return db.session.scalar(select(Group).where(_HAS_TOKEN), {"token": token})


def revision_of(key: str, game_id: str) -> int | None:
    with db.engine.connect() as connection:
        return connection.scalar(_REVISION, {"key": key, "game_id": game_id})
