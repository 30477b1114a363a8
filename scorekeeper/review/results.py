"""The games that statistics count: finished, not deleted, and with at least one round."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, and_, or_, select

from ..store.database import db
from ..store.digests import Digest, GameDigest, digest_of
from ..store.games import Dating, Game, Participant
from ..store.groups import Group
from ..store.snapshot import Snapshot
from .periods import ALL_TIME, Period


class Finish(NamedTuple):
    player: str
    team: int | None
    place: int
    won: bool
    rounds_played: int
    rounds_won: int


class Result(NamedTuple):
    id: str
    dating: Dating
    started_at: datetime
    last_played_at: datetime
    method: str
    deck: str
    round_count: int
    finishes: Sequence[Finish]  # in seat order

    @property
    def winners(self) -> list[str]:
        return [finish.player for finish in self.finishes if finish.won]

    @property
    def sides(self) -> int:
        """How many players or teams competed."""
        return len({finish.team or finish.player for finish in self.finishes})

    def finish_of(self, player: str) -> Finish | None:
        return next((finish for finish in self.finishes if finish.player == player), None)


def results_of(group: Group, period: Period = ALL_TIME) -> list[Result]:
    """Oldest first. Games without a date count as older than all others."""
    # Plain rows: thousands of models would take ten times as long to build.
    connection, counted = db.session.connection(), _counted(group, period)
    seats = (
        select(Participant.game_id, Participant.player_id)
        .add_columns(*(getattr(Participant, name) for name in Finish._fields[1:]))
        .join(Game)
        .where(counted, or_(Participant.rounds_played > 0, Participant.won))
    )
    finishes = defaultdict(list)
    for row in connection.execute(seats.order_by(Participant.seat)).all():
        finishes[row[0]].append(Finish._make(row[1:]))
    games = (
        select(*(getattr(Game, name) for name in Result._fields[:-1]))
        .where(counted)
        .order_by(Game.started_at, Game.id)
    )
    results = [
        Result._make((*row, finishes[row[0]]))
        for row in connection.execute(games).all()
        if row[0] in finishes
    ]
    return sorted(results, key=lambda result: result.dating != "unknown")


def digests_of(group: Group, period: Period = ALL_TIME) -> dict[str, Digest]:
    """By game id."""
    query = select(Game.id, GameDigest.content).outerjoin(GameDigest).where(_counted(group, period))
    rows = db.session.connection().execute(query).all()
    return {game_id: content or _replayed(game_id) for game_id, content in rows}


def _replayed(game_id: str) -> Digest:
    """For a game that was finished before the database kept digests."""
    snapshot = Snapshot(db.session.get_one(Game, game_id))
    return digest_of(snapshot.setup, snapshot.played, snapshot.outcome)


def _counted(group: Group, period: Period) -> ColumnElement[bool]:
    return and_(
        Game.group_id == group.id,
        Game.finished,
        Game.deleted_at.is_(None),
        Game.round_count > 0,
        period.holds_game(),
    )
