"""What a tournament's table remembers of those who came and went, for Undo"""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    for name, empty in (("arrivals", "{}"), ("excused", "[]")):
        op.add_column(
            "tournament_tables", sa.Column(name, sa.JSON(), nullable=False, server_default=empty)
        )
