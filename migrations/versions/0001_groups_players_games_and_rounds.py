"""Groups, players, games and rounds"""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "groups",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("key", sa.String(length=64), nullable=False),
        sa.Column("watch_token", sa.String(length=64), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("is_home", sa.Boolean(), nullable=True),
        sa.Column("card_values", sa.JSON(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("deleted_at", sa.DateTime(), nullable=True),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_groups")),
        sa.UniqueConstraint("is_home", name=op.f("uq_groups_is_home")),
        sa.UniqueConstraint("key", name=op.f("uq_groups_key")),
        sa.UniqueConstraint("watch_token", name=op.f("uq_groups_watch_token")),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("group_id", sa.String(length=32), nullable=False),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("title", sa.String(), nullable=False),
        sa.Column("note", sa.String(), nullable=False),
        sa.Column("method", sa.String(length=16), nullable=False),
        sa.Column("rotating", sa.Boolean(), nullable=False),
        sa.Column("knockout", sa.Boolean(), nullable=False),
        sa.Column("deck", sa.String(length=32), nullable=False),
        sa.Column("card_values", sa.JSON(), nullable=False),
        sa.Column("agreed_target", sa.Integer(), nullable=True),
        sa.Column("agreed_rounds", sa.Integer(), nullable=True),
        sa.Column("agreed_minutes", sa.Integer(), nullable=True),
        sa.Column("target", sa.Integer(), nullable=True),
        sa.Column("round_limit", sa.Integer(), nullable=True),
        sa.Column("deadline", sa.DateTime(), nullable=True),
        sa.Column("ended_by_hand", sa.Boolean(), nullable=False),
        sa.Column("dealer_id", sa.String(length=32), nullable=False),
        sa.Column("open_round", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("cancelled_round_ids", sa.JSON(), nullable=False),
        sa.Column("rematch_id", sa.String(length=32), nullable=True),
        sa.Column("started_at", sa.DateTime(), nullable=False),
        sa.Column("dating", sa.String(length=16), nullable=False),
        sa.Column("origin", sa.String(), nullable=True),
        sa.Column("deleted_at", sa.DateTime(), nullable=True),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("round_count", sa.Integer(), nullable=False),
        sa.Column("last_played_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name=op.f("fk_games_group_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_games")),
    )
    with op.batch_alter_table("games", schema=None) as batch_op:
        batch_op.create_index(
            batch_op.f("ix_games_group_id_finished_started_at"),
            ["group_id", "finished", "started_at"],
            unique=False,
        )
        batch_op.create_index(
            batch_op.f("ix_games_group_id_origin"), ["group_id", "origin"], unique=False
        )
        batch_op.create_index(
            batch_op.f("ix_games_group_id_started_at_id"),
            ["group_id", "started_at", "id"],
            unique=False,
        )

    op.create_table(
        "players",
        sa.Column("id", sa.String(length=32), nullable=False),
        sa.Column("group_id", sa.String(length=32), nullable=False),
        sa.Column("name", sa.String(), nullable=False),
        sa.Column("name_key", sa.String(), nullable=False),
        sa.Column("colour", sa.Integer(), nullable=False),
        sa.Column("retired", sa.Boolean(), nullable=False),
        sa.Column("former_ids", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(
            ["group_id"], ["groups.id"], name=op.f("fk_players_group_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_players")),
        sa.UniqueConstraint("group_id", "name_key", name=op.f("uq_players_group_id_name_key")),
    )
    op.create_table(
        "participants",
        sa.Column("game_id", sa.String(length=32), nullable=False),
        sa.Column("player_id", sa.String(length=32), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("team", sa.Integer(), nullable=True),
        sa.Column("start", sa.Integer(), nullable=False),
        sa.Column("presence", sa.String(length=16), nullable=False),
        sa.Column("has_phone", sa.Boolean(), nullable=False),
        sa.Column("total", sa.Integer(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("rounds_played", sa.Integer(), nullable=False),
        sa.Column("rounds_won", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_participants_game_id"), ondelete="CASCADE"
        ),
        sa.ForeignKeyConstraint(
            ["player_id"],
            ["players.id"],
            name=op.f("fk_participants_player_id"),
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("game_id", "player_id", name=op.f("pk_participants")),
    )
    with op.batch_alter_table("participants", schema=None) as batch_op:
        batch_op.create_index(batch_op.f("ix_participants_player_id"), ["player_id"], unique=False)

    op.create_table(
        "rounds",
        sa.Column("game_id", sa.String(length=32), nullable=False),
        sa.Column("id", sa.String(length=36), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("seats", sa.JSON(), nullable=False),
        sa.Column("resting", sa.JSON(), nullable=False),
        sa.Column("dealer_id", sa.String(length=32), nullable=True),
        sa.Column("out_id", sa.String(length=32), nullable=True),
        sa.Column("side", sa.String(length=16), nullable=True),
        sa.Column("hands", sa.JSON(), nullable=False),
        sa.Column("pile", sa.JSON(none_as_null=True), nullable=True),
        sa.Column("entered_at", sa.DateTime(), nullable=False),
        sa.Column("deleted_at", sa.DateTime(), nullable=True),
        sa.ForeignKeyConstraint(
            ["game_id"], ["games.id"], name=op.f("fk_rounds_game_id"), ondelete="CASCADE"
        ),
        sa.PrimaryKeyConstraint("game_id", "id", name=op.f("pk_rounds")),
        sa.UniqueConstraint("game_id", "position", name=op.f("uq_rounds_game_id_position")),
    )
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
