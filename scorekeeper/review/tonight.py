"""A game night's tally after one of its games, for the watch link."""

from collections import Counter
from dataclasses import dataclass

from sqlalchemy import select, tuple_

from ..store.database import db
from ..store.games import Game, Participant
from ..store.groups import Player
from ..store.tournaments import IS_A_TABLE
from .nights import split_into_nights

MOST_NAMES = 6
MOST_GAMES = 500  # more are a bulk load, which nobody played in one night


@dataclass(frozen=True)
class Tonight:
    number: int
    wins: list[tuple[Player, int]]  # most first


def tonight(game: Game) -> Tonight | None:
    """The game's number in its night, and the wins up to it.

    None for a night's first game, and for a tournament's table.
    """
    night = _night_up_to(game)
    if game.id not in night or not 1 < len(night) <= MOST_GAMES:
        return None
    winners = db.session.execute(
        select(Game.id, Player)
        .join(Game.participants)
        .join(Participant.player)
        .where(Game.id.in_(night), Participant.won)
    ).all()
    earlier = {game_id for game_id, _ in winners} - {game.id}
    wins = Counter(player for _, player in winners)
    most_first = sorted(wins.items(), key=lambda item: (-item[1], item[0].name_key))
    return Tonight(len(earlier) + 1, most_first[:MOST_NAMES]) if earlier else None


def _night_up_to(game: Game) -> list[str]:
    latest = (
        select(Game.id, Game.dating, Game.started_at, Game.last_played_at)
        .filter_by(group_id=game.group_id, dating=game.dating, deleted_at=None)
        .where(~IS_A_TABLE)
        .where(tuple_(Game.started_at, Game.id) <= (game.started_at, game.id))
        .order_by(Game.started_at.desc(), Game.id.desc())
        .limit(MOST_GAMES + 1)
    )
    nights = split_into_nights(db.session.execute(latest))
    return [each.id for each in nights[-1]] if nights else []
