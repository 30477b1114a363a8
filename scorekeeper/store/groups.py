"""A group and its players."""

import secrets
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String, UniqueConstraint, bindparam, select, update
from sqlalchemy.orm import Mapped, mapped_column

from ..rules.decks import CardValues
from .base import Base, new_id, now
from .database import LOCKS, db, noting_writes, transaction

COLOURS = 16
USUAL_COLOURS = 10  # the others are harder to tell apart, so only a large table gets them


def new_key() -> str:
    """128 bits in hex, so that a link survives chat apps and is never taken for a flag."""
    return secrets.token_hex(16)


class Group(Base):
    __tablename__ = "groups"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=new_id)
    key: Mapped[str] = mapped_column(String(64), unique=True, default=new_key)
    watch_token: Mapped[str] = mapped_column(String(64), unique=True, default=new_key)
    name: Mapped[str] = mapped_column(default="")
    # Every write to the group draws a new one, so a phone can tell that nothing has changed.
    revision: Mapped[str] = mapped_column(String(32), default=new_id, server_default="0")
    # True or NULL, so that the unique constraint allows one home group.
    is_home: Mapped[bool | None] = mapped_column(unique=True)
    # By deck: the values of this group's own printing, for new games.
    card_values: Mapped[dict[str, CardValues]] = mapped_column(JSON, default=dict)
    # By deck: the cards that this group has added or hidden.
    cards: Mapped[dict[str, Any]] = mapped_column(JSON, default=dict, server_default="{}")
    # The bonuses and penalties that it has saved as buttons.
    adjustments: Mapped[list[Any]] = mapped_column(JSON, default=list, server_default="[]")
    created_at: Mapped[datetime] = mapped_column(default=now)
    deleted_at: Mapped[datetime | None]


class Player(Base):
    __tablename__ = "players"
    __table_args__ = (UniqueConstraint("group_id", "name_key"),)

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=new_id)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"))
    name: Mapped[str]
    name_key: Mapped[str]
    colour: Mapped[int]
    retired: Mapped[bool] = mapped_column(default=False)
    # Of players merged into this one, and of this one in copies. A waiting round may name them.
    former_ids: Mapped[list[str]] = mapped_column(JSON, default=list)
    # Oldest first. They tell whether a copy has an earlier or a later name.
    former_names: Mapped[list[str]] = mapped_column(JSON, default=list, server_default="[]")


_WITH_KEY = select(Group).filter_by(key=bindparam("key"), deleted_at=None)
_LOCKED = select(Group).filter_by(id=bindparam("id")).with_for_update()
_REVISION = _WITH_KEY.with_only_columns(Group.revision)
_NEW_REVISION = update(Group).filter_by(id=bindparam("group")).values(revision=bindparam("new"))


def group_with_key(key: str) -> Group | None:
    return db.session.scalar(_WITH_KEY, {"key": key})


def is_deleted(key: str) -> bool:
    return db.session.scalar(select(Group.deleted_at).filter_by(key=key)) is not None


def revision_of_group(key: str) -> str | None:
    """Without loading the group."""
    return db.session.scalar(_REVISION, {"key": key})


def players_of(group: Group) -> list[Player]:
    query = select(Player).filter_by(group_id=group.id).order_by(Player.name_key)
    return list(db.session.scalars(query))


@contextmanager
def writing(group: Group) -> Iterator[None]:
    """A transaction in which nothing else changes this group, on PostgreSQL as on SQLite.

    If it writes anything, the group gets a new revision.
    """
    group_id = group.id
    with transaction():
        if group_id in (locks := db.session.info[LOCKS]):
            yield
            return
        db.session.scalar(_LOCKED, {"id": group_id})
        locks.add(group_id)
        with noting_writes() as writes:
            yield
        if writes:
            db.session.connection().execute(_NEW_REVISION, {"group": group_id, "new": new_id()})
        # The row stays locked, but a later block of this transaction must note its own writes.
        locks.remove(group_id)


def best_colour(at_table: Collection[int], in_group: Counter[int]) -> int:
    """For a new player: one that is free at their table, and rare in the group."""
    return min(
        range(COLOURS), key=lambda each: (each in at_table, each >= USUAL_COLOURS, in_group[each])
    )
