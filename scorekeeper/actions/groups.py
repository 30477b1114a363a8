"""What the host does to groups: making the home group, and bringing back a deleted one."""

from contextlib import suppress
from datetime import timedelta

from sqlalchemy import delete, select
from sqlalchemy.exc import IntegrityError

from ..store.base import now
from ..store.database import db, transaction
from ..store.groups import Group

DELETED_GROUPS_STAY = timedelta(days=30)


def home_group() -> Group:
    """The group whose link the server prints. It is created on first use."""
    query = select(Group).filter_by(is_home=True)
    if group := db.session.scalar(query):
        return group
    # The unique constraint decides between workers that start together.
    with suppress(IntegrityError), transaction():
        db.session.add(Group(is_home=True))
    return db.session.scalars(query).one()


def undelete_group(key: str) -> Group | None:
    """None when no group has that key any more."""
    with transaction():
        group = db.session.scalar(select(Group).filter_by(key=key).with_for_update())
        if group:
            group.deleted_at = None
    return group


def purge_deleted_groups() -> None:
    """Their players, games and rounds go with them."""
    with transaction():
        db.session.execute(delete(Group).where(Group.deleted_at < now() - DELETED_GROUPS_STAY))
