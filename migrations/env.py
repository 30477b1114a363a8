"""Runs the migrations on the app's own engine."""

from typing import Any, Literal

from alembic import context
from flask import current_app

from scorekeeper.store.base import UTCDateTime
from scorekeeper.store.database import db


def render_item(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """A migration must not depend on the app's code, which changes after its release."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, UTCDateTime) else False


with db.engine.connect() as connection:
    options = current_app.extensions["migrate"].configure_args
    context.configure(connection, target_metadata=db.metadata, render_item=render_item, **options)
    with context.begin_transaction():
        context.run_migrations()
    connection.commit()
