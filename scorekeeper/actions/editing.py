"""The frame around every change to a game."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from ..rules.ancestry import with_change
from ..store.base import new_change
from ..store.database import db
from ..store.games import Game, find_game
from ..store.groups import Group, writing
from ..store.snapshot import settle
from .attendance import keep_attendance, sitting
from .errors import Missing

_COMMAND_ID = re.compile(r"[0-9a-f]{32}")
command_key = ContextVar("command_key", default="")  # the Idempotency-Key of the running write


def change_named(key: str) -> str | None:
    """A phone's command is the same change here as in any file that the phone saves."""
    return key[:8] if _COMMAND_ID.fullmatch(key) else None


def next_change(ancestry: str = "") -> str:
    change = change_named(command_key.get())
    return change if change and change not in ancestry else new_change()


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
        before, sat = _what_a_copy_holds(game), sitting(game)
        yield game
        if session.new or session.deleted or any(map(session.is_modified, session.dirty)):
            keep_attendance(game, sat)
            settle(game)
            if _what_a_copy_holds(game) != before:
                game.ancestry = with_change(game.ancestry, next_change(game.ancestry))


def _what_a_copy_holds(game: Game) -> object:
    """Of all that can change. So a rematch, an open round or a phone is no change to a copy."""
    return (
        (game.title, game.note, game.limits, game.ended_by_hand, game.tie_break),
        (game.dealer_id, game.dealer_chosen),
        [(each.id, each.version, each.dealer_id) for each in game.rounds],
        (game.started_at, game.dating, game.result),
        [(p.player.id, p.seat, p.start, p.start_follows, p.presence) for p in game.participants],
    )
