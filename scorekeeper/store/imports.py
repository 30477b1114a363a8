"""What each import did, so that it can be undone, and its sheet read the same way next time."""

from datetime import datetime
from typing import Any

from sqlalchemy import JSON, ForeignKey, String, select, update
from sqlalchemy.orm import Mapped, mapped_column

from .base import Base, new_id, now
from .database import db
from .games import Game
from .groups import Group

# How the key starts of a hidden group that holds games on their way in or out.
HOLDING_KEY = "holding-"


class Import(Base):
    __tablename__ = "imports"

    id: Mapped[str] = mapped_column(String(32), primary_key=True, default=new_id)
    group_id: Mapped[str] = mapped_column(ForeignKey("groups.id", ondelete="CASCADE"), index=True)
    created_at: Mapped[datetime] = mapped_column(default=now)
    game_count: Mapped[int]
    # How its score sheet was read, with the ids of all the sheet's `games`.
    sheet: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    # What Undo needs besides the games, and the copies that it was told to skip.
    changes: Mapped[dict[str, Any]] = mapped_column(JSON)


class ImportedGame(Base):
    __tablename__ = "imported_games"

    import_id: Mapped[str] = mapped_column(
        ForeignKey("imports.id", ondelete="CASCADE"), primary_key=True
    )
    game_id: Mapped[str] = mapped_column(
        ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    mark: Mapped[str] = mapped_column(String(64))  # of the game as the import left it
    # Its rows before the import. None if the import added it.
    before: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))


def keep_through_undo(group: Group, game_id: str) -> None:
    """A phone relies on what was imported of its game, and so will not send that itself."""
    own = select(Game.id).filter_by(id=game_id, group_id=group.id)
    marking = update(ImportedGame).where(ImportedGame.game_id.in_(own), ImportedGame.mark != "")
    if db.session.connection().execute(marking.values(mark="")).rowcount:
        # An Undo that is under way notices the new revision.
        db.session.execute(update(Game).filter_by(id=game_id).values(revision=Game.revision + 1))
