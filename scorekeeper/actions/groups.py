"""Making groups."""

from sqlalchemy import select

from ..store.database import db, transaction
from ..store.groups import Group


def home_group() -> Group:
    """The group whose link the server prints. It is created on first use."""
    with transaction():
        group = db.session.scalar(select(Group).filter_by(is_home=True))
        if group is None:
            group = Group(is_home=True)
            db.session.add(group)
    return group
