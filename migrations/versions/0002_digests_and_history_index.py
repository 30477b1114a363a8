"""Digests of finished games, and the history's index"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "game_digests",
        sa.Column("game_id", sa.String(length=32), nullable=False),
        sa.Column("content", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_game_digests_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", name=op.f("pk_game_digests")),
    )
    op.create_index(
        op.f("ix_games_group_id_dating_started_at_id"),
        "games",
        ["group_id", "dating", "started_at", "id"],
    )
