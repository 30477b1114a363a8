"""Puts one player's id in place of another's, in every game at once.

No result changes, so no game is loaded or replayed, and other tables hardly wait for the lock.
"""

from typing import Any

from sqlalchemy import JSON, ColumnElement, Text, cast, func, select, update
from sqlalchemy.orm import InstrumentedAttribute

from .database import db, is_sqlite
from .digests import GameDigest
from .games import Game, Participant
from .rounds import Round
from .tournaments import Entrant, Heat, HeatTable, Tournament

# Every column that can hold a player's id. No text that a user types into one is that long.
_IN_ROUNDS = (
    *(Round.seats, Round.resting, Round.circle, Round.dealer_id),
    *(Round.out_id, Round.finishing_order, Round.hands, Round.adjustments),
)


def hand_over_games(going: str, staying: str) -> None:
    """For use inside a transaction. The two must not share a game or a tournament."""
    theirs = select(Participant.game_id).filter_by(player_id=going)
    entered = select(Entrant.tournament_id).filter_by(player_id=going)

    def replaced(*columns: InstrumentedAttribute[Any]) -> dict[Any, ColumnElement[Any]]:
        return {column: _replaced(column, going, staying) for column in columns}

    in_games = replaced(Game.dealer_id, Game.open_round_json, Game.result)
    in_games[Game.revision] = Game.revision + 1
    for statement in (
        update(Round).where(Round.game_id.in_(theirs)).values(replaced(*_IN_ROUNDS)),
        update(GameDigest)
        .where(GameDigest.game_id.in_(theirs))
        .values(replaced(GameDigest.content)),
        update(Game).where(Game.id.in_(theirs)).values(in_games),
        update(Participant)
        .where(Participant.game_id.in_(theirs), Participant.offer.is_not(None))
        .values(replaced(Participant.offer)),
        update(Participant).filter_by(player_id=going).values(player_id=staying),
        update(Heat)
        .where(Heat.tournament_id.in_(entered))
        .values(replaced(Heat.present, Heat.lot, Heat.kept_despite)),
        update(HeatTable)
        .where(HeatTable.tournament_id.in_(entered))
        .values(replaced(HeatTable.seats, HeatTable.arrivals, HeatTable.excused)),
        update(Tournament)
        .where(Tournament.id.in_(entered))
        .values(revision=Tournament.revision + 1),
        update(Entrant).filter_by(player_id=going).values(player_id=staying),
    ):
        db.session.execute(statement, execution_options={"synchronize_session": False})
    db.session.expire_all()


def _replaced(column: InstrumentedAttribute[Any], old: str, new: str) -> ColumnElement[Any]:
    text = func.replace(cast(column, Text), old, new)
    return cast(text, JSON) if isinstance(column.type, JSON) and not is_sqlite(db.engine) else text
