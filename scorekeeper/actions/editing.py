"""The frame around every change to a game."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..store.database import db
from ..store.games import Game, find_game
from ..store.groups import Group, writing
from ..store.snapshot import settle
from .errors import Missing


def game_in(group: Group, game_id: str, *, even_deleted: bool = False) -> Game:
    game = find_game(group, game_id, even_deleted=even_deleted)
    if game is None:
        raise Missing("This group has no such game. It may have been deleted.")
    return game


@contextmanager
def editing(group: Group, game_id: str, *, even_deleted: bool = False) -> Iterator[Game]:
    """Lock, read the game afresh, and settle it if the block changed anything."""
    session = db.session
    # Without autoflush, every change is still pending when the block ends.
    with writing(group), session.no_autoflush:
        game = game_in(group, game_id, even_deleted=even_deleted)
        yield game
        if session.new or session.deleted or any(map(session.is_modified, session.dirty)):
            settle(game)
