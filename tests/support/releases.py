"""Other releases than this one, as far as the database can tell."""

import shutil

from sqlalchemy import text

from scorekeeper.folders import MIGRATIONS
from scorekeeper.store.database import db, transaction
from scorekeeper.store.migrating import schema_revision

_MIGRATION = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", {head!r}


def upgrade():
    # SQLite rebuilds the table for this, and the games' rounds refer to it.
    with op.batch_alter_table("games") as games:
        games.add_column(sa.Column("venue", sa.String()))
        games.alter_column("title", existing_type=sa.String(), nullable=True)
    {more}
"""


def revision_of(app):
    with app.app_context():
        return schema_revision(db.session.connection())


def give_another_migration(app, folder, more=""):
    """Make this app the next release."""
    shutil.copytree(MIGRATIONS, folder)
    source = _MIGRATION.format(head=revision_of(app), more=more)
    (folder / "versions" / "next.py").write_text(source)
    app.extensions["migrate"].directory = str(folder)


def let_a_newer_release_migrate(app):
    with app.app_context(), transaction():
        db.session.execute(text("ALTER TABLE games RENAME COLUMN title TO heading"))
        db.session.execute(text("UPDATE alembic_version SET version_num = 'next'"))
