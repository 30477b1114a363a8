"""A game as plain rows, which are slow to work out and quick to write under the lock."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import datetime
from functools import cache
from hashlib import sha256
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from ...store.base import Base, UTCDateTime
from ...store.database import db
from ...store.digests import GameDigest
from ...store.games import Game, Participant
from ...store.groups import Group, Player
from ...store.imports import ImportedGame
from ...store.rounds import Round
from ...store.seasons import Season
from ...store.tournaments import Entrant, Heat, HeatTable, Tournament
from ..origins import mark

Values = dict[str, Any]
Rows = dict[type[Base], list[Values]]

_PARENTS_FIRST = (
    *(Player, Game, Participant, Round, GameDigest, ImportedGame),
    *(Tournament, Entrant, Heat, HeatTable),
)


def rows_of(game: Game) -> Rows:
    return {
        Game: [row_of(game)],
        Participant: [
            row_of(each, game_id=game.id, player_id=each.player.id) for each in game.participants
        ],
        Round: [row_of(each, game_id=game.id) for each in game.all_rounds],
        GameDigest: [row_of(game.digest, game_id=game.id)] if game.digest else [],
    }


def tournament_rows(tournament: Tournament) -> Rows:
    parts: dict[type[Base], Iterable[Base]] = {
        Entrant: tournament.entrants,
        Heat: tournament.heats,
        HeatTable: tournament.tables,
    }
    return {Tournament: [row_of(tournament)]} | {
        model: [row_of(each, tournament_id=tournament.id) for each in rows]
        for model, rows in parts.items()
    }


def row_of(model: Base, **foreign_keys: str) -> Values:
    """The columns that were set or loaded. The others get their defaults."""
    values = vars(model)
    return {name: values[name] for name in _columns(type(model)) if name in values} | foreign_keys


def game_from(rows: Rows, players: Mapping[str, Player]) -> Game:
    """A copy outside the session, which can be changed without storing anything."""
    return Game(
        **rows[Game][0],
        participants=[
            Participant(**each, player=players[each["player_id"]]) for each in rows[Participant]
        ],
        all_rounds=[Round(**each) for each in rows[Round]],
        digest=next((GameDigest(**each) for each in rows[GameDigest]), None),
    )


def mark_of(game: Game) -> str:
    """Changes with the game. Unlike its revision, it outlasts a player's new name or colour."""
    players = [(each.player.id, each.start, str(each.presence)) for each in game.participants]
    rounds = [(each.id, each.version, each.deleted_at is None) for each in game.all_rounds]
    limits = game.target, game.round_limit, game.deadline and game.deadline.timestamp()
    state: tuple[object, ...] = game.title, game.note, game.ended_by_hand
    state += game.deleted_at is None, game.open_round
    # The first release had no ancestry, and its marks must hold for games that have not changed.
    if " " in game.ancestry:
        state += (game.ancestry,)
    return sha256(ascii((players, rounds, limits, state)).encode()).hexdigest()


def looks_of(row: Player | Season) -> str:
    """Changes with all that a person can set."""
    if isinstance(row, Player):
        return mark(ascii((row.name, row.colour, row.retired, row.former_names)))
    return mark(f"{row.name} {row.first_day} {row.last_day} {row.ranking} {row.zone}")


def are_current(group: Group, revisions: Mapping[str, int]) -> bool:
    """Whether these games still have these revisions."""
    query = select(Game.id, Game.revision).filter_by(group_id=group.id)
    return not revisions or set(map(tuple, db.session.execute(query))) >= set(revisions.items())


class Writes:
    """Rows to insert, update and delete, gathered so that each kind takes one statement."""

    def __init__(self) -> None:
        self._inserts: Rows = defaultdict(list)
        self._updates: Rows = defaultdict(list)
        self._deletes: Rows = defaultdict(list)

    def insert(self, model: type[Base], row: Values) -> None:
        self._inserts[model].append(row)

    def change(self, before: Rows, after: Rows) -> None:
        """Kinds of rows that `after` does not name stay as they are."""
        for model, rows in after.items():
            old = {_key(model, each): each for each in before.get(model, ())}
            for row in rows:
                if (was := old.pop(_key(model, row), None)) is None:
                    self.insert(model, row)
                elif changed := {name: row[name] for name in row if row[name] != was.get(name)}:
                    self._updates[model].append(_primary_key(model, row) | changed)
            self._deletes[model] += old.values()

    def run(self) -> None:
        for model in reversed(_PARENTS_FIRST):
            if keys := [_primary_key(model, row) for row in self._deletes[model]]:
                matches = (key == bindparam(key.name) for key in model.__mapper__.primary_key)
                db.session.connection().execute(delete(model).where(*matches), keys)
        for model in _PARENTS_FIRST:
            if self._updates[model]:
                db.session.execute(update(model), self._updates[model])
            if self._inserts[model]:
                statement = insert(model).execution_options(render_nulls=True)
                db.session.execute(statement, self._inserts[model])


def rows_to_json(rows: Rows) -> dict[str, list[Values]]:
    def plain(value: object) -> object:
        return value.isoformat() if isinstance(value, datetime) else value

    return {
        model.__tablename__: [{name: plain(value) for name, value in row.items()} for row in each]
        for model, each in rows.items()
    }


def rows_from_json(stored: Mapping[str, list[Values]]) -> Rows:
    def typed(model: type[Base], name: str, value: Any) -> object:
        is_time = isinstance(model.__mapper__.columns[name].type, UTCDateTime)
        return datetime.fromisoformat(value) if is_time and value else value

    models = {each.class_.__tablename__: each.class_ for each in Base.registry.mappers}
    return {
        models[table]: [
            {name: typed(models[table], name, value) for name, value in row.items()} for row in rows
        ]
        for table, rows in stored.items()
    }


def _primary_key(model: type[Base], row: Values) -> Values:
    return {key.name: row[key.name] for key in model.__mapper__.primary_key}


def _key(model: type[Base], row: Values) -> tuple[object, ...]:
    """A row that moves is deleted and inserted, since no two may share a position or a game."""
    return row.get("position"), row.get("game_id"), *_primary_key(model, row).values()


@cache
def _columns(model: type[Base]) -> list[str]:
    """Without those that every write sets anew."""
    return [name for name, column in model.__mapper__.columns.items() if not column.onupdate]
