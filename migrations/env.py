"""Runs the migrations on the connection that the app hands over, or for `flask db` on its own."""

from contextlib import nullcontext
from typing import Any, Literal

from alembic import context
from flask import current_app

from scorekeeper.store.base import UTCDateTime
from scorekeeper.store.database import db
from scorekeeper.store.migrating import schema_change


def render_item(kind: str, item: Any, _context: Any) -> str | Literal[False]:
    """A migration must not depend on the app's code, which changes after its release."""
    return "sa.DateTime()" if kind == "type" and isinstance(item, UTCDateTime) else False


given = context.config.attributes.get("connection")
with nullcontext(given) if given else schema_change(db.engine) as connection:
    options = current_app.extensions["migrate"].configure_args
    context.configure(connection, target_metadata=db.metadata, render_item=render_item, **options)
    context.run_migrations()
