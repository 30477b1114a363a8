"""Making, naming, deleting and bringing back groups, and replacing their links."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from sqlalchemy import delete, exists, select
from sqlalchemy.exc import IntegrityError

from ..rules.names import clean_line
from ..store.base import now
from ..store.database import db, transaction
from ..store.games import Game
from ..store.groups import Group, new_key, writing
from ..store.tournaments import replace_table_links
from .errors import Missing

LONGEST_GROUP_NAME = 40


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
        if group and group.deleted_at:
            group.deleted_at = None
            _take_back_home(group)
    return group


def _take_back_home(group: Group) -> None:
    """A home group that is younger and has no game only stood in for the one that was deleted."""
    if home := db.session.scalar(select(Group).filter_by(is_home=True).with_for_update()):
        has_a_game = db.session.scalar(select(exists().where(Game.group_id == home.id)))
        if has_a_game or home.created_at < group.created_at:
            return
        home.is_home = None
        db.session.flush()
    group.is_home = True


def purge_deleted_groups() -> None:
    """Their players, games and rounds go with them."""
    with transaction():
        db.session.execute(delete(Group).where(Group.deleted_at < now() - DELETED_GROUPS_STAY))


def rename_group(group: Group, name: str) -> None:
    """An empty name brings back the default one."""
    with _changing(group):
        group.name = clean_line(name, LONGEST_GROUP_NAME, "name")


def replace_links(group: Group) -> None:
    """The watch link and the tables' links go too: whoever had the key could read them."""
    with _changing(group):
        group.key, group.watch_token = new_key(), new_key()
        replace_table_links(group)


def delete_group(group: Group) -> None:
    """Only marked, so that the host can bring it back."""
    with _changing(group):
        group.deleted_at = now()
        group.is_home = None


@contextmanager
def _changing(group: Group) -> Iterator[None]:
    """A request that waited for the lock may hold a key that has been replaced meanwhile."""
    key = group.key
    with writing(group):
        if group.key != key or group.deleted_at:
            raise Missing("This group has just been deleted, or given a new link.")
        yield
