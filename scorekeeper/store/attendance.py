"""Who has played how often, and with whom."""

from sqlalchemy import func, select

from .database import db
from .games import Game, Participant
from .groups import Group, Player


def game_counts(group: Group) -> dict[str, int]:
    """By player id, without deleted games."""
    query = (
        select(Participant.player_id, func.count())
        .join(Game)
        .where(Game.group_id == group.id, Game.deleted_at.is_(None))
        .group_by(Participant.player_id)
    )
    return dict(db.session.execute(query).all())


def tablemates(player: Player) -> set[str]:
    """The ids of all who sat in a game with this player, also in a deleted one."""
    games = select(Participant.game_id).filter_by(player_id=player.id)
    query = select(Participant.player_id).where(Participant.game_id.in_(games)).distinct()
    return set(db.session.scalars(query)) - {player.id}
